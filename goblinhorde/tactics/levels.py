"""The computer players by name."""

from goblinhorde.tactics.cunning_player import Tactics, choose
from goblinhorde.tactics.master_player import choose_masterfully
from goblinhorde.tactics.plain_player import choose_plainly
from goblinhorde.tactics.random_player import choose_randomly

# From the weakest to the strongest.
LEVELS: dict[str, Tactics] = {
    "random": choose_randomly,
    "plain": choose_plainly,
    "cunning": choose,
    "master": choose_masterfully,
}
