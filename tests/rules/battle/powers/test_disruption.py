"""A caster who is hurt, or put off, may lose hold of the powers that he keeps up."""

import pytest

from goblinhorde.model.commands import Maneuver
from goblinhorde.model.figure import Condition
from tests.support.drawn import custom, given

KEPT_UP = Condition("smite", "Smite", caster="@", last_round=1, kept_up=True)


def wizard(condition=KEPT_UP, luck=0):
    """Toughness 5, or Resilience 8."""
    figure = {"luck": luck, "conditions": (condition,)}
    return custom(figure, edges=["magic"], powers=["smite"], skills={"spellcasting": "d12"})


@pytest.mark.parametrize(("face", "kept"), [(6, False), (7, True)])
def test_a_hurt_caster_rolls_his_arcane_skill_against_the_damage(face, kept):
    fight = given("@ . s", boss=wizard()).hurt("@", 7, dice=[face, 2])
    (roll,) = fight.rolls
    assert (roll.check.trait, roll.check.target) == ("spellcasting", 7)
    assert fight["@"].has("smite") == kept


def test_a_blow_that_does_nothing_disrupts_nothing():
    assert given("@ . s", boss=wizard()).hurt("@", 4, dice=[])["@"].has("smite")


def test_a_power_within_its_time_needs_no_concentration():
    fresh = Condition("smite", "Smite", caster="@", last_round=3)
    assert given("@ . s", boss=wizard(fresh)).hurt("@", 7, dice=[])["@"].has("smite")


def test_a_whole_soak_saves_the_powers_and_half_a_soak_does_not():
    fight = given("@ . s", boss=wizard(luck=1)).hurt("@", 9).answer("soak", dice=[4, 2])
    assert fight["@"].has("smite")
    fight = given("@ . s", boss=wizard(luck=1)).hurt("@", 13).answer("soak", dice=[4, 2, 9, 2])
    assert (fight.rolls[-1].check.target, fight["@"].has("smite")) == (13, False)


def test_a_taunt_that_shakes_a_caster_calls_for_smarts():
    fight = given("@ . s", boss=wizard(), s=custom(skills={"taunt": "d12"}), turn="s")
    fight.do(Maneuver("s", "taunt", "@"), dice=[11, 2, 2, 3, 2])
    assert (fight.rolls[-1].check.trait, fight["@"].has("smite")) == ("smarts", False)


def test_what_a_caster_keeps_up_on_a_friend_falls_with_him():
    fight = given("@ g s .", boss=wizard(), g=custom({"side": "goblins", "conditions": (KEPT_UP,)}))
    assert not fight.hurt("@", 40)["g"].has("smite")


@pytest.mark.parametrize(("face", "kept"), [(6, False), (7, True)])
def test_under_swift_it_is_a_plain_check_however_hard_the_hit(face, kept):
    fight = given("@ . s", boss=wizard(), ruleset="swift").hurt("@", 13, dice=[face, 2])
    assert (fight.rolls[0].check.name, fight["@"].has("smite")) == ("Guile", kept)
