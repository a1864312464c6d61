"""What it costs to carry too much."""

from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.circumstances import overload
from goblinhorde.rules.figures.effects import stat


def encumbrance_penalty(game: Game, figure: Figure) -> int:
    """The penalty to physical rolls."""
    return overload(game, figure, stat(game, figure, "load"))
