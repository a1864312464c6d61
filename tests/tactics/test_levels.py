"""The three levels, under both rulesets."""

import pytest

from goblinhorde.generation.custom_battles import open_field
from goblinhorde.model.commands import Answer, Attack, Move
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.ruleset import rules_of, ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.levels import LEVELS
from goblinhorde.tactics.plain_player import choose_plainly
from tests.support.drawn import creature, custom, given
from tests.tactics.rivals import reckless
from tests.tactics.watching import play_turn, seen

CONTENT = shipped_content()
PLAYERS = LEVELS | {"reckless": reckless}
pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())


def duel(ruleset, goblins, foes, seed):
    force = [(3, "soldier")]
    field = open_field(CONTENT, force, force)
    session = GameSetup(CONTENT, seed=seed, ruleset=ruleset).skirmish(field)
    return session, list(session.play_out(PLAYERS[goblins], PLAYERS[foes]))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_the_same_fight_from_the_same_seed(ruleset, level):
    (_, first), (_, second) = (duel(ruleset, level, "plain", "twice") for _ in range(2))
    assert first == second


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("cunning", "plain"), ("plain", "random")])
def test_each_level_beats_the_one_below(ruleset, better, worse):
    won = sum(duel(ruleset, better, worse, f"a{n}")[0].game.outcome == "won" for n in range(4))
    won += sum(duel(ruleset, worse, better, f"b{n}")[0].game.outcome == "lost" for n in range(4))
    assert won >= 6


def test_two_cunning_sides_do_not_wait_for_each_other(ruleset):
    assert all(
        duel(ruleset, "cunning", "cunning", seed)[0].game.battle.round < 12 for seed in "abc"
    )


def test_plain_goes_to_the_nearest_foe_and_attacks(ruleset):
    fight = given("g . . . . s . . @", turn="s", ruleset=ruleset)
    assert choose_plainly(seen(fight)) == Move("s", fight.cell(7, 0))
    fight.do(choose_plainly(seen(fight)))
    assert choose_plainly(seen(fight)) == Attack("s", "@", "short-sword")


def test_plain_uses_its_best_weapon_and_shoots_without_closing(ruleset):
    armed = custom(gear=["shiv", "war-axe"], attributes={"strength": "d10"})
    assert (
        choose_plainly(seen(given("s @ .", s=armed, turn="s", ruleset=ruleset))).weapon == "war-axe"
    )
    fight = given("a . . . . . @", a=creature("archer"), turn="a", ruleset=ruleset)
    assert choose_plainly(seen(fight)) == Attack("a", "@", "bow")


def test_plain_runs_at_a_distant_foe(ruleset):
    fight = given("s" + " ." * 25 + " @", turn="s", ruleset=ruleset)
    assert [step.tag for step in play_turn(fight, choose_plainly)] == ["move", "run", "move"]


def test_plain_spends_luck_on_a_miss(ruleset):
    fight = given("@ K .", ruleset=ruleset)
    fight.do(choose_plainly(seen(fight)), dice=[1, 2])
    assert choose_plainly(seen(fight)) == Answer("reroll")


def test_the_reckless_player_always_drops_its_guard(ruleset):
    fight = given("g s @ .", turn="s", ruleset=ruleset)
    assert reckless(seen(fight)).styles == rules_of(fight.game).actions.reckless_styles != ()


def test_the_reckless_player_drops_its_guard_in_a_whole_fight(ruleset):
    session, records = duel(ruleset, "reckless", "reckless", "whole")
    first = next(record.command for record in records if isinstance(record.command, Attack))
    assert first.styles == rules_of(session.game).actions.reckless_styles
