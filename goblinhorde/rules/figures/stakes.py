"""Words for what a question is about: who did it to whom, and how much it may hurt."""

from goblinhorde.core.text import percent
from goblinhorde.model.figure import FigureId
from goblinhorde.model.rolls import Blow
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of


def _name(game: Game, id: FigureId) -> str:
    """A question never gives away a foe who is out of sight."""
    figure = game.figures.get(id)
    return figure.name if figure and (figure.seen or figure.side == "goblins") else ""


def done_by(game: Game, deed: str, doer: FigureId) -> str:
    return f"{deed}, from {name}" if (name := _name(game, doer)) else deed


def done_to(game: Game, deed: str, target: FigureId) -> str:
    return f"{deed}, at {name}" if (name := _name(game, target)) else deed


def harm_chance(game: Game, blow: Blow) -> str:
    rules = rules_of(game)
    if blow.victim not in game.figures:
        # A side's view leaves out a foe who is struck before he has been seen.
        return f"a chance to {rules.terms.harm_verb}"
    return f"{percent(rules.harm.odds(game, blow).wound)} to {rules.terms.harm_verb}"
