"""The stages that every form has: the premise's own scene, a dilemma, and the finales."""

from collections.abc import Sequence

from goblinhorde.generation.adventures.slots import Layout, Slot
from goblinhorde.model.generator_tables import Role, Sketch
from goblinhorde.model.scene_defs import Branch

DEFEAT = Branch(ends="lost", ending="defeat")


def then(layout: Layout, before: Sequence[Slot], *sketches: Sketch) -> Sequence[Slot]:
    """A stage of these ways, whatever happened before."""
    ways = [layout.add(sketch) for sketch in sketches]
    layout.next_stage(before, *ways)
    return ways


def own_scene(layout: Layout, before: Sequence[Slot], role: Role) -> Sequence[Slot]:
    """If it belongs here."""
    scene = layout.cast.premise.scene
    return then(layout, before, scene) if scene.role == role else before


def dilemma(layout: Layout, before: Sequence[Slot]) -> Sequence[Slot]:
    return then(layout, before, layout.draw("dilemma"))


def comes_early(layout: Layout) -> bool:
    """Whether the dilemma does."""
    return layout.cast.scene_draws.pick("dilemma", (True, False))


def finales(layout: Layout) -> list[Slot]:
    """The premise's, and another for goblins who hold the right fact. They are not yet led to."""
    usable = [
        one for one in layout.pool("showdown") if layout.planted_before(layout.stage, one.needs)
    ]
    others = [layout.add(layout.cast.scene_draws.entry("showdown", usable))] if usable else []
    for other in others:
        other.about = layout.planted_before(layout.stage, other.sketch.needs)[0]
        other.needs = (other.about,)
        other.success, other.failure = Branch(ends="won", ending="by-other-means"), DEFEAT
    usual = layout.add(layout.cast.premise.finale)
    usual.success, usual.failure = Branch(ends="won", ending="triumph"), DEFEAT
    return [usual, *others]


def hub(layout: Layout, before: Sequence[Slot], errands: Sequence[Slot], *onward: Slot) -> None:
    """The errands, in any order, for as long as the days last or until the goblins go on."""
    for errand in errands:
        errand.leads_to((), returns=True)
    ways = layout.cast.scene_draws.shuffled("hub", errands)
    for slot in before:
        slot.leads_to([*ways, *onward])
    layout.start = layout.start if before else [*ways, *onward]
