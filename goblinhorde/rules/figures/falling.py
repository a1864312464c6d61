"""Going down: what any ruleset does once it has decided that a figure is out of the fight."""

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.figure import CHARMED, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules.engine.resolution import Resolution

LASTING = ("adventure", "healed", "ever")


def fell(resolution: Resolution, figure: FigureId, cause: str, by: FigureId = "") -> None:
    fallen = resolution[figure]
    resolution.emit(ev.Fell(figure, cause, by))
    if fallen.cell != NOWHERE and resolution.game.battle.carrier == figure:
        resolution.emit(ev.PrizeDropped(figure, _within_reach(resolution.game, fallen.cell)))
    break_charm(resolution, fallen)
    for condition in fallen.conditions:
        # A Joker, which lasts the round, still helps with the roll to stay alive.
        if condition.until not in (*LASTING, "round"):
            resolution.lift(figure, condition.kind)


def _within_reach(game: Game, cell: Cell) -> Cell:
    """What a flier or a climber lets go far out over a chasm fetches up on the brink."""
    board, grid = game.board, game.grid
    if not board.terrain[cell].drop or any(map(board.safe, grid.neighbours[cell])):
        return cell
    ground = filter(board.safe, range(len(board.terrain)))
    return min(ground, key=grid.distances_from(cell).__getitem__, default=cell)


def break_charm(resolution: Resolution, figure: Figure) -> None:
    if charm := figure.condition(CHARMED):
        home = resolution.game.battle.units[charm.about]
        resolution.lift(figure.id, CHARMED)
        resolution.emit(ev.Enlisted(figure.id, home.id, home.side))


def release_charms(resolution: Resolution, charmer: FigureId) -> None:
    """A charm with no time limit lasts only until the charmer does something else."""
    game = resolution.game
    for figure in game.figures.values() if CHARMED in game.census.kinds else ():
        charm = figure.condition(CHARMED)
        if charm and charm.caster == charmer and not charm.last_round:
            break_charm(resolution, figure)


def true_side(game: Game, figure: Figure) -> Side:
    """The side that a figure belongs to, whoever is pulling its strings."""
    charm = figure.condition(CHARMED) if figure.conditions else None
    return game.battle.units[charm.about].side if charm else figure.side
