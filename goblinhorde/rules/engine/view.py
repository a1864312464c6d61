"""A side's view of the game: no seed, and no figure that it cannot see."""

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.figure import Effort, Figure, UnitId
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side


def view(game: Game, side: Side) -> Game:
    """A state that the rules can be asked about, but that gives nothing away.

    The cards already drawn stay, for they were dealt face up; the rest have no order yet.
    A foe that has slipped out of sight is left as "unseen", with only its last known place.
    """
    if OTHER_SIDE[side] not in game.census.unseen:
        return evolve(game, seed="", counters={}, vision=None)
    figures = {}
    for id, figure in game.figures.items():
        if figure.side == side or figure.seen or not figure.standing:
            figures[id] = figure
        elif figure.last_seen != NOWHERE:
            figures[id] = _rumour(figure)
    scene = game.scene
    if isinstance(scene, Battle) and len(figures) < len(game.figures):
        scene = _as_known(scene, {figure.unit for figure in figures.values()})
    return evolve(game, seed="", counters={}, vision=None, figures=figures, scene=scene)


def _as_known(battle: Battle, units: set[UnitId]) -> Battle:
    """A unit that nobody has set eyes on has no place in the turn order."""
    order = tuple(slot for slot in battle.order if slot.unit in units)
    return evolve(battle, order=order, holding=tuple(id for id in battle.holding if id in units))


def _rumour(figure: Figure) -> Figure:
    return evolve(figure, status="unseen", cell=NOWHERE, conditions=(), effort=Effort())
