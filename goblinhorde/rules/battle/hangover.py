"""What is wrong with the foes of a lone skirmish on easy.

None of them stays at home, so that every goal can still be met.
"""

from goblinhorde.model.effects import Adjust, Bonus
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.state import Game

HUNG_OVER = "hung-over"
_HANGOVER = Condition(
    HUNG_OVER,
    "Hung over",
    effects=(Bonus(-2), Bonus(-2, on=("damage",)), Adjust("parry", -1), Adjust("toughness", -1)),
)


def is_hung_over(game: Game, figure: Figure) -> bool:
    easy = game.adventure is not None and game.adventure.difficulty == "easy"
    return easy and figure.side == "foes"


def hangover(game: Game, figure: Figure) -> tuple[Condition, ...]:
    return (_HANGOVER,) * is_hung_over(game, figure)
