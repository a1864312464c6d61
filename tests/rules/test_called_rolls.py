"""Invoking a Hindrance on a roll that the boss did not choose to make."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Invoke, Maneuver
from goblinhorde.model.options import Options
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.tactics.valuation import best_choice
from tests.support.drawn import custom, given
from tests.support.staged import able, after, hazard, playing

RULESETS = pytest.mark.parametrize("ruleset", ["savage", "swift"])
TOUCHY = {"thin-skinned": "minor"}


def frightened(luck=3, **setup):
    boss = custom({"luck": luck}, hindrances={"yellow": "major"})
    return fright(given("@ . s", boss=boss, **setup))


def fright(fight):
    return fight.attempt(fight.check("@", "spirit", "fear"))


@RULESETS
def test_the_odds_are_shown_either_way_and_the_roll_is_the_one_shown(ruleset):
    fight = frightened(ruleset=ruleset)
    invoke, plain = fight.prompt.choices
    assert "roll against fear is called for" in fight.prompt.text
    assert invoke.chances[0][1] < plain.chances[0][1]
    fight.answer(invoke.id, deal=["5H"])
    assert (fight.rolls[0].check, fight["@"].luck) == (invoke.check, 4)
    assert "reroll" not in fight.choices


@pytest.mark.parametrize(("upshot", "purpose"), [("loot", "find loot"), ("pedlar", "haggle")])
def test_loot_and_barter_wait_for_an_invocation(upshot, purpose):
    boss = able({"knick_knacks": 2}, hindrances={"poor-taste": "minor"})
    raid = after(upshot, boss=boss, wares=["net"])
    assert purpose in raid.prompt.text
    assert raid.answer("invoke:poor-taste:boss", [5, 5], ["5H"]).boss.luck == 1


def test_resisting_a_taunt_can_be_spoiled():
    fight = given("@ . s", boss=custom(hindrances=TOUCHY), turn="s", s=able())
    fight.do(Maneuver("s", "taunt", "@"), dice=[4]).answer("invoke:thin-skinned:@", [5, 5], ["5H"])
    assert fight.told(ev.ContestSettled) == [ev.ContestSettled("s", "@", 1)]


def test_a_swift_flaw_does_not_help_a_foe_whose_roll_it_is():
    def chances(*commands):
        fight = given("@ s .", boss=custom(hindrances={"greedy": "minor"}), ruleset="swift")
        for command in commands:
            fight.do(command)
        checks = rules_of(fight.game).checks
        return checks.odds(fight.game, fight.check("s", "agility"), fight.check("@", "agility"))

    assert chances(Invoke("@", "greedy")) == chances()


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        (Options(luck_prompts="always"), [True, True]),
        (Options(luck_prompts="failures"), [True, False]),
        (Options(luck_prompts="harm"), [False, False]),
        (Options(hindrance_cards=True), [False, False]),
    ],
)
def test_the_benny_setting_decides_how_often_it_is_asked(options, asked):
    fight, seen = frightened(luck=0, options=options), []
    for _ in asked:
        seen.append("roll" in fight.choices)
        fright(fight.answer("roll") if seen[-1] else fight)
    assert seen == asked


def test_a_refusal_stands_only_for_that_kind_of_roll():
    fight = frightened(luck=0).answer("roll")
    assert "roll" in fight.attempt(fight.check("@", "spirit", "recover")).choices


@RULESETS
def test_a_roll_that_was_chosen_is_not_asked_about(ruleset):
    greedy = able(hindrances={"greedy": "minor"})
    assert given("@ s .", boss=greedy, ruleset=ruleset).do(Attack("@", "s")).rolls
    raid = playing(hazard(), boss=greedy, ruleset=ruleset)
    assert "invoke:greedy:boss" in raid.choices
    assert raid.answer("way-0").rolls


@pytest.mark.parametrize(
    ("luck", "tag", "answer"),
    [(0, "loot", "invoke:greedy:@"), (3, "loot", "roll"), (0, "dive", "roll")],
)
def test_the_computer_invokes_when_it_is_short_and_has_little_to_lose(luck, tag, answer):
    boss = able({"luck": luck}, hindrances={"greedy": "minor"}, skills={"notice": "d10"})
    fight = given("@ . s", boss=boss)
    fight.attempt(fight.check("@", "notice", tag))
    assert best_choice(fight.game, fight["@"], fight.prompt).id == answer


def test_thin_skinned_lasts_until_the_recovery_roll_that_it_promises():
    fight = given("@ . . s", boss=custom({"conditions": (SHAKEN,)}, hindrances=TOUCHY))
    fight.do(Invoke("@", "thin-skinned")).end_turn()
    fight.end_turn(dice=[5, 5], deal=["AS", "2C", "5H"])
    assert (fight.rolls[0].total, fight["@"].luck, fight["@"].rattled) == (3, 4, True)
