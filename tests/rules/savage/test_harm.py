"""Shaken, wounds, Soak, Incapacitation and Fatigue."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Maneuver
from goblinhorde.model.figure import Condition
from goblinhorde.model.options import Options
from goblinhorde.rules.battle.healing import BLEEDING
from goblinhorde.rules.battle.incapacitation import RollBleedingOut
from goblinhorde.rules.battle.rounds import ReviewBattle
from goblinhorde.rules.figures.fatigue import tire
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.rules.savage.derived import pace
from tests.support.drawn import creature, custom, given, luckless

FLATTENING = 21
GRITTY = Options(hard_to_squash=False)


@pytest.mark.parametrize(
    ("damage", "shaken", "wounds"),
    [(4, False, 0), (5, True, 0), (8, True, 0), (9, True, 1), (20, True, 3)],
)
def test_each_four_over_toughness_is_a_wound(damage, shaken, wounds):
    boss = given("@ . s", boss=luckless()).hurt("@", damage)["@"]
    assert (boss.rattled, boss.wounds, boss.standing) == (shaken, wounds, True)


def test_one_wound_or_a_second_shaking_removes_an_extra():
    assert given("@ . s").hurt("s", 10)["s"].status == "down"
    assert given("@ . s").hurt("s", 6).hurt("s", 6)["s"].status == "down"


@pytest.mark.parametrize(("full_pace", "left"), [(6, 3), (2, 1)])
def test_wounds_hinder_rolls_and_pace(full_pace, left):
    fight = given("@ s .", boss=custom({"wounds": 3}, pace=full_pace))
    assert fight.modifiers(Attack("@", "s")) == {"wounds": -3}
    assert pace(fight.game, fight["@"]) == left


def recovering(dice):
    return given("@ s .", boss=custom({"conditions": (SHAKEN,)}), turn="s").end_turn(dice)


def test_a_plain_success_ends_shaken_and_allows_a_full_turn():
    assert recovering([4, 1]).modifiers(Attack("@", "s")) == {}


@pytest.mark.parametrize(("choice", "shaken", "luck"), [("recover", False, 2), ("stay", True, 3)])
def test_after_a_failed_recovery_a_benny_ends_shaken_outright(choice, shaken, luck):
    fight = recovering([3, 1])
    assert fight.choices == ["recover", "stay"]
    assert (fight.answer(choice)["@"].rattled, fight["@"].luck) == (shaken, luck)


def test_a_hit_that_only_shakes_asks_nothing():
    assert given("@ . s").hurt("@", 8).choices == []


def test_each_raise_on_a_soak_cancels_another_wound():
    fight = given("@ . s").hurt("@", 13).answer("soak", dice=[6, 2, 1])
    assert (fight["@"].wounds, fight["@"].rattled) == (0, False)


def test_a_hit_is_soaked_only_once():
    fight = given("@ . s").hurt("@", 9).answer("soak", dice=[2, 1]).answer("keep")
    assert (fight.choices, fight["@"].wounds, fight["@"].luck) == ([], 1, 2)


def test_a_soak_reroll_is_offered_with_the_odds_of_doing_better():
    fight = given("@ . s").hurt("@", 17).answer("soak", dice=[6, 5, 1])
    assert fight.prompt.choices[0].chances == (("higher", pytest.approx(1 - (35 / 36) ** 2)),)


def flattened(dice, options=None):
    fight = given("@ g . s", boss=luckless(), options=options)
    return fight.hurt("@", FLATTENING, dice)


@pytest.mark.parametrize(
    ("vigor", "lasts", "bleeding"),
    [([5, 1], "ever", True), ([6, 1, 1], "healed", False), ([6, 5, 1], "adventure", False)],
    ids=["failure", "success", "raise"],
)
def test_the_incapacitation_roll_decides_how_long_an_injury_lasts(vigor, lasts, bleeding):
    boss = flattened([*vigor, 5, 5], GRITTY)["@"]
    injury = boss.conditions[0]
    assert (boss.status, injury.name, injury.until) == ("down", "Gammy leg", lasts)
    assert boss.has(BLEEDING) == bleeding


def test_a_total_of_one_kills_unless_hard_to_squash():
    assert flattened([4, 1], GRITTY)["@"].status == "dead"
    boss = flattened([4, 1, 1, 1])["@"]
    assert (boss.status, boss.has(BLEEDING)) == ("down", False)


def test_a_critical_failure_kills_even_so():
    assert flattened([1, 1])["@"].status == "dead"


def test_hard_to_squash_is_no_help_to_the_foes():
    fight = given("@ . s", s=luckless(wild_card=True)).hurt("s", FLATTENING, [4, 1])
    assert fight["s"].status == "dead"


def test_a_joker_helps_with_the_roll_to_stay_alive():
    fight = given("@ g . s", boss=luckless()).finish_round(["RJ", "2C"])
    assert fight.hurt("@", FLATTENING, [5, 1, ...]).rolls[0].total == 5 - 3 + 2


@pytest.mark.parametrize(
    ("vigor", "status", "bleeding"),
    [([5, 1], "dead", False), ([6, 1, 1], "down", True), ([6, 5, 1], "down", False)],
)
def test_bleeding_out(vigor, status, bleeding):
    boss = flattened([5, 1, 1, 1], GRITTY).run(RollBleedingOut("@"), vigor)["@"]
    assert (boss.status, boss.has(BLEEDING)) == (status, bleeding)


def test_the_bleeding_roll_as_each_round_starts():
    fight = flattened([5, 1, 1, 1], GRITTY).run(ReviewBattle(), dice=[4, 4]).finish_round()
    assert [roll.check.tags for roll in fight.rolls] == [("incapacitation",)]


@pytest.mark.parametrize(
    ("dice", "names"),
    [
        ([1, 1], {"Wounded pride"}),
        ([1, 3], {"Useless arm"}),
        ([3, 6], {"Cracked ribs", "Rearranged innards", "Bad back"}),
        ([6, 6], {"Squashed face", "Lost an eye", "Rattled brains"}),
    ],
)
def test_the_injury_table_does_not_ace(dice, names):
    assert flattened([5, 1, *dice])["@"].conditions[0].name in names


def test_a_new_injury_never_replaces_an_old_one():
    old = Condition("injury:1", "Old trouble", "ever")
    fight = given("@ g . s", boss=luckless({"conditions": (old,)}))
    assert len(fight.hurt("@", FLATTENING, [5, 1, 1, 1])["@"].conditions) == 2


def test_the_gang_fights_on_while_its_boss_is_down():
    fight = flattened([5, 1, 1, 1]).run(ReviewBattle(), dice=[4, 1]).finish_round(["AS", "2C"])
    assert (fight.game.outcome, fight.acting) == (None, "@")


def test_a_boss_wakes_with_three_wounds_and_a_captive_if_nobody_stood():
    fight = given("@ . s", boss=luckless()).hurt("@", FLATTENING, [5, 1, 1, 1]).run(ReviewBattle())
    assert (fight.game.outcome, fight.told(ev.Revived)) == ("lost", [ev.Revived("@", 3, True)])


@pytest.mark.parametrize(("vigor", "status"), [(4, "standing"), (3, "dead")])
def test_after_the_fight_a_fallen_goblin_lives_on_a_vigor_success(vigor, status):
    fight = given("@ s g .", g=creature("gang-member", status="down"))
    assert fight.do(Attack("@", "s"), dice=[5, 1, 5, 5, vigor])["g"].status == status


def test_fatigue_hinders_twice_and_then_fells():
    fight, penalties = given("@ s ."), []
    for _ in range(2):
        penalties.append(fight.call(lambda table: tire(table, "@")).modifiers(Attack("@", "s")))
    assert penalties == [{"fatigue": -1}, {"fatigue": -2}]
    assert fight.call(lambda table: tire(table, "@", bruise=True))["@"].standing
    assert fight.call(lambda table: tire(table, "@"))["@"].status == "down"


def test_no_mercy_keeps_the_better_damage():
    fight = given("@ K .", boss=custom(edges=["no-mercy"], skills={"fighting": "d8"}))
    fight.do(Attack("@", "K"), dice=[7, 1, 5, 4]).answer("reroll", dice=[1, 1]).answer("keep")
    assert (fight["K"].rattled, fight["@"].luck) == (True, 2)


def test_a_benny_ends_shaken_at_any_time_in_the_turn():
    fight = given("@ . s").hurt("@", 5).do(Maneuver("@", "shake-off"))
    assert (fight["@"].rattled, fight["@"].luck) == (False, 2)
