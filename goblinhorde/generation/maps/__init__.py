"""Battle maps, drawn to order."""

from collections.abc import Sequence

from goblinhorde.core.chance import Stream
from goblinhorde.generation.maps.canvas import Canvas
from goblinhorde.generation.maps.landscapes import LANDSCAPES
from goblinhorde.generation.maps.placement import join_up, place_forces
from goblinhorde.model.scenario import Force, Objective
from goblinhorde.model.vocabulary import Habitat

# Habitats with no landscape of their own borrow the nearest.
_LIKE: dict[Habitat, Habitat] = {"mountain": "ruin", "plains": "village", "water": "swamp"}


def draw_map(
    kind: Habitat, seed: str, objective: Objective, forces: Sequence[Force], bosses: int = 1
) -> str:
    """For a lone boss it fits an 80x24 screen without scrolling."""
    bosses = max(bosses, 1)
    canvas = Canvas(24 + 2 * (bosses - 1), 12 + 2 * (bosses - 1), Stream(seed, f"map:{kind}"))
    LANDSCAPES[_LIKE.get(kind, kind)](canvas)
    place_forces(canvas, join_up(canvas), objective, forces, bosses)
    return str(canvas)
