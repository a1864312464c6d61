"""The computer players by name, and what the best of them would do in the player's place."""

from goblinhorde.tactics.advice import Advice, advice
from goblinhorde.tactics.cunning_player import Tactics, choose
from goblinhorde.tactics.master_player import choose_masterfully
from goblinhorde.tactics.plain_player import choose_plainly
from goblinhorde.tactics.random_player import choose_randomly

__all__ = ["LEVELS", "Advice", "Tactics", "advice"]

# From the weakest to the strongest.
LEVELS: dict[str, Tactics] = {
    "random": choose_randomly,
    "plain": choose_plainly,
    "cunning": choose,
    "master": choose_masterfully,
}
