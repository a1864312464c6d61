"""What the ground does to figures, and what becomes of it: hazards, shoves and fire."""

from collections.abc import Iterator
from functools import partial

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.figure import SWALLOWED, Figure, FigureId
from goblinhorde.model.rolls import Blow
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour
from goblinhorde.rules.battle.sight import note_vanishing
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.effects import granted

# On a d6, for each square of fuel beside a fire and for each fire, as a round ends.
_CATCHES, _BURNS_OUT = 5, 5
_NEVER_DROWN: tuple[Behaviour, ...] = ("aquatic", "flying", "lifeless")


def endangers(game: Game, figure: Figure, cell: Cell) -> bool:
    ground = game.board.terrain[cell]
    if ground.hazard is None or ground.spares == figure.side or granted(game, figure, "flying"):
        return False
    if figure.has(SWALLOWED) or (ground.drop and granted(game, figure, "wall-walker")):
        return False
    return not ("fire" in ground.qualities and granted(game, figure, "fireproof"))


def out_of_depth(game: Game, figure: Figure, cell: Cell) -> bool:
    if "deep" not in game.board.terrain[cell].qualities or figure.has(SWALLOWED):
        return False
    return not any(map(partial(granted, game, figure), _NEVER_DROWN))


def hazard_blow(game: Game, figure: Figure, cell: Cell, by: FigureId = "") -> Blow | None:
    ground = game.board.terrain[cell]
    if ground.hazard is None or not endangers(game, figure, cell):
        return None
    return rules_of(game).harm.plain_blow(
        figure.id, ground.hazard, ground.name, by, ground.qualities
    )


def land(resolution: Resolution, figure: FigureId, by: FigureId = "") -> None:
    """Suffer whatever a figure has just arrived in."""
    game, arrived = resolution.game, resolution[figure]
    if blow := hazard_blow(game, arrived, arrived.cell, by):
        if game.board.terrain[arrived.cell].drop:
            resolution.give(figure, rules_of(resolution.game).harm.prone)
        resolution.then(rules_of(resolution.game).harm.deal(blow))


def shove_path(game: Game, source: Cell, victim: Figure, squares: int) -> tuple[Cell, int]:
    """Where a shove ends, and how many of its squares an obstacle stopped."""
    board, cell = game.board, victim.cell
    heading = board.grid.heading(source, cell)
    if heading == (0, 0) or granted(game, victim, "immobile"):
        return cell, 0
    for done in range(squares):
        ahead = board.grid.shifted(cell, *heading)
        if ahead == NOWHERE:
            break
        if ahead not in board.steps[cell] or board.terrain[ahead].opaque or ahead in game.occupants:
            return cell, squares - done
        cell = ahead
        if endangers(game, victim, cell):
            break
    return cell, 0


def impact_blow(game: Game, victim: Figure, dice: int, by: FigureId) -> Blow:
    return rules_of(game).harm.plain_blow(victim.id, Damage((6,) * dice), "A hard stop", by)


def shove(
    resolution: Resolution, source: Cell, victim: FigureId, squares: int, by: FigureId
) -> int:
    """Push a figure straight away from a cell. Returns the squares that an obstacle stopped."""
    end, stopped = shove_path(resolution.game, source, resolution[victim], squares)
    if end != resolution[victim].cell:
        shoved = ev.Displaced(victim, end, "shoved", by=by)
        resolution.emit(note_vanishing(resolution.game, shoved))
        land(resolution, victim, by)
    return stopped


def free_cells(game: Game, start: Cell) -> Iterator[Cell]:
    """Safe, empty cells, the nearest to walk to first."""
    board, occupants = game.board, game.occupants
    queue, met = [start], {start}
    for cell in queue:
        if board.safe(cell) and not board.terrain[cell].opaque and cell not in occupants:
            yield cell
        fresh = [near for near in board.steps[cell] if near not in met]
        met.update(fresh)
        queue += fresh


def ignite(resolution: Resolution, cells: list[Cell], by: FigureId = "") -> None:
    """Set alight whichever of these cells can burn."""
    terrain = resolution.game.board.terrain
    for fire in dict.fromkeys(filter(None, (terrain[cell].burns_to for cell in cells))):
        catching = tuple(cell for cell in cells if terrain[cell].burns_to == fire)
        resolution.emit(ev.GroundChanged(catching, fire, "lit" if by else "spread", by))


def end_round(resolution: Resolution) -> None:
    """Fires spread and die down, and conjured ground fades."""
    board = resolution.game.board
    spreading = [cell for cell in board.fires if board.terrain[cell].dies_to]
    beside = {near for cell in spreading for near in board.grid.neighbours[cell]}
    fuel = sorted(cell for cell in beside if board.terrain[cell].burns_to)
    ignite(resolution, [cell for cell in fuel if resolution.pick(6, "fire") + 1 >= _CATCHES])
    for cell in spreading:
        ashes = board.terrain[cell].dies_to
        if ashes and resolution.pick(6, "fire") + 1 >= _BURNS_OUT:
            resolution.emit(ev.GroundChanged((cell,), ashes, "burnt-out"))
    for patch in resolution.game.battle.patches:
        if patch.until_round <= resolution.game.battle.round:
            resolution.emit(ev.GroundChanged((patch.cell,), patch.terrain, "faded"))
