"""The foes' intentions, and danger."""

import pytest
from attrs import evolve

from goblinhorde.model.commands import Attack, Maneuver, Move
from goblinhorde.model.figure import BOUND, HIDDEN, Condition
from goblinhorde.presenter.battle.foresight import foreseeing, with_danger
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.special_maneuvers import foresee
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.danger import danger
from goblinhorde.tactics.intentions import intentions
from goblinhorde.tactics.outlook import turns_ahead
from tests.support.drawn import creature, custom, given

both_rulesets = pytest.mark.parametrize("ruleset", ["savage", "swift"])
TIED_UP = Condition(BOUND, "Bound")
WILD = {"savage": ("wild",), "swift": ("all-out",)}


def ahead(fight, *commands, gang=()):
    return list(turns_ahead(view(fight.game, "goblins"), commands, gang))


def danger_after(fight, *commands, gang=()):
    return danger(ahead(fight, *commands, gang=gang), "@")


def what_is_shown(fight):
    turns = ahead(fight)
    meant = {id: (one.path, one.target) for id, one in intentions(turns).items()}
    return meant, danger(turns, "@")


@both_rulesets
def test_a_foe_in_reach_will_charge_with_the_odds_that_it_will_then_have(ruleset):
    fight = given("@ . . . s", ruleset=ruleset)
    meant = intentions(ahead(fight))["s"]
    assert (meant.target, meant.path[-1]) == ("@", fight.cell(1, 0))
    fight.end_turn()
    fight.do(Move("s", meant.path[-1]))
    assert fight.forecast(meant.deed.command).chances == meant.deed.forecast.chances


@both_rulesets
def test_the_foes_plan_is_for_where_the_move_would_end(ruleset):
    fight = given("@ . . . . . . . . . . . . . . . . s", ruleset=ruleset)
    closer = Move("@", fight.cell(6, 0))
    near = given(". . . . . . @ . . . . . s", ruleset=ruleset)
    away = Move("@", near.cell(0, 0))
    assert danger_after(fight) == 0
    assert intentions(ahead(fight, closer))["s"].path != intentions(ahead(fight))["s"].path
    assert danger_after(near, away) < danger_after(near)


@both_rulesets
def test_a_wild_attack_has_a_price(ruleset):
    fight = given(". t @ s", ruleset=ruleset, s=creature("soldier", conditions=(TIED_UP,)))
    plain = Attack("@", "s", "hatchet")
    assert danger_after(fight, evolve(plain, styles=WILD[ruleset])) > danger_after(fight, plain)


def test_defending_lowers_the_danger():
    fight = given(". @ s")
    assert danger_after(fight, Maneuver("@", "defend")) < danger_after(fight)


def test_walking_away_costs_the_free_attack():
    fight = given(". . . . . . @ s")
    leaving = ahead(fight, Move("@", fight.cell(0, 0)))
    assert danger(leaving[:1], "@") > 0 == danger(ahead(fight)[:1], "@")


def test_a_foe_whom_the_gang_is_about_to_mob_is_less_to_be_feared():
    fight = given(
        """
        @ s g
        . h i
        """
    )
    assert danger_after(fight, gang="ghi") < danger_after(fight) / 2


def test_a_foe_who_has_had_its_turn_is_less_dangerous_than_one_who_is_due():
    due = given(". @ s")
    done = given(". @ s", turn="s")
    done.end_turn()
    assert 0 < danger_after(done) < danger_after(due)


@both_rulesets
def test_neither_changes_with_the_seed(ruleset):
    first, *others = (given("@ g . . s K", ruleset=ruleset, seed=seed) for seed in "abc")
    meant, risk = what_is_shown(first)
    assert risk > 0
    assert [what_is_shown(one) for one in others] == [(meant, risk)] * 2


@both_rulesets
def test_neither_changes_with_a_hidden_figure(ruleset):
    lurker = creature("knight", conditions=(Condition(HIDDEN, "Hidden"),))
    alone = given(". . . @ . . s", ruleset=ruleset)
    watched = given("K . . @ . . s", ruleset=ruleset, K=lurker)
    in_the_open = given("K . . @ . . s", ruleset=ruleset)
    assert what_is_shown(watched) == what_is_shown(alone) != what_is_shown(in_the_open)


@both_rulesets
def test_waking_from_a_vision_can_be_pointed_at_and_has_no_danger(ruleset):
    fight = given("@ . . s", ruleset=ruleset, boss=custom(edges=["psychonaut"]))
    fight.call(lambda table: foresee(table, "@")).do(Move("@", fight.cell(1, 0)))
    seen, waking = view(fight.game, "goblins"), (Maneuver("@", "second-sight"),)
    assert list(foreseeing(seen, waking))[-1]
    assert with_danger(seen, Intent(title="Wake", commands=waking), "@").danger is None
