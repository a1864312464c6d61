"""The one cursor."""

from collections.abc import Sequence

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.default_actions import foes_by_distance
from goblinhorde.rules.battle.objectives import progress

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_GOALS_VISITED = 6


def nudged(view: Game, cell: Cell, arrow: str) -> Cell:
    moved = view.grid.shifted(cell, *ARROWS[arrow])
    return cell if moved == NOWHERE else moved


def stops(view: Game, origin: Cell, friends: Sequence[Cell]) -> list[Cell]:
    """Where Tab goes: foes, the nearest first; the objective; useful things; then friends."""
    goals = sorted(progress(view).goblin_goals, key=lambda cell: view.grid.distance(origin, cell))
    cells = [
        *(foe.cell for foe in foes_by_distance(view, origin)),
        *goals[:_GOALS_VISITED],
        *sorted(view.board.stunts, key=lambda cell: view.grid.distance(origin, cell)),
        *(item.cell for item in view.battle.items if view.grid.distance(origin, item.cell) <= 6),
        *friends,
    ]
    return list(dict.fromkeys(cells))


def cycled(cells: Sequence[Cell], cell: Cell, *, back: bool) -> Cell:
    if cell not in cells:
        return cells[-back] if cells else cell
    return cells[(cells.index(cell) + (-1 if back else 1)) % len(cells)]
