"""Exact odds for dice that ace. Nothing is sampled and no tail is cut off."""

from functools import lru_cache


def at_least(sides: int, target: int) -> float:
    """The chance that one acing die totals `target` or more."""
    if target <= 1:
        return 1.0
    aces, rest = divmod(target - 1, sides)
    return (sides - rest) / sides * float(sides) ** -aces


@lru_cache(maxsize=8192)
def best_at_least(dice: tuple[int, ...], target: int) -> float:
    """The chance that the best of several acing dice reaches `target`."""
    all_short = 1.0
    for sides in dice:
        all_short *= 1 - at_least(sides, target)
    return 1 - all_short


@lru_cache(maxsize=8192)
def sum_at_least(acing: tuple[int, ...], target: int, plain: tuple[int, ...] = ()) -> float:
    """The chance that the dice add up to `target` or more."""
    if target <= len(acing) + len(plain):
        return 1.0
    # Only totals below the target matter, which makes the endless aces a finite sum.
    short = [1.0] + [0.0] * (target - 1)
    for sides in acing:
        short = _add_die(short, sides, aces=True)
    for sides in plain:
        short = _add_die(short, sides, aces=False)
    if not acing and target > sum(plain):
        return 0.0
    return max(0.0, 1 - sum(short))


def mean_sum(acing: tuple[int, ...], plus: int = 0, plain: tuple[int, ...] = ()) -> float:
    """The average of the dice and a modifier, where a total below 0 counts as 0."""
    dice = sum((s + 1) / 2 * s / (s - 1) for s in acing) + sum((s + 1) / 2 for s in plain)
    forgiven = sum(1 - sum_at_least(acing, target, plain) for target in range(1, 1 - plus))
    return dice + plus + forgiven


def _add_die(before: list[float], sides: int, *, aces: bool) -> list[float]:
    after: list[float] = []
    last_plain_face = sides - 1 if aces else sides
    for total in range(len(before)):
        ways = sum(before[max(0, total - last_plain_face) : total])
        if aces and total >= sides:
            ways += after[total - sides]
        after.append(ways / sides)
    return after
