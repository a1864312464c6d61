"""Laying scenes out along a plot, and joining them up."""

from attrs import frozen

from goblinhorde.core.text import slug
from goblinhorde.generation.adventures.casting import Cast, allows
from goblinhorde.model.content import Content
from goblinhorde.model.generator_tables import (
    FAR_ROLES,
    KIND_OF_ROLE,
    OWN_ROLES,
    GeneratedKind,
    PlotStage,
    Role,
    Sketch,
)
from goblinhorde.model.vocabulary import Habitat

_FINALE = PlotStage(ways=("finale",))


@frozen(kw_only=True)
class Slot:
    """A sketch in its place. The last one leads nowhere."""

    id: str
    sketch: Sketch
    kind: GeneratedKind
    habitat: Habitat
    opens: bool
    on_success: tuple[str, ...]
    on_failure: tuple[str, ...]

    @property
    def last(self) -> bool:
        return not self.on_success


def slots_of(content: Content, cast: Cast) -> list[Slot]:
    """In the order of play. Every path passes through each stage once."""
    stages = (*cast.plot.stages, _FINALE)
    drawn: dict[str, Sketch] = {}
    rows = [[_draw(content, cast, role, drawn) for role in stage.roles] for stage in stages]
    ways = [tuple(row[: len(stage.ways)]) for stage, row in zip(stages, rows, strict=True)]
    setbacks = [tuple(row[len(way) :]) for way, row in zip(ways, rows, strict=True)]
    return [
        Slot(
            id=id,
            sketch=drawn[id],
            kind=_kind(cast, drawn[id]),
            habitat=_habitat(cast, drawn[id]),
            opens=row is rows[0],
            on_success=onward,
            on_failure=setback or onward,
        )
        for row, onward, setback in zip(rows, [*ways[1:], ()], [*setbacks[1:], ()], strict=True)
        for id in row
    ]


def _draw(content: Content, cast: Cast, role: Role, drawn: dict[str, Sketch]) -> str:
    """Add a sketch to those drawn, and give the id of its scene."""
    if role == "finale":
        sketch = cast.premise.finale
    elif role in OWN_ROLES:
        sketch = cast.premise.scene
    else:
        fitting = (
            sketch
            for sketch in content.sketches.values()
            if sketch.role == role
            and sketch not in drawn.values()
            and allows(sketch.habitats, *_habitats(cast, role))
            and allows(sketch.stances, cast.mission.stance)
        )
        sketch = cast.scene_draws.entry(f"{role} scene", fitting)
    id = slug(cast.filler.say(sketch.name)) or role
    while id in drawn:
        id += "-again"
    drawn[id] = sketch
    return id


def _kind(cast: Cast, sketch: Sketch) -> GeneratedKind:
    if sketch.role == "finale":
        return cast.mission.finale
    return sketch.kind or KIND_OF_ROLE[sketch.role]


def _habitats(cast: Cast, role: Role) -> tuple[Habitat, ...]:
    return cast.place.habitats if role in FAR_ROLES else (cast.ground,)


def _habitat(cast: Cast, sketch: Sketch) -> Habitat:
    near = _habitats(cast, sketch.role)
    return next((habitat for habitat in near if habitat in sketch.habitats), near[0])
