"""The squares that a stunt reaches, and those that it changes."""

from functools import partial

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.board import Board
from goblinhorde.model.stunts import Stunt

_AREAS = Cache[tuple[Cell, Cell], frozenset[Cell]](keep=2000)


def area_of(board: Board, cell: Cell, at: Cell = NOWHERE) -> frozenset[Cell]:
    """Of the stunt of the thing in `cell`. One that is aimed, and has no aim, reaches nothing."""
    return _AREAS.get(board, (cell, at), partial(_area, board, cell, at))


def _area(board: Board, cell: Cell, at: Cell) -> frozenset[Cell]:
    stunt = board.stunt_at(cell)
    if stunt.aimed and at in (NOWHERE, cell):
        return frozenset()
    match stunt.shape:
        case "lane":
            cells = _lane(board, stunt, cell, at)
        case "fan":
            cells = _fan(board, stunt, cell, at)
        case "thrown":
            cells = _in_view(board, at, stunt.radius)
        case "around":
            cells = _in_view(board, cell, stunt.radius)
        case "linked":
            cells = _linked(board, stunt, cell)
        case "none":
            cells = []
    return frozenset(one for one in cells if board.terrain[one].cost)


def _in_view(board: Board, centre: Cell, radius: int) -> list[Cell]:
    return [cell for cell in board.grid.burst(centre, radius) if board.clear(centre, cell)]


def ahead(board: Board, origin: Cell, toward: Cell, cell: Cell) -> tuple[int, int]:
    """How far a cell lies along a line, and how far to one side, both times the line's length."""
    (x, y), (aim_x, aim_y), (at_x, at_y) = (board.grid.points[c] for c in (origin, toward, cell))
    aim_x, aim_y, at_x, at_y = aim_x - x, aim_y - y, at_x - x, at_y - y
    return at_x * aim_x + at_y * aim_y, abs(at_x * aim_y - at_y * aim_x)


def _lane(board: Board, stunt: Stunt, cell: Cell, at: Cell) -> list[Cell]:
    """It runs until it meets something solid."""
    grid, swept = board.grid, []
    (x, y), (aim_x, aim_y), steps = grid.points[cell], grid.points[at], grid.distance(cell, at)
    for step in range(1, stunt.length + 1):
        dx, dy = ((2 * way * step + steps) // (2 * steps) for way in (aim_x - x, aim_y - y))
        middle = grid.at(x + dx, y + dy)
        if middle == NOWHERE or not board.terrain[middle].cost:
            break
        swept += _in_view(board, middle, stunt.radius)
    near = grid.distances_from(cell)
    return [c for c in swept if near[c] <= stunt.length and ahead(board, cell, at, c)[0] > 0]


def _fan(board: Board, stunt: Stunt, cell: Cell, at: Cell) -> list[Cell]:
    """A quarter of a circle."""
    bearings = ((one, ahead(board, cell, at, one)) for one in _in_view(board, cell, stunt.length))
    return [one for one, (along, across) in bearings if along >= max(1, across)]


def _linked(board: Board, stunt: Stunt, cell: Cell) -> list[Cell]:
    grid = board.grid
    every = {one for one, ground in enumerate(board.terrain) if ground.id == stunt.linked}
    stretch = sorted(every, key=lambda one: (grid.distance(cell, one), one))[:1]
    for one in stretch:
        stretch += (near for near in grid.neighbours[one] if near in every and near not in stretch)
    return stretch


def changes(board: Board, cell: Cell, at: Cell = NOWHERE) -> dict[str, tuple[Cell, ...]]:
    """The squares that a stunt changes, by what they become. Ways out are never lost."""
    stunt = board.stunt_at(cell)
    found: dict[str, tuple[Cell, ...]] = {stunt.becomes: (cell,)}
    swept = sorted(area_of(board, cell, at) - {cell, *board.exits, *board.stunts})
    if stunt.leaves and swept:
        found[stunt.leaves] = (*found.get(stunt.leaves, ()), *swept)
    return found
