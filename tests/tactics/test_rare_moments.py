"""The maneuvers that are seldom right are picked when they are, and not otherwise."""

import pytest
from attrs import evolve

from goblinhorde.model.commands import Attack, Maneuver, Run
from goblinhorde.model.figure import Effort
from goblinhorde.rules.battle.special_maneuvers import foresee
from goblinhorde.rules.swift.conditions import stagger
from goblinhorde.tactics.cunning_player import choose, next_step
from tests.support.drawn import creature, custom, fallen, given
from tests.tactics.watching import ends_at, intends, only, seen

SURROUNDED = """
    . g h
    @ s i
    . j .
    """


def test_a_wrestler_takes_hold_and_then_crushes():
    fight = given("w @ .", w=creature("wrestler"), boss=custom({"luck": 0}), turn="w")
    assert choose(seen(fight)) == Maneuver("w", "grapple", "@")
    fight.do(Maneuver("w", "grapple", "@"), [3, 3, 3])
    rested = evolve(fight["w"], effort=Effort())
    fight.game = evolve(fight.game, figures=fight.game.figures | {"w": rested})
    assert choose(seen(fight)) == Maneuver("w", "crush", "@")


@pytest.mark.parametrize(
    ("foe", "spots"),
    [("turnkey", {"limb"}), ("snapping-turtle", {"gap"}), ("townsman", set())],
)
def test_a_gang_member_picks_his_spot_only_where_armor_turns_his_blows(foe, spots):
    fight = given(SURROUNDED, s=creature(foe))
    (attack,) = only(Attack, intends(fight, "g"))
    assert set(attack.styles) - {"wild"} == spots


@pytest.mark.parametrize(("healing", "helps"), [({"healing": "d12"}, True), ({}, False)])
def test_only_one_with_a_fair_chance_goes_to_patch_up_a_fallen_wild_card(healing, helps):
    fight = given(
        "K . . x" + " ." * 20 + " @",
        K=fallen("knight", wild_card=True, wounds=3),
        x=custom(wild_card=True, skills=healing),
        turn="x",
    )
    assert (Maneuver("x", "heal", "K") in intends(fight, "x")) == helps


def test_a_wolf_turns_aside_for_a_fallen_boss_who_is_tasty():
    def plan(**hindrances):
        boss = custom({"status": "down", "wounds": 3}, hindrances=hindrances)
        fight = given("@ . . w" + " ." * 20 + " g", boss=boss, w=creature("wolf"), turn="w")
        steps = intends(fight, "w")
        return ends_at(fight, steps, "w"), only(Maneuver, steps)

    assert plan(tasty="major") == (1, [Maneuver("w", "devour", "@")])
    assert plan()[0] > 3


@pytest.mark.parametrize(("wild_card", "regrets"), [(True, True), (False, False)])
def test_a_seer_takes_back_a_miss_only_against_a_wild_card(wild_card, regrets):
    seer = custom({"luck": 0}, edges=["psychonaut"])
    fight = given("@ K .", boss=seer, K=creature("knight", wild_card=wild_card))
    fight.call(lambda table: foresee(table, "@")).do(Attack("@", "K"), [2, 2])
    assert (choose(seen(fight)) == Maneuver("@", "second-sight")) == regrets


def test_a_seer_does_not_regret_staggering_himself():
    seer = custom(edges=["psychonaut"])
    fight = given("@ s . . . . t", boss=seer, ruleset="swift")
    fight.call(lambda table: foresee(table, "@"))
    fight.do(Attack("@", "s", styles=("all-out",)), [11, 2, 5, 5, ...])
    assert fight["@"].rattled
    assert next_step(seen(fight), [fight["@"]]) != Maneuver("@", "second-sight")


def quick(karma, **figure):
    return custom({"luck": karma, **figure}, edges=["quick"], temperament="brute")


@pytest.mark.parametrize(("karma", "spends"), [(5, True), (1, False)])
def test_spare_karma_buys_a_recovery_and_the_last_does_not(karma, spends):
    fight = given("@ K .", boss=quick(karma), ruleset="swift")
    fight.call(lambda table: stagger(table, "@"))
    assert (choose(seen(fight)) == Maneuver("@", "quick-recover")) == spends


@pytest.mark.parametrize(("karma", "first"), [(5, Maneuver("@", "quicken")), (1, Run("@"))])
def test_spare_karma_makes_a_running_charge_free(karma, first):
    fight = given("@ . . s", boss=quick(karma, effort=Effort(moved=6)), ruleset="swift")
    assert choose(seen(fight)) == first
    if first != Run("@"):
        assert choose(seen(fight.do(first))) == Run("@")
