"""How much a figure can carry, and what it costs to carry more."""

from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.effects import stat
from goblinhorde.rules.profile import profile


def load_limit(game: Game, figure: Figure) -> int:
    """Major items that it can carry freely. Each point of load is half as many again."""
    strength = profile(game, figure).die("strength")
    return max(1, (strength.sides + strength.plus) * (2 + stat(game, figure, "load")) // 2)


def burden(game: Game, figure: Figure) -> int:
    """The penalty to physical rolls for carrying too much."""
    carried = sum(game.content.gear[id].major for id in figure.gear)
    return max(0, carried - 1) // load_limit(game, figure)
