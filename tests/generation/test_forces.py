"""What a generated adventure sends against a party of several bosses."""

import pytest

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.generation.adventures.forces import pick_foes
from goblinhorde.model.effects import Adjust
from goblinhorde.storage.packs.library import shipped_content

SEEDS = [str(number) for number in range(6)]


def army(seed, party, stakes="finale"):
    pool = ("soldier", "archer", "knight")
    return pick_foes(
        shipped_content(), pool, seed, budget_kind=stakes, rank="heroic", difficulty="hard",
        party=party,
    )  # fmt: skip


def officers(bands):
    return sum(band.count for band in bands if band.wild_card)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_boss_after_the_first_meets_an_officer_or_two(seed):
    assert officers(army(seed, 1)) == officers(army(seed, 5, "patrol")) == 0
    assert 4 <= officers(army(seed, 5)) <= 8


@pytest.mark.parametrize("seed", SEEDS)
def test_the_foes_are_never_more_than_the_bosses_and_their_gangs(seed):
    assert sum(band.count for band in army(seed, 6)) <= 6 * 8


@pytest.mark.parametrize("seed", SEEDS)
def test_hardening_is_told_after_the_twist_and_does_not_replace_it(seed):
    alone, three = (generate(shipped_content(), seed, party=party).scenes for party in (1, 3))
    for id, act in three.items():
        own = alone[id].twist
        if act.kind != "battle":
            assert act.twist == own
            continue
        assert Adjust("toughness", 2) in act.twist.foes
        assert act.twist.text.startswith(own.text if own else "With so many bosses")
        assert "+2 to their attacks" in act.twist.text
