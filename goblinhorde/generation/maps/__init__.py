"""Battle maps, drawn to order."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.chance import Stream
from goblinhorde.generation.maps.canvas import Canvas
from goblinhorde.generation.maps.landscapes import LANDSCAPES
from goblinhorde.generation.maps.placement import join_up, place_forces, strew
from goblinhorde.generation.maps.shapes import build, survey
from goblinhorde.generation.maps.things import place_things, with_callers
from goblinhorde.generation.maps.uses import things_in
from goblinhorde.generation.maps.works import stake_out
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Force, Legend, Objective
from goblinhorde.model.vocabulary import Habitat

# Habitats with no landscape of their own borrow the nearest.
_LIKE: dict[Habitat, Habitat] = {"mountain": "ruin", "plains": "village", "water": "swamp"}


@frozen
class DrawnMap:
    map: str
    legend: Legend
    # As they were given, but for any latecomers who now wait for a bell.
    forces: tuple[Force, ...]
    # For each kind of work that could be done on it, what its marks would then stand for.
    works: dict[str, Legend]


def draw_map(
    content: Content,
    kind: Habitat,
    seed: str,
    objective: Objective,
    forces: Sequence[Force],
    bosses: int = 1,
    strewn: str | None = None,
    *,
    works: bool = False,
) -> DrawnMap:
    """For a lone boss it fits an 80x24 screen without scrolling. Marks of forces are letters."""
    bosses, landscape = max(bosses, 1), _LIKE.get(kind, kind)
    canvas = Canvas(24 + 2 * (bosses - 1), 12 + 2 * (bosses - 1), Stream(seed, f"map:{kind}"))
    things = things_in(content, kind)
    site = survey(canvas, content, landscape, things, bosses, defended=objective.kind == "hold")
    LANDSCAPES[landscape](canvas)
    build(canvas, content, site)
    join_up(canvas, site)
    place_forces(canvas, content, site, objective, forces, bosses)
    bell = place_things(canvas, content, site, things, forces)
    if strewn:
        strew(canvas, content.terrain[strewn])
    sites = stake_out(canvas, content) if works and objective.kind == "hold" else {}
    return DrawnMap(str(canvas), canvas.legend, with_callers(forces, bell), sites)
