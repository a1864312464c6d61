"""How well the foes play a game. Its log says, so every front end and every resume agrees."""

from goblinhorde.core.work import Work
from goblinhorde.model.commands import Command
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.tactics.cunning_player import choose


def foes_level(difficulty: Difficulty) -> str:
    """In a lone skirmish. An adventure's difficulty is in the strength of its foes."""
    return "master" if difficulty == "hard" else "cunning"


def foes_deliberate(game: Game) -> bool:
    return foes_level(game.adventure.difficulty if game.adventure else "normal") == "master"


def foes_choosing(view: Game) -> Work[Command]:
    if not foes_deliberate(view):
        return choose(view)
    # The search is slow to import, and most games have no use for it.
    from goblinhorde.tactics.master_player import deliberating

    return (yield from deliberating(view)).option[0]
