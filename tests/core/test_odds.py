"""Acing dice, against icepool."""

import icepool
import pytest

from goblinhorde.core.odds import at_least, best_at_least, sum_at_least

TARGETS = range(-1, 31)


def acing(sides):
    return icepool.d(sides).explode(depth=max(TARGETS) // sides)


def chances(die):
    return pytest.approx([float(die.probability(">=", target)) for target in TARGETS])


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10, 12, 20])
def test_one_die(sides):
    assert [at_least(sides, target) for target in TARGETS] == chances(acing(sides))


def test_the_best_of_several():
    best = icepool.highest(acing(4), acing(8), acing(6))
    assert [best_at_least((4, 8, 6), target) for target in TARGETS] == chances(best)


@pytest.mark.parametrize(("aces", "plain"), [((6, 6), ()), ((4, 12), (6,)), ((), (6, 8))])
def test_a_sum(aces, plain):
    total = sum(map(acing, aces)) + sum(map(icepool.d, plain))
    assert [sum_at_least(aces, target, plain) for target in TARGETS] == chances(total)
