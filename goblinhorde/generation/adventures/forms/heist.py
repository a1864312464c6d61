"""A heist: the player decides what to prepare, with time for only some of it."""

from functools import partial

from attrs import evolve

from goblinhorde.generation.adventures.forms.stages import (
    comes_early,
    dilemma,
    finales,
    hub,
    own_scene,
)
from goblinhorde.generation.adventures.slots import Layout, Slot
from goblinhorde.model.generator_tables import SORTS, FactEntry, Sketch
from goblinhorde.model.scene_defs import Branch

# Errands that answer nothing, for goblins who have not scouted to waste a day on.
_RED_HERRINGS = 2
_DAYS, _SHORT_DAYS = 3, 2
# What is added to the trouble by failing at an obstacle, which is right under their noses.
_ALARM = 1


def lay_out(layout: Layout) -> None:
    short, early = layout.cast.short, comes_early(layout)
    layout.name, layout.days = "Prepare, get in and out", _SHORT_DAYS if short else _DAYS
    before = own_scene(layout, (), "outset")
    before = dilemma(layout, before) if early else before
    way_in, room, getaway = (
        layout.draw(role, liked=_sorts_used) for role in ("sneak", "room", "getaway")
    )
    obstacles = [way_in, *[room] * (not short), getaway]
    scout, errands = layout.add(layout.draw("scout"), days=1), _errands(layout, obstacles)
    job = _job(layout, obstacles[:-1], with_dilemma=not early)
    hub(layout, before, [scout, *errands], job[0])
    layout.stage += 1
    way_out = layout.add(getaway, bare=True)
    finale = next(slot for slot in job if slot.last)
    # What the premise says of a win is told only once it is safe.
    way_out.success = Branch(text=finale.sketch.won, ends="won", ending="clean-away")
    way_out.failure = Branch(ends="drawn", ending="half-a-job")
    finale.sketch, finale.success = evolve(finale.sketch, won=""), Branch(next=(way_out.id,))
    prepared_for = [slot for slot in (*job, way_out) if slot.sketch.id in {o.id for o in obstacles}]
    for slot, errand in zip(prepared_for, errands, strict=False):
        slot.answers = tuple(errand.facts.values())
    _report(layout, scout, prepared_for)


def _sorts_used(sketch: Sketch) -> list[str]:
    return [sort for way in sketch.approaches for sort in way.spends]


def _sorts_given(sketch: Sketch) -> set[str]:
    return {fact.sort for fact in sketch.facts.values() if fact.sort}


def _errands(layout: Layout, obstacles: list[Sketch]) -> list[Slot]:
    """One for each obstacle, in their order, and then some for none."""
    errands, answered = list[Slot](), set[str]()
    useless = set[str](SORTS).difference(*map(_sorts_used, obstacles))
    wanted = [set(_sorts_used(obstacle)) for obstacle in obstacles]
    for sorts in (*wanted, *[useless] * (_RED_HERRINGS - layout.cast.short)):
        sketch = layout.draw("errand", liked=partial(_gives_one_of, sorts - answered or sorts))
        errands.append(layout.add(sketch, days=1))
        answered |= _sorts_given(sketch)
    layout.stage += 1
    return errands


def _gives_one_of(sorts: set[str], sketch: Sketch) -> bool:
    return not sorts.isdisjoint(_sorts_given(sketch))


def _job(layout: Layout, obstacles: list[Sketch], *, with_dilemma: bool) -> list[Slot]:
    """From the way in to the finales, in order."""
    first, scene = len(layout.slots), layout.cast.premise.scene
    stages = [*obstacles, *[scene] * (scene.role == "doorstep")]
    if with_dilemma:
        stages.insert(1, layout.draw("dilemma"))
    before = list[Slot]()
    for sketch in stages:
        slot = layout.add(sketch, bare=sketch in obstacles)
        slot.failure = evolve(slot.failure, trouble=_ALARM * (sketch in obstacles))
        layout.next_stage(before, slot)
        before = [slot]
    layout.next_stage(before, *finales(layout))
    job = layout.slots[first:]
    job[0].sketch = evolve(job[0].sketch, lure="Begin the job")
    return job


def _report(layout: Layout, scout: Slot, obstacles: list[Slot]) -> None:
    """Even a scout who is spotted has seen the way in."""
    way_in, *rest = (slot.id for slot in obstacles)
    for name, scenes in (("the way in", (way_in,)), ("the rest of the way", tuple(rest))):
        fact = layout.plant(FactEntry(name=name, kind="secret", reveals=scenes))
        scout.also_gives(fact, anyway=way_in in scenes)
