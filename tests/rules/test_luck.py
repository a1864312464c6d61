"""Bennies, invoking a Hindrance, and Hindrance cards."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Attack, Bombard, Invoke, Maneuver
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from tests.support.drawn import creature, custom, entry, given

SWING = Attack("@", "K")
VAGUE = entry("hindrances", "vague", severity="minor", spoils=["attack"], lines=["{name} muses."])


def vague(drawing="@ K .", **options):
    boss, extra = custom(hindrances={"vague": "minor"}), Content(hindrances={"vague": VAGUE})
    return given(drawing, boss=boss, extra=extra, options=Options(**options))


def test_a_benny_rerolls_even_a_critical_failure_as_often_as_it_is_paid():
    fight = given("@ K .").do(SWING, dice=[1, 1])
    assert "critical failure" in fight.prompt.text
    for _ in range(3):
        fight.answer("reroll", dice=[2, 2])
    assert (fight["@"].luck, fight.choices, fight.told(ev.Mishapped)) == (0, [], [])


@pytest.mark.parametrize(
    ("setting", "face", "asked"),
    [("always", 7, True), ("failures", 7, False), ("failures", 2, True), ("harm", 2, False)],
)
def test_a_setting_decides_how_often_a_reroll_is_offered(setting, face, asked):
    boss = custom(skills={"fighting": "d8"})
    fight = given("@ K .", boss=boss, options=Options(luck_prompts=setting))
    assert ("reroll" in fight.do(SWING, dice=[face, 1, ...]).choices) == asked


@pytest.mark.parametrize(("edges", "choices"), [([], []), (["natural-leader"], ["soak", "take"])])
def test_a_boss_needs_an_edge_to_spend_bennies_on_the_gang(edges, choices):
    assert given("@ g . s", boss=custom(edges=edges)).hurt("g", 8).choices == choices


def test_a_foe_spends_its_own_bennies_before_the_pool():
    fight = given("@ . K", K=creature("knight", wild_card=True, luck=1), foe_luck=1)
    left = []
    for _ in range(2):
        fight.hurt("K", 13).answer("soak", dice=[5, 1])
        left.append((fight["K"].luck, fight.game.battle.foe_luck))
    assert left == [(0, 1), (0, 0)]


def test_a_hindrance_is_invoked_once_and_only_on_a_roll_that_it_fits():
    fight = vague().do(Invoke("@", "vague"))
    assert fight.modifiers(Maneuver("@", "agility-trick", "K")) == {}
    assert "One invocation a roll" in fight.refusal(Invoke("@", "vague"))
    fight.do(SWING, dice=[5, 1], deal=["5H"])
    assert fight.told(ev.HindranceInvoked) == [ev.HindranceInvoked("@", "vague", "@ muses.", "5H")]
    assert (fight.rolls[0].total, fight["@"].luck, fight.choices) == (3, 4, [])
    assert "no such Hindrance left" in fight.refusal(Invoke("@", "vague"))


def test_an_invocation_that_meets_no_roll_costs_and_earns_nothing():
    fight = vague().do(Invoke("@", "vague")).finish_round(["AS", "2C"])
    assert (fight["@"].luck, fight["@"].conditions, fight["@"].spent) == (3, (), ())


@pytest.mark.parametrize(("card", "total", "botched"), [("2C", 1, True), ("BJ", 3, False)])
def test_clubs_are_worse_and_a_joker_is_not_clubs(card, total, botched):
    roll = vague().do(Invoke("@", "vague")).do(SWING, dice=[5, 1, ...], deal=[card]).rolls[0]
    assert (roll.total, roll.botched) == (total, botched)


def test_nothing_is_invoked_with_nothing_at_stake():
    assert "nothing at stake" in vague("@ . # K").refusal(Invoke("@", "vague"))


def test_a_hindrance_card_is_traded_in_on_the_first_failure_that_it_explains():
    fight = vague(hindrance_cards=True)
    assert "in place of invoking" in fight.refusal(Invoke("@", "vague"))
    assert fight.do(SWING, dice=[2, 2]).answer("keep")["@"].luck == 4
    fight.finish_round(["AS", "2C"])
    assert fight.do(SWING, dice=[2, 2]).answer("keep")["@"].luck == 4


def test_a_reroll_that_was_not_asked_for_says_what_it_is_for():
    fight = given("@ . s", turn="s", s=custom(gear=["fire-bottle"], skills={"throwing": "d6"}))
    fight.do(Bombard("s", fight["@"].cell, "fire-bottle"), dice=[5, 2, 3])
    assert fight.prompt.text == (
        "Fire bottle, from s. @'s Agility roll to dive clear fails: 1 against 4."
    )
