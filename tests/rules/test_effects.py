"""How effects add up."""

import pytest

from goblinhorde.model.commands import Attack
from goblinhorde.model.effects import Bonus
from goblinhorde.model.figure import Condition
from tests.support.drawn import custom, gifted, given

RALLYING = gifted({"bonus": 1, "on": ["spirit"], "aura": 2})


def spirit(fight, id):
    return [str(modifier) for modifier in fight.check(id, "spirit").modifiers]


def test_an_aura_helps_friendly_extras_within_it_and_counts_once():
    leader = custom(abilities=["gift"], wild_card=True)
    fight = given("@ K s L . t u", K=leader, L=leader, extra=RALLYING)
    assert [spirit(fight, id) for id in "@Kstu"] == [[], [], ["+1 Gift"], ["+1 Gift"], []]


def test_an_aura_ends_when_its_owner_falls():
    fight = given("@ K s .", K=custom(abilities=["gift"]), extra=RALLYING)
    assert spirit(fight.hurt("K", 9), "s") == []


def test_an_aura_can_come_from_a_passing_condition():
    singing = Condition("singing", "A song", effects=(Bonus(1, aura=2),))
    assert spirit(given("@ g . s", boss=custom({"conditions": (singing,)})), "g") == ["+1 A song"]


@pytest.mark.parametrize(("fields", "offset"), [({}, 3), ({"limit": 2}, 2), ({"half": True}, 1)])
def test_a_cancel_gives_back_no_more_than_was_taken(fields, offset):
    boss, extra = custom({"wounds": 3}, abilities=["gift"]), gifted({"cancel": "wounds", **fields})
    modifiers = given("@ s .", boss=boss, extra=extra).modifiers(Attack("@", "s"))
    assert modifiers == {"wounds": -3, "Gift": offset}


def test_a_bonus_to_every_roll_leaves_damage_alone():
    fight = given("@ s .", boss=custom(abilities=["gift"]), extra=gifted({"bonus": 2}))
    forecast = fight.forecast(Attack("@", "s"))
    assert (len(forecast.check.modifiers), forecast.blow.modifiers) == (1, ())
