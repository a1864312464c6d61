"""What the ground is like to one kind of mover: a walker, a flier, a swimmer or a climber."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from attrs import Factory, frozen

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.board import Board
from goblinhorde.model.figure import Figure
from goblinhorde.model.scenario import Terrain
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour, Side
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.paces import GAITS, Gait, own_paces
from goblinhorde.rules.figures.profile import profile

_WAYS_OF_GOING: tuple[Behaviour, ...] = (
    "flying", "aquatic", "sure-footed", "fireproof", "no-hands", "wall-walker", "burrowing",
    "leaps",
)  # fmt: skip
# Ground with this much cover is something to climb over, and not to push through.
_HEAPED = 2


@frozen
class Footing:
    """What each cell costs one kind of walker to enter (0 if it cannot), and which cells hurt."""

    costs: tuple[int, ...]
    hazards: frozenset[Cell]
    # Every cell costs 1, and none hurts.
    even: bool
    steps: tuple[tuple[Cell, ...], ...]
    # Walls that it climbs over and pits that it leaps, where it cannot stop.
    passed_over: frozenset[Cell] = frozenset()
    # How much more than its Pace on foot it has in each cell. Empty if it has only the one.
    gains: tuple[int, ...] = ()
    # The steps out of each cell that a flood has reached: where to, the cost, and the toll.
    exits: dict[Cell, list[tuple[Cell, int, int]]] = Factory(dict)


class _Mover(NamedTuple):
    gifts: tuple[Behaviour, ...] = ()
    spared: Side | None = None
    # These are left out unless they make a difference, so that most figures share a footing.
    on_foot: int = 1
    paces: tuple[tuple[Gait, int], ...] = ()
    leap: int = 0

    def pace(self, gait: Gait) -> int:
        """0 if it cannot go that way."""
        return dict(self.paces).get(gait, self.on_foot) * (GAITS[gait][0] in self.gifts)


_WALKER = _Mover()
_FOOTINGS = Cache[_Mover, Footing]()
_PLAIN_FOOTING = Cache[None, Footing]()


def footing(game: Game, figure: Figure) -> Footing:
    board = game.board
    usual = profile(game, figure).grants.keys().isdisjoint(_WAYS_OF_GOING)
    if (usual and figure.side not in board.spared) or (mover := _mover(game, figure)) == _WALKER:
        return plain_footing(board)
    return _FOOTINGS.get(board, mover, partial(_survey, board, mover))


def _mover(game: Game, figure: Figure) -> _Mover:
    known, board = profile(game, figure).grants, game.board
    gifts = tuple([one for one in _WAYS_OF_GOING if one in known and granted(game, figure, one)])
    spared = figure.side if figure.side in board.spared else None
    paces = own_paces(game, figure) if gifts else None
    if paces or "wall-walker" in gifts or "leaps" in gifts:
        on_foot, leap = rules_of(game).sheets.pace(game, figure), granted(game, figure, "leaps")
        return _Mover(gifts, spared, on_foot, tuple((paces or {}).items()), leap)
    return _Mover(gifts, spared)


def plain_footing(board: Board) -> Footing:
    return _PLAIN_FOOTING.of(board, _survey)


def pace_here(game: Game, figure: Figure) -> int:
    """Its Pace by the best way of going that there is where it stands."""
    pace = rules_of(game).sheets.pace(game, figure)
    if figure.cell == NOWHERE or not own_paces(game, figure):
        return pace
    return pace + footing(game, figure).gains[figure.cell]


def _survey(board: Board, mover: _Mover = _WALKER) -> Footing:
    kinds = {ground.id: ground for ground in board.terrain}
    ways = {id: _best_way(ground, mover) for id, ground in kinds.items()}
    costs = [ways[ground.id][0] for ground in board.terrain]
    paces = [ways[ground.id][1] for ground in board.terrain]
    hurting = {id for id, ground in kinds.items() if _hurts(ground, mover)}
    hazards = {cell for cell, ground in enumerate(board.terrain) if ground.id in hurting}
    spans = list(_crossings(board, mover, costs))
    for span, pace in spans:
        for cell in span[1:-1]:
            costs[cell], paces[cell] = 1, pace
    over = frozenset(cell for span, _ in spans for cell in span[1:-1])
    gains = tuple(pace - mover.on_foot for pace in paces) if mover.paces else ()
    even = {*costs} == {1} and not (hazards or over) and len({*gains}) < 2
    steps = _bridged(board, [span for span, _ in spans], over) if spans else board.steps
    return Footing(tuple(costs), frozenset(hazards - over), even, steps, over, gains)


def _is_kind(ground: Terrain, mover: _Mover) -> bool:
    return mover.spared is not None and ground.spares == mover.spared


def _hurts(ground: Terrain, mover: _Mover) -> bool:
    unburnt = "fireproof" in mover.gifts and "fire" in ground.qualities
    clear = mover.pace("fly") or (ground.drop and mover.pace("climb"))
    return ground.hazard is not None and not (clear or unburnt or _is_kind(ground, mover))


def _best_way(ground: Terrain, mover: _Mover) -> tuple[int, int]:
    """The cost of a square, and the Pace that it is crossed at."""
    if not ground.cost or (ground.opens_to and "no-hands" in mover.gifts):
        return 0, mover.on_foot
    wet = "water" in ground.qualities
    easy = _is_kind(ground, mover) or ("sure-footed" in mover.gifts and not wet)
    suited: dict[Gait, bool] = {
        "fly": True,
        "swim": wet and not ground.drop,
        "climb": ground.drop or (ground.cost > 1 and ground.cover >= _HEAPED and not wet),
        "burrow": not (wet or ground.drop or ground.hazard),
    }
    least = ground.cost if ground.opens_to else 1
    ways = [(least, mover.pace(gait)) for gait in GAITS if suited[gait] and mover.pace(gait)]
    if not (ground.drop or (ground.hazard and mover.pace("fly"))):
        ways.append((least if easy else ground.cost, mover.on_foot))
    return max(ways, key=lambda way: way[1] / way[0], default=(0, mover.on_foot))


def _crossings(board: Board, mover: _Mover, costs: list[int]) -> Iterator[tuple[list[Cell], int]]:
    """Each has a Pace. None is too long for one move, or the mover would wait at it for ever."""
    terrain = board.terrain
    if (climb := mover.pace("climb")) and mover.on_foot > 1:
        walls = _spans(board, lambda cell: not terrain[cell].cost, 1)
        yield from ((span, climb) for span in walls)
    if widest := min(mover.leap, mover.on_foot - 1):
        pits = _spans(board, lambda cell: terrain[cell].drop and not costs[cell], widest)
        yield from ((span, mover.on_foot) for span in pits)


def _spans(board: Board, is_gap: Callable[[Cell], bool], widest: int) -> Iterator[list[Cell]]:
    """Straight lines from safe ground, over a gap, to safe ground."""
    for start in filter(board.safe, range(len(board.terrain))):
        for heading in ((1, 0), (0, 1)):
            span = [start, board.grid.shifted(start, *heading)]
            while span[-1] != NOWHERE and is_gap(span[-1]) and len(span) - 1 <= widest:
                span.append(board.grid.shifted(span[-1], *heading))
            if len(span) > 2 and span[-1] != NOWHERE and board.safe(span[-1]):
                yield span


def _bridged(
    board: Board, spans: list[list[Cell]], over: frozenset[Cell]
) -> tuple[tuple[Cell, ...], ...]:
    """The board's steps, with those cells entered and left only along the spans."""
    steps = [
        [] if cell in over else [near for near in ring if near not in over]
        for cell, ring in enumerate(board.steps)
    ]
    for span in spans:
        for one, other in pairwise(span):
            steps[one].append(other)
            steps[other].append(one)
    return tuple(map(tuple, steps))
