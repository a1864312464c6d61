"""Experience, for coming back from an adventure and for the mayhem done in it."""

from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.party import surviving_bosses

BASE_XP, MOST_FOR_MAYHEM = 5, 5
# A saga has some twenty adventures in which to go from Novice to Legendary.
SAGA_XP = 3
# Foes felled, for each boss, that make one point of mayhem.
_FELLED_PER_POINT = 2


def mayhem(game: Game) -> int:
    everyone = game.everyone.values()
    felled = sum(f.side == "foes" and f.status in ("down", "dead") for f in everyone)
    party = max(len(surviving_bosses(game)), 1)
    return min(MOST_FOR_MAYHEM, felled // (_FELLED_PER_POINT * party))


def reward(resolution: Resolution, *, caught: bool) -> None:
    """Goblins who were caught running away get no credit for their mayhem.

    A branch earns nothing, unless it is of a saga, which cannot be played without its Advances.
    """
    game = resolution.game
    base, bonus = BASE_XP, 0 if caught else mayhem(game)
    if game.saga:
        base, bonus = SAGA_XP, (bonus + 1) // 2
    if game.saga or not game.branched:
        resolution.emit(*(ev.Rewarded(boss.id, base, bonus) for boss in surviving_bosses(game)))
