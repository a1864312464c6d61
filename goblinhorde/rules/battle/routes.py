"""Where a figure can walk, and by which way. Only foes that its side can see are reckoned with."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import Cell, Grid
from goblinhorde.model.board import Board
from goblinhorde.model.figure import BOUND, HIDDEN, PRONE, SWALLOWED, UNAWARE, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.footing import Footing, footing, pace_here, plain_footing
from goblinhorde.rules.battle.targets import spares
from goblinhorde.rules.figures.effects import granted

RISING = 2
FAR = 10_000
# One step through fire is as bad as this many free attacks.
_HAZARD_RISK = 2
# Over a long way, it is worth this many squares to go round a fire.
_HAZARD_DETOUR = 8
# A way's risk, cost and diagonals are packed into one toll, which sorts by each in turn.
_COST = 1 << 14
_RISK = _COST * _COST
_FLOODS_KEPT, _FIELDS_KEPT = 400, 400
_FEW_GOALS = 16


class Route(NamedTuple):
    """A tuple, because a flood makes hundreds."""

    path: tuple[Cell, ...]
    cost: int
    # Who gets a free attack on the way, and how many squares of it hurt.
    provokes: tuple[FigureId, ...] = ()
    hazards: int = 0


_FLOODS = Cache[Hashable, dict[Cell, Route]](keep=_FLOODS_KEPT)
# With no foe near, the same few come up again and again, so the others must not crowd them out.
_LONE_FLOODS = Cache[Hashable, dict[Cell, Route]](keep=_FLOODS_KEPT)
_WALKS = Cache[FigureId, dict[Cell, Route]]()
_DISTANCES = Cache[Hashable, list[int]](keep=_FIELDS_KEPT)


def allowance(game: Game, figure: Figure) -> int:
    """Squares of movement left this turn."""
    if _is_stuck(game, figure):
        return 0
    return max(0, pace_here(game, figure) + figure.effort.run - figure.effort.moved)


def _is_stuck(game: Game, figure: Figure) -> bool:
    return figure.has(BOUND) or figure.helpless or bool(granted(game, figure, "immobile"))


def threatens(foe: Figure, mover: Figure) -> bool:
    """Whether a foe would get a free attack on a figure that left its side."""
    if foe.has(SWALLOWED):
        return False
    return foe.fighting and not (
        foe.rattled or foe.helpless or foe.has(UNAWARE) or mover.has(HIDDEN)
    )


def routes(game: Game, figure: Figure, budget: int | None = None) -> Mapping[Cell, Route]:
    """The safest way to every cell where a figure can end its move, its own included."""
    if budget is None and game.figures.get(figure.id) is figure:
        # One move is looked at to choose it, to vet it and to make it.
        return _WALKS.get(game.position, figure.id, lambda: _routes(game, figure, None))
    return _routes(game, figure, budget)


def _routes(game: Game, figure: Figure, budget: int | None) -> dict[Cell, Route]:
    budget = allowance(game, figure) if budget is None else budget
    start_cost = RISING if figure.has(PRONE) else 0
    if start_cost > budget:
        return {}
    ground = footing(game, figure)
    if ground.gains and not _is_stuck(game, figure):
        # It may get to where it is faster than it is here.
        budget += max(ground.gains) - ground.gains[figure.cell]
    away, foes = game.grid.distances_from(figure.cell), game.standing(OTHER_SIDE[figure.side])
    # One who is further off can be come up to, but never got past or left behind.
    foes = [foe for foe in foes if away[foe.cell] <= budget and foe.seen]
    blocked = frozenset(foe.cell for foe in foes)
    guards: dict[Cell, tuple[FigureId, ...]] = {}
    for foe in foes:
        if threatens(foe, figure) and not spares(game, foe, figure):
            for cell in game.grid.neighbours[foe.cell]:
                guards[cell] = (*guards.get(cell, ()), foe.id)
    key = (id(ground), figure.cell, start_cost, budget, blocked, *guards.items())
    flood = partial(_flood, game, figure, start_cost, budget, blocked, guards)
    found = (_FLOODS if foes else _LONE_FLOODS).get(game.board, key, flood).copy()
    for friend in game.standing(figure.side):
        if friend.cell in found and friend.id != figure.id:
            found.pop(friend.cell, None)
    return found


def _flood(
    game: Game,
    figure: Figure,
    start_cost: int,
    budget: int,
    blocked: frozenset[Cell],
    guards: dict[Cell, tuple[FigureId, ...]],
) -> dict[Cell, Route]:
    """Least risk first, then least cost, then fewest diagonals.

    A cell is expanded again when a riskier way reaches it more cheaply, since that may be
    the only way to get further.
    """
    ground, board = footing(game, figure), game.board
    # On a narrower map, a diagonal step cannot be told from a straight one.
    if ground.even and not blocked and board.width > 2:
        return _unhindered(board.grid, figure.cell, start_cost, budget)
    found: dict[Cell, Route] = {}
    route, exits, hazards = partial(tuple.__new__, Route), ground.exits, ground.hazards
    cheapest = [budget + 1] * len(ground.costs)
    if ground.gains:
        # What has been moved already counts against the Pace for each square.
        fastest = max(ground.gains)
        cheapest = [budget + 1 - fastest + gain for gain in ground.gains]
    for cell in blocked:
        cheapest[cell] = 0
    # The least toll that has been queued for each cell.
    queued: dict[Cell, int] = {}
    # Each entry has the path up to its cell, but not into it.
    queue: list[tuple[int, Cell, tuple[Cell, ...], int, tuple[FigureId, ...], int]]
    queue = [(start_cost * _COST, figure.cell, (), start_cost, (), 0)]
    while queue:
        toll, cell, path, cost, provoked, burns = heappop(queue)
        if found:
            if cost >= cheapest[cell]:
                continue
            path, burns = (*path, cell), burns + (cell in hazards)
        if cell not in found:
            found[cell] = route((path, cost, provoked, burns))
        cheapest[cell] = cost
        if cost == budget:
            continue
        beside = guards.get(cell)
        for near, step, step_toll in exits.get(cell) or _exits(board, ground, cell):
            if (price := cost + step) >= cheapest[near]:
                continue
            attackers, way = provoked, toll + step_toll
            if beside:
                attackers = _provoked(provoked, beside, guards.get(near, ()))
                way += _RISK * (len(attackers) - len(provoked))
            if way <= (rival := queued.get(near, way)):
                queued[near] = way
            elif rival // _COST % _COST <= price:
                continue
            heappush(queue, (way, near, path, price, attackers, burns))
    for cell in ground.passed_over - {figure.cell}:
        found.pop(cell, None)
    return found


@lru_cache(maxsize=4096)
def _provoked(
    already: tuple[FigureId, ...], beside: tuple[FigureId, ...], staying: tuple[FigureId, ...]
) -> tuple[FigureId, ...]:
    """Who has had a free attack, after a step from beside some foes to beside others."""
    return already + tuple(id for id in beside if id not in staying and id not in already)


def _unhindered(grid: Grid, start: Cell, start_cost: int, budget: int) -> dict[Cell, Route]:
    """What a flood would find on even ground with no foe near, where it is the same everywhere."""
    found, route = {start: Route((), start_cost)}, partial(tuple.__new__, Route)
    (x, y), width, height = grid.points[start], grid.width, grid.height
    for squares, dx, dy, last_step in _fan(min(budget - start_cost, max(width, height)), width):
        if 0 <= x + dx < width and 0 <= y + dy < height:
            cell = start + dy * width + dx
            found[cell] = route(((*found[cell - last_step][0], cell), start_cost + squares, (), 0))
    return found


@lru_cache(maxsize=64)
def _fan(radius: int, width: int) -> list[tuple[int, int, int, int]]:
    """Each offset in a flood's order, with the last step to it: ties go to the lower cell first."""
    fan = []
    for dy, dx in product(range(-radius, radius + 1), repeat=2):
        diagonals, squares = sorted((abs(dx), abs(dy)))
        across, down = (dx > 0) - (dx < 0), ((dy > 0) - (dy < 0)) * width
        steps = [across + down] if diagonals else []
        if squares > diagonals:
            steps.append(across if abs(dx) > abs(dy) else down)
        if steps:
            fan.append((squares, diagonals, dy, dx, max(steps)))
    return [(squares, dx, dy, step) for squares, _, dy, dx, step in sorted(fan)]


def _exits(board: Board, ground: Footing, cell: Cell) -> list[tuple[Cell, int, int]]:
    straight = (1, -1, board.width, -board.width)
    exits = []
    for near in ground.steps[cell]:
        if cost := ground.costs[near]:
            risk = _HAZARD_RISK * (near in ground.hazards)
            exits.append((near, cost, risk * _RISK + cost * _COST + (near - cell not in straight)))
    ground.exits[cell] = exits
    return exits


def distances(game: Game, figure: Figure, goals: Iterable[Cell]) -> list[int]:
    """How far each cell is from the nearest goal for this walker, with nobody in the way."""
    return _distances(game.board, footing(game, figure), goals)


def plain_distances(board: Board, goals: Iterable[Cell]) -> list[int]:
    """The same for an ordinary walker, on a board that need not be the present one."""
    return _distances(board, plain_footing(board), goals)


@lru_cache(maxsize=_FIELDS_KEPT)
def gaps_to(grid: Grid, cells: frozenset[Cell]) -> list[int]:
    """How far each cell is from the nearest of these, as the crow flies."""
    return list(map(min, zip(*map(grid.distances_from, cells), strict=True)))


def _distances(board: Board, ground: Footing, goals: Iterable[Cell]) -> list[int]:
    cells = tuple(sorted(goals))
    spread = partial(_spread, board, ground, cells)
    return _DISTANCES.get(board, (id(ground), cells), spread)


def _spread(board: Board, ground: Footing, goals: tuple[Cell, ...]) -> list[int]:
    """Costs are small whole numbers, so cells wait in a list for each distance, and not a heap."""
    if ground.even and 0 < len(goals) <= _FEW_GOALS:
        return gaps_to(board.grid, frozenset(goals))
    steps, costs, hazards = ground.steps, ground.costs, ground.hazards
    field = [FAR] * len(steps)
    waiting = {0: list(goals)}
    for goal in waiting[0]:
        field[goal] = 0
    while waiting:
        distance = min(waiting)
        for cell in waiting.pop(distance):
            further = distance + (costs[cell] or 1) + _HAZARD_DETOUR * (cell in hazards)
            for near in steps[cell] if field[cell] == distance else ():
                if further < field[near] and costs[near]:
                    field[near] = further
                    waiting.setdefault(further, []).append(near)
    return field
