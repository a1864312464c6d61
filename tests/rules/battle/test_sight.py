"""Lines of sight, cover, darkness, hiding, and guards who are not paying attention."""

import pytest

from goblinhorde.model.commands import Attack, Maneuver, Move
from goblinhorde.model.figure import HIDDEN, UNAWARE, Condition
from tests.support.drawn import creature, custom, given, luckless

SHOOTS = {"gear": ["bow"], "skills": {"shooting": "d6"}}
SHOT, HIDE = Attack("@", "s", "bow"), Maneuver("@", "hide")
SNEAK = luckless(skills={"stealth": "d6", "fighting": "d6"})


def dozing(**changes):
    return creature("soldier", conditions=(Condition(UNAWARE, "Unaware"),), **changes)


@pytest.mark.parametrize(
    ("drawing", "cover"),
    [("@ . . s", 0), ('@ . " s', -1), ("@ . & s", -2), ("@ . - s", -4), ("@ - . . s", 0)],
)
def test_cover_comes_from_the_ground_between_but_not_from_ones_own_parapet(drawing, cover):
    assert given(drawing, boss=custom(**SHOOTS)).modifiers(SHOT).get("cover", 0) == cover


def test_a_corner_is_medium_cover():
    assert given("@ . .\n. # s", boss=custom(**SHOOTS)).modifiers(SHOT) == {"cover": -2}


def test_a_foe_that_only_a_friend_can_see_cannot_be_shot():
    assert given("@ # g . s", boss=custom(**SHOOTS)).refusal(SHOT) == "There is no line of sight."


@pytest.mark.parametrize(("light", "penalty"), [("dim", -1), ("dark", -2), ("pitch-black", -4)])
def test_darkness_hinders_all_but_goblinoids(light, penalty):
    fight = given("@ . s g", boss=custom(**SHOOTS), light=light)
    assert fight.modifiers(SHOT) == {"darkness": penalty}
    assert fight.modifiers(Attack("g", "s")) == {"darkness": penalty, "Goblinoid": -penalty}


@pytest.mark.parametrize(
    ("race", "distance", "seen"),
    [(None, 10, True), (None, 11, False), ("goblin", 12, True), ("goblin", 13, False)],
)
def test_sight_in_the_dark(race, distance, seen):
    boss = custom(race=race) if race else custom()
    assert given("@" + "." * (distance - 1) + "s", boss=boss, light="dark")["s"].seen == seen


def test_a_fire_lights_those_near_it():
    assert given("@ . . . s ^", boss=custom(**SHOOTS), light="dark").modifiers(SHOT) == {}


def test_nobody_hides_in_plain_view():
    assert "clear view" in given("@ . . s").refusal(HIDE)


@pytest.mark.parametrize(("notice", "hidden"), [(4, True), (5, False)])
def test_hiding_near_an_active_guard_is_opposed_by_notice(notice, hidden):
    fight = given("@ % . s", boss=SNEAK).do(HIDE, dice=[5, 1, notice])
    assert (fight["@"].has(HIDDEN), fight["@"].seen) == (hidden, not hidden)


def hidden():
    return given("@ % . . . . . . s", boss=SNEAK).do(HIDE, dice=[4, 1])


def test_the_hidden_cannot_be_targeted_and_are_found_by_a_foe_who_comes_round():
    fight = hidden().end_turn()
    assert "nobody like that" in fight.refusal(Attack("s", "@"))
    assert not fight.do(Move("s", 2)).end_turn(deal=["2C", "AS"])["@"].seen
    assert fight.do(Move("s", 1)).end_turn()["@"].seen


def test_one_can_dash_from_hiding_and_strike_but_not_dawdle():
    def dashed():
        fight = hidden().end_turn().do(Move("s", 5)).end_turn(deal=["AS", "2C"])
        return fight.do(Move("@", 4))

    assert dashed().modifiers(Attack("@", "s")) == {"the Drop": 4}
    assert not dashed().end_turn()["@"].has(HIDDEN)


def test_an_unaware_guard_dozes_through_his_turn_until_he_sees_somebody():
    assert given("@ # . s", s=dozing()).end_turn(deal=["AS", "2C"]).game.battle.round == 2
    fight = given("@ . . s", s=dozing()).end_turn()
    assert (fight.acting, fight["s"].has(UNAWARE)) == ("s", False)


def test_an_attack_on_the_unaware_has_the_drop_and_wakes_the_whole_unit():
    fight = given("@ s . t", boss=luckless(), s=dozing(), t=dozing(unit="s"))
    assert fight.modifiers(Attack("@", "s")) == {"the Drop": 4}
    fight.do(Attack("@", "s"), dice=[1, 2, 1, 1])
    assert not (fight["s"].has(UNAWARE) or fight["t"].has(UNAWARE))


def test_a_scuffle_nearby_wakes_a_guard_who_cannot_see_it():
    fight = given("@ s # t .", boss=luckless(), t=dozing()).do(Attack("@", "s"), dice=[2, 2])
    assert fight.end_turn().end_turn().acting == "t"


def test_shooting_out_of_the_dark_gives_the_shooter_away_for_the_round():
    fight = given("@" + "." * 11 + "s", boss=luckless(race="goblin", **SHOOTS), light="dark")
    assert not fight["@"].seen
    assert fight.do(SHOT, dice=[2, 2]).end_turn()["@"].seen
    assert not fight.finish_round()["@"].seen
