"""A Benny ends Shaken at any time."""

import pytest

from goblinhorde.model.commands import Attack, Bombard
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.tactics.valuation import best_choice
from tests.support.drawn import custom, given


def shaken(luck=3, wounds=0, **sheet):
    return custom({"conditions": (SHAKEN,), "luck": luck, "wounds": wounds}, **sheet)


def hit(boss):
    """By a hatchet, whose 2d6 are yet to be rolled against Toughness 5."""
    fight = given("@ s .", boss=boss, turn="s", s=custom())
    return fight.do(Attack("s", "@"), dice=[5, ...])


def test_a_shaken_boss_can_recover_before_the_next_blow_wounds():
    fight = hit(shaken())
    recover, stay = (dict(choice.chances)["wound"] for choice in fight.prompt.choices)
    assert (recover, stay) == pytest.approx((41 / 108, 30 / 36))
    fight.answer("recover", dice=[3, 3])
    assert (fight["@"].wounds, fight["@"].luck, fight["@"].rattled) == (0, 2, True)


def test_he_can_keep_the_benny_to_soak_instead():
    assert hit(shaken()).answer("stay", dice=[3, 3]).choices == ["soak", "take"]


@pytest.mark.parametrize("boss", [shaken(luck=0), shaken(abilities=["hardy"]), shaken(size=20)])
def test_nobody_is_asked_when_it_could_not_help(boss):
    assert "recover" not in hit(boss).choices


@pytest.mark.parametrize(("wounds", "answer"), [(0, "stay"), (3, "recover")])
def test_a_foe_recovers_when_a_wound_would_finish_it(wounds, answer):
    fight = given("@ s .", s=shaken(2, wounds, wild_card=True)).do(Attack("@", "s"), dice=[5, 1])
    assert best_choice(fight.game, fight["s"], fight.prompt).id == answer


def bombed():
    bomber = custom(gear=["fire-bottle"], skills={"throwing": "d6"})
    fight = given("@ . . s\n. . . .", boss=shaken(), turn="s", s=bomber)
    return fight.do(Bombard("s", fight["@"].cell, "fire-bottle"), dice=[6, 5])


def test_a_benny_lets_the_shaken_dive_for_cover():
    fight = bombed().answer("recover", dice=[6, 3, 1])
    assert "dive" in fight.rolls[0].check.tags
    assert (fight["@"].luck, fight["@"].rattled) == (2, False)


def test_one_blast_asks_only_once():
    assert bombed().answer("stay", dice=[3, 3, ...]).choices == ["soak", "take"]
