"""Swinging, throwing and shooting, and how many of them fit in a turn."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Interact, Invoke, Maneuver, Move, Run
from goblinhorde.model.content import Content
from goblinhorde.model.figure import HIDDEN, Condition
from goblinhorde.model.scene_kinds.battle import Item
from goblinhorde.rules.savage.conditions import SHAKEN, upper_hand
from goblinhorde.rules.savage.derived import sheet
from tests.support.drawn import custom, entry, gifted, given, luckless

SKILLS = dict.fromkeys(("fighting", "shooting", "throwing"), "d6")
BOTH = Attack("@", "K", "hatchet", ("both",))


def armed(*gear, **fields):
    return luckless(gear=list(gear), skills=SKILLS, **fields)


@pytest.mark.parametrize(
    ("fields", "parry", "toughness"),
    [
        ({"skills": {}}, "2", "5"),
        ({"skills": {"fighting": "d12+1"}, "attributes": {"vigor": "d12+2"}}, "8", "9"),
        ({"gear": ["spear", "leather-armor", "plate-armor"], "size": -1}, "6", "7 (3)"),
    ],
)
def test_parry_and_toughness(fields, parry, toughness):
    fight = given("@ . s", boss=custom(**fields))
    assert sheet(fight.game, fight["@"]).defences[:2] == (
        ("Parry", parry),
        ("Toughness", toughness),
    )


@pytest.mark.parametrize(("size", "bonus"), [(-2, -2), (-1, 0), (3, 0), (4, 2), (8, 4)])
def test_only_the_very_small_and_very_big_are_harder_or_easier_to_hit(size, bonus):
    assert sum(given("@ s .", s=custom(size=size)).modifiers(Attack("@", "s")).values()) == bonus


def test_the_weapon_die_is_no_larger_than_strength():
    assert given("@ s .", boss=armed("war-axe")).forecast(Attack("@", "s")).blow.dice == (6, 6)


def test_damage_has_no_wound_penalty():
    forecast = given("@ s .", boss=custom({"wounds": 2})).forecast(Attack("@", "s"))
    assert (forecast.check.modifiers[0].value, forecast.blow.modifiers) == (-2, ())


def test_many_raises_still_add_one_die():
    fight = given("@ K .").do(Attack("@", "K"), dice=[6, 6, 6, 1, 1, 1, 1, 1])
    assert (fight.rolls[0].degree, len(fight.told(ev.DamageRolled)[0].throws)) == (4, 3)


def test_reach_strikes_from_two_squares():
    fight = given("@ . s t", boss=armed("halberd"))
    assert fight.forecast(Attack("@", "s")).check.versus == "Parry"
    assert "within 2 squares" in fight.refusal(Attack("@", "t"))


def test_no_bow_with_a_foe_adjacent_but_a_throw_is_against_parry():
    fight = given("K @ . s", boss=armed("bow", "javelin"))
    assert "so close" in fight.refusal(Attack("@", "s", "bow"))
    assert [fight.forecast(Attack("@", id, "javelin")).check.target for id in "Ks"] == [6, 4]


def test_a_thrown_weapon_lands_and_can_be_picked_up():
    fight = given("@ . . s", boss=armed("hatchet")).do(Attack("@", "s"), dice=[2, 2])
    assert (fight["@"].gear, fight.game.battle.items) == ((), (Item(3, "hatchet"),))
    fight.do(Move("@", 2)).do(Interact("@", 3))
    assert (fight["@"].gear, fight.game.battle.items) == (("hatchet",), ())


@pytest.mark.parametrize(("dice", "struck"), [([1, 2, 1, 1], ["g"]), ([2, 1], [])])
def test_a_miss_with_a_one_on_the_skill_die_hits_a_bystander(dice, struck):
    fight = given("@ . g s", boss=armed("bow")).do(Attack("@", "s", "bow"), dice=dice)
    assert [event.blow.victim for event in fight.told(ev.DamageRolled)] == struck


def test_a_crossbow_takes_an_action_to_reload():
    shot = Attack("@", "s", "crossbow")
    fight = given("@ . . s", boss=armed("crossbow")).do(shot, dice=[2, 2])
    assert "reload" in fight.finish_round(deal=["AS", "2C"]).refusal(shot)
    assert fight.do(Maneuver("@", "reload")).modifiers(shot) == {"multi-action": -2}


def test_the_wild_die_replaces_only_one_die_of_a_frenzy():
    fight = given("@ K .", boss=luckless(edges=["frenzy"]))
    fight.do(Attack("@", "K", styles=("frenzy",)), dice=[2, 3, 6, 2, 1, 1])
    assert fight.rolls[0].totals == (6, 1)


def test_a_sweep_is_one_roll_against_friend_and_foe():
    fight = given("s @ g .", boss=luckless(edges=["sweep"], skills={"fighting": "d10"}))
    fight.do(Attack("@", "s", styles=("sweep",)), dice=[8, 1, 1, 1, 1, 1])
    assert [event.blow.victim for event in fight.told(ev.DamageRolled)] == ["s", "g"]


def test_two_weapons_are_two_actions_and_one_is_off_hand():
    fight = given("@ K .", boss=armed("hatchet", "shiv")).do(BOTH, dice=[5, 1, 5, 1])
    assert [roll.total for roll in fight.rolls] == [3, 1]


def test_a_bonus_that_works_once_goes_with_the_first_of_two_weapons():
    fight = given("@ K .", boss=armed("hatchet", "shiv"))
    fight.call(lambda table: table.give("@", upper_hand(table["K"])))
    assert [roll.total for roll in fight.do(BOTH, dice=[5, 1, 5, 1]).rolls] == [5, 1]


def test_an_invocation_spoils_only_the_first_of_two_weapons():
    vague = entry("hindrances", "vague", severity="minor", spoils=["attack"], lines=["Hm?"])
    boss = armed("hatchet", "shiv", hindrances={"vague": "minor"})
    fight = given("@ K .", boss=boss, extra=Content(hindrances={"vague": vague}))
    fight.do(Invoke("@", "vague")).do(BOTH, dice=[5, 1, 5, 1], deal=["5H"])
    assert [roll.check.invoked for roll in fight.rolls] == ["vague", ""]


def test_the_second_weapon_cannot_reach_a_foe_that_the_first_knocked_away():
    boss = armed("hatchet", "shiv", abilities=["gift"])
    fight = given("@ K . .", boss=boss, extra=gifted({"grant": "knockback"}))
    fight.do(BOTH, dice=[6, 6, 1, 1, 1, 1, 1])
    assert (fight.where("K"), len(fight.told(ev.Attacked))) == ((2, 0), 1)


def test_a_second_action_must_be_declared_before_the_first_roll():
    fight = given("@ K .", boss=luckless()).do(Attack("@", "K"), dice=[2, 2])
    assert "declared before" in fight.refusal(Maneuver("@", "taunt", "K"))
    assert "declared before" in fight.refusal(Maneuver("@", "two-actions"))


@pytest.mark.parametrize(("declared", "penalty"), [("two-actions", -2), ("three-actions", -4)])
def test_declared_actions_all_suffer_and_none_is_done_twice(declared, penalty):
    fight = given("@ K .", boss=luckless()).do(Maneuver("@", declared))
    assert fight.do(Maneuver("@", "agility-trick", "K"), [2, 2]).rolls[0].total == 2 + penalty
    assert "twice" in fight.refusal(Maneuver("@", "smarts-trick", "K"))
    assert fight.modifiers(Attack("@", "K")) == {"multi-action": penalty}


def test_each_weapon_attacks_once():
    fight = given("@ K .", boss=luckless()).do(Maneuver("@", "two-actions"))
    assert "each weapon" in fight.do(Attack("@", "K"), [2, 2]).refusal(Attack("@", "K"))


def test_running_adds_a_die_that_does_not_ace_and_is_an_action():
    fight = given("@" + "." * 12 + "s").do(Run("@"), dice=[6]).do(Move("@", 12))
    assert fight.modifiers(Attack("@", "s")) == {"multi-action": -2}


def test_the_shaken_can_only_walk():
    fight = given("@ . s", boss=custom({"conditions": (SHAKEN,)})).do(Move("@", 1))
    assert all("Shaken" in fight.refusal(one) for one in (Attack("@", "s"), Run("@")))


@pytest.mark.parametrize(
    ("items", "edges", "penalty"),
    [(6, [], 0), (7, [], -1), (12, [], -1), (13, [], -2), (9, ["brawny"], 0), (10, ["brawny"], -1)],
)
def test_each_multiple_of_the_load_hinders_physical_rolls_only(items, edges, penalty):
    fight = given("@ s .", boss=custom(gear=["chopper"] * items, edges=edges))
    assert fight.modifiers(Attack("@", "s")).get("overloaded", 0) == penalty
    assert fight.check("@", "spirit").modifiers == ()


def test_a_hidden_neighbour_is_no_reason_to_sweep():
    sweeper, sweep = custom(edges=["sweep"]), Attack("@", "s", styles=("sweep",))
    assert given("t @ s .", boss=sweeper).forecast(sweep).area == (0,)
    lurker = custom({"conditions": (Condition(HIDDEN, "Hidden"),)})
    assert "that kind of attack" in given("t @ s .", boss=sweeper, t=lurker).refusal(sweep)
