"""Exact odds for the very checks that `rolls` throws."""

from collections import defaultdict
from functools import lru_cache
from itertools import product, starmap

from goblinhorde.core import cards
from goblinhorde.core.odds import at_least, best_at_least, sum_at_least
from goblinhorde.model.rolls import Check, Odds, total
from goblinhorde.model.state import Game
from goblinhorde.rules.savage.dice import RAISE, Pool
from goblinhorde.rules.savage.rolls import on_clubs

# Opposed rolls are summed this far up the actor's dice. What lies beyond is below 1e-8.
_TAIL = 100


def pools(game: Game, check: Check) -> list[tuple[float, Pool]]:
    """The ways a check can stand when rolled: an invoked one depends on the card to come."""

    def pool(of: Check) -> Pool:
        return Pool(of.sides, of.wild, total(of.modifiers), of.dice)

    if not check.invoked:
        return [(1.0, pool(check))]
    deck = [card for card in cards.DECK if card not in game.drawn] or cards.DECK
    clubs = sum(map(cards.is_club, deck)) / len(deck)
    return [(1 - clubs, pool(check)), (clubs, pool(on_clubs(check)))]


def check_odds(game: Game, check: Check, against: Check | None = None) -> Odds:
    if check.ones_fail and against is None:
        patterns = hit_patterns(game, check, check.target)
        return Odds(1 - patterns[0, 0], sum(p for (_, raises), p in patterns.items() if raises))
    success = great = 0.0
    for chance, mine in pools(game, check):
        if against is None:
            success += chance * mine.reaches(check.target)
            great += chance * mine.reaches(check.target + RAISE)
            continue
        for their_chance, theirs in pools(game, against):
            odds = _opposed(mine, theirs, check.target)
            success += chance * their_chance * odds.success
            great += chance * their_chance * odds.great
    return Odds(success, great)


@lru_cache(maxsize=4096)
def _opposed(mine: Pool, theirs: Pool, target: int) -> Odds:
    success = great = 0.0
    for result in range(target, max(target, mine.bonus) + _TAIL):
        exactly = mine.reaches(result) - mine.reaches(result + 1)
        success += exactly * (1 - theirs.reaches(result))
        great += exactly * (1 - best_at_least(theirs.every_die, result - RAISE + 1 - theirs.bonus))
    return Odds(success, great)


@lru_cache(maxsize=1024)
def falls_short(pool: Pool, dice: tuple[int, ...], bonus: int) -> float:
    """The chance that a check fails to reach a damage roll."""
    chance = 0.0
    for rolled in range(_TAIL):
        exactly = sum_at_least(dice, rolled) - sum_at_least(dice, rolled + 1)
        chance += exactly * (1 - pool.reaches(max(0, rolled + bonus)))
    return chance + sum_at_least(dice, _TAIL)


def hit_patterns(game: Game, check: Check, target: int) -> dict[tuple[int, int], float]:
    """The chance of each number of (plain hits, hits with a raise)."""
    patterns: dict[tuple[int, int], float] = defaultdict(float)
    for chance, pool in pools(game, check):
        for pattern, share in _patterns(pool, target, check.ones_fail):
            patterns[pattern] += chance * share
    return patterns


@lru_cache(maxsize=4096)
def _patterns(
    pool: Pool, target: int, ones_fail: bool
) -> tuple[tuple[tuple[int, int], float], ...]:
    needed = target - pool.bonus

    level_of_a_one = (needed <= 1) + (needed + RAISE <= 1)

    def levels(place: int, sides: int) -> list[tuple[int, float]]:
        hit, raised = at_least(sides, needed), at_least(sides, needed + RAISE)
        shares = [1 - hit, hit - raised, raised]
        if ones_fail and place < pool.dice:
            shares[level_of_a_one] -= 1 / sides
        return list(enumerate(shares))

    def pattern(fallen: list[int]) -> tuple[int, int]:
        kept = sorted(fallen)[-pool.dice :]
        return kept.count(1), kept.count(2)

    patterns: dict[tuple[int, int], float] = defaultdict(float)
    for outcome in product(*starmap(levels, enumerate(pool.every_die))):
        chance = 1.0
        for _, share in outcome:
            chance *= share
        patterns[pattern([level for level, _ in outcome])] += chance
    if ones_fail:
        patterns[0, 0] += 1 - (1 - 1 / pool.sides) ** pool.dice
    else:
        patterns[pattern([level_of_a_one] * pool.dice)] -= pool.snake_eyes
        patterns[0, 0] += pool.snake_eyes
    return tuple(patterns.items())
