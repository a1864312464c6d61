"""What is left of the party when an adventure is over, as sheets that can be kept."""

from goblinhorde.model.entries import Creature
from goblinhorde.model.state import Game
from goblinhorde.rules.building.experience import sheet_after
from goblinhorde.rules.figures.party import surviving_bosses


def kept_bosses(game: Game) -> list[Creature]:
    """A legal sheet for each boss who is alive, with any new Advances still to be picked.

    An heir's id is new: it is not among the game's bosses. Nothing is written to a file.
    Nobody is kept from a branch, whose spoils could be tried for again and again.
    """
    if game.branched:
        return []
    living = surviving_bosses(game)
    return [sheet_after(game, figure) for figure in living]
