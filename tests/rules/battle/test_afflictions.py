"""What lingers after a hit: poison, acid, burns and knitting flesh."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Maneuver
from goblinhorde.model.content import Content
from tests.support.drawn import entry, gifted, given, luckless

STING = Attack("@", "s")


def wielding(**fields):
    extra = Content(gear={"sting": entry("gear", "sting", **fields)})
    return given("@ s .", boss=luckless(gear=["sting"]), extra=extra)


@pytest.mark.parametrize(("vigor", "poisoned"), [(4, False), (3, True)])
def test_poison_is_resisted_or_hurts_as_each_turn_starts(vigor, poisoned):
    fight = wielding(inflicts={"name": "Poisoned", "resist": "vigor", "damage": "d4"})
    fight.do(STING, dice=[5, 1, vigor])
    assert bool(fight.end_turn(dice=[1] * poisoned).told(ev.DamageRolled)) == poisoned


def test_a_bond_with_nobody_holding_it_is_escaped_on_a_plain_success():
    stuck = {"name": "Stuck", "escapable": True, "effects": [{"grant": "immobile"}]}
    fight = wielding(inflicts=stuck).do(STING, dice=[5, 1]).end_turn()
    assert fight["s"].has("stuck")
    assert not fight.do(Maneuver("s", "escape"), dice=[4])["s"].has("stuck")


@pytest.mark.parametrize(("dice", "armored"), [([5, 1, 1], True), ([6, 3, 1, 1, 1], False)])
def test_acid_eats_armor_on_a_raise(dice, armored):
    fight = wielding(damage="d4", qualities=["acid"]).do(STING, dice)
    assert ("leather-armor" in fight["s"].gear) == armored


@pytest.mark.parametrize(
    ("tags", "dice", "wounds"), [((), [5, 1, 5, 1], 0), (("fire",), [5, 1], 1)]
)
def test_regeneration_mends_anything_but_a_burn(tags, dice, wounds):
    troll = luckless(wild_card=True, abilities=["gift"])
    fight = given("@ . s", s=troll, extra=gifted({"grant": "regenerates"})).hurt("s", 9, tags=tags)
    assert fight.end_turn(dice)["s"].wounds == wounds


def test_the_tasty_are_bitten_once_when_down_and_must_hang_on_again():
    boss = luckless({"status": "down", "wounds": 3}, abilities=["gift"])
    fight = given("g . @ s", boss=boss, extra=gifted({"grant": "tasty"}), turn="s")
    bite = Maneuver("s", "devour", "@")
    assert fight.do(bite, dice=[5, 1, ...]).rolls[0].check.tags == ("incapacitation",)
    assert "cannot use" in fight.refusal(bite)
