"""A side's view of the game: no seed, and no figure that it cannot see."""

from attrs import evolve

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.figure import Effort, Figure
from goblinhorde.model.state import Game
from goblinhorde.model.words import Side


def view(game: Game, side: Side) -> Game:
    """A state that the rules can be asked about, but that gives nothing away.

    The cards already drawn stay, for they were dealt face up; the rest have no order yet.
    A foe that has slipped out of sight is left as "unseen", with only its last known place.
    """
    figures = {}
    for id, figure in game.figures.items():
        if figure.side == side or figure.seen or not figure.standing:
            figures[id] = figure
        elif figure.last_seen != NOWHERE:
            figures[id] = _rumour(figure)
    return evolve(game, seed="", counters={}, vision=None, figures=figures)


def _rumour(figure: Figure) -> Figure:
    return evolve(figure, status="unseen", cell=NOWHERE, conditions=(), effort=Effort())
