"""Who can see whom: lines of sight, darkness and cover."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.board import Board
from goblinhorde.model.figure import HIDDEN, UNAWARE, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Light
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.effects import granted

_GLOOM: dict[Light, int] = {"dim": 1, "dark": 2, "pitch-black": 4}
_SIGHT: dict[Light, int] = {"dark": 10, "pitch-black": 2}
_CORNER_COVER = 2
_COVERS_KEPT = 50_000
_NOISE = "noise"


_COVERS = Cache[tuple[Cell, Cell], int](keep=_COVERS_KEPT)
_ALL_IN_VIEW = Cache[None, bool]()


def gloom(game: Game, cell: Cell) -> int:
    """How dark a cell is: 0, 1, 2 or 4."""
    return _GLOOM.get(game.board.light[cell], 0)


def gloom_for(game: Game, watcher: Figure, cell: Cell) -> int:
    """How dark a cell is to these eyes."""
    darkness = gloom(game, cell)
    if darkness and game.grid.distance(watcher.cell, cell) <= granted(game, watcher, "dark-sight"):
        return 0
    return darkness


def sees_cell(game: Game, watcher: Figure, cell: Cell) -> bool:
    board = game.board
    limit = _SIGHT.get(board.light[cell])
    if limit and board.grid.distance(watcher.cell, cell) > limit and gloom_for(game, watcher, cell):
        return False
    return board.clear(watcher.cell, cell)


def cover(game: Game, shooter: Cell, target: Cell) -> int:
    """How well the ground shields a cell: 0, 1, 2 or 4. Your own parapet is never in your way."""
    board = game.board
    if board.bare:
        return 0
    work_out = partial(_cover, board, shooter, target)
    return _COVERS.get(board, (shooter, target), work_out)


def _cover(board: Board, shooter: Cell, target: Cell) -> int:
    if board.grid.distance(shooter, target) <= 1:
        return 0
    lines, terrain, rings = board.lines(shooter, target), board.terrain, board.grid.neighbours
    if not lines:
        return 0
    parapet = set(rings[shooter]).difference(rings[target])

    def along(line: list[Cell]) -> int:
        return max([terrain[cell].cover for cell in line if cell not in parapet], default=0)

    around_a_corner = _CORNER_COVER if len(lines) == 1 else 0
    return max(terrain[target].cover, around_a_corner, min(map(along, lines)))


def make_noise(resolution: Resolution, figure: FigureId) -> None:
    """Give a figure away for the rest of the round, as attacking does."""
    resolution.lift(figure, HIDDEN)
    if not resolution[figure].seen:
        resolution.emit(
            ev.Spent(figure, _NOISE, this_round=True), ev.SightChanged(spotted=(figure,))
        )


def alarm(resolution: Resolution, figure: FigureId) -> None:
    """Wake a figure's whole unit."""
    if UNAWARE not in resolution.game.census.kinds:
        return
    if resolution[figure].has(UNAWARE):
        resolution.emit(ev.Remarked(figure, f"{resolution[figure].name} raises the alarm."))
    for member in resolution.game.members(resolution[figure].unit):
        resolution.lift(member.id, UNAWARE)


def update_sight(resolution: Resolution) -> None:
    game = resolution.game
    # Where nothing blocks or dims the view, whoever was in sight still is, short of hiding.
    unobstructed = _is_unobstructed(game)
    if unobstructed and not (game.census.unseen or HIDDEN in game.census.kinds):
        return
    watchers = {side: game.standing(OTHER_SIDE[side]) for side in OTHER_SIDE}
    spotted, lost, cold = [], [], []
    for figure in game.occupants.values():
        if unobstructed and figure.seen and not figure.has(HIDDEN):
            continue
        eyes = watchers[figure.side]
        seen = _in_sight(game, eyes, figure, figure.cell)
        if seen and not figure.seen:
            spotted.append(figure.id)
        elif figure.seen and not seen:
            lost.append(figure.id)
        elif not seen and _searched(game, eyes, figure.last_seen):
            cold.append(figure.id)
    if spotted or lost or cold:
        resolution.emit(ev.SightChanged(tuple(spotted), tuple(lost), tuple(cold)))


def unwatched(game: Game, figure: Figure, path: Sequence[Cell]) -> int:
    """How many squares a figure goes on for, after its foes have lost sight of it."""
    if not figure.seen:
        return 0
    if _is_unobstructed(game) and not figure.has(HIDDEN):
        return 0
    watchers = game.standing(OTHER_SIDE[figure.side])
    in_sight = (_in_sight(game, watchers, figure, cell) for cell in reversed(path))
    return next((squares for squares, seen in enumerate(in_sight) if seen), len(path))


def note_vanishing(game: Game, event: ev.Displaced) -> ev.Displaced:
    """The event, marked if it takes a figure out of its foes' sight."""
    return evolve(event, unwatched=bool(unwatched(game, game.figures[event.figure], [event.to])))


def _in_sight(game: Game, watchers: list[Figure], figure: Figure, cell: Cell) -> bool:
    if figure.has(HIDDEN):
        return False
    if _NOISE in figure.spent_this_round:
        return True
    board = game.board
    if board.light[cell] in _SIGHT:
        return any(sees_cell(game, watcher, cell) for watcher in watchers)
    return any(board.clear(watcher.cell, cell) for watcher in watchers)


def _is_unobstructed(game: Game) -> bool:
    """Each side has somebody to look, and can see the whole map."""
    return len(game.census.sides) == len(OTHER_SIDE) and _ALL_IN_VIEW.of(game.board, _all_in_view)


def _all_in_view(board: Board) -> bool:
    return board.open and _SIGHT.keys().isdisjoint(board.light)


def _searched(game: Game, watchers: list[Figure], cell: Cell) -> bool:
    return cell != NOWHERE and any(game.grid.distance(one.cell, cell) <= 1 for one in watchers)
