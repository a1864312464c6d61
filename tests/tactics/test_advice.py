"""What the cunning player does to make the most of a turn, and the reasons that it gives."""

import pytest

from goblinhorde.core.text import percent
from goblinhorde.model.commands import Answer, Attack, EndTurn, Maneuver
from goblinhorde.model.events import SightChanged
from goblinhorde.model.figure import Condition
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import fold
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.tactics.advice import advice
from tests.support.drawn import creature, custom, given
from tests.support.savage_words import assert_no_savage_words
from tests.tactics.watching import intends, natured, only, play_turn, seen


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ruleset_names())
@pytest.mark.parametrize("scenario", ["cave-mouth", "travelling-circus"])
def test_advice_is_what_the_computer_does_and_has_a_line_of_reason(ruleset, scenario):
    content = shipped_content()
    session = GameSetup(content, seed="why", ruleset=ruleset).skirmish(content.scenarios[scenario])
    reasons = set()
    while side := side_to_move(session.game):
        advised = advice(view(session.game, side))
        assert advised.command == session.computer_move().command
        reasons.add(advised.reason)
    assert len(reasons) > 10
    assert not [one for one in reasons if not one.endswith(".") or len(one) > 78]
    if ruleset != "savage":
        assert_no_savage_words(reasons)


def test_a_wild_attack_is_advised_with_both_sets_of_odds():
    fight = given("@ s .")
    advised = advice(seen(fight))
    wild, plain = (
        percent(fight.forecast(one).chances[-1][1]) for one in (advised.command, Attack("@", "s"))
    )
    assert advised.command.styles == ("wild",)
    assert advised.reason == f"{wild} to wound s, up from {plain}: worth the lowered guard."


def test_the_guard_is_kept_up_against_heavy_blows_and_dropped_against_light_ones():
    def styles(strength, weapon):
        foe = custom(attributes={"strength": strength, "vigor": "d10"}, gear=[weapon])
        plated = custom(gear=["hatchet", "plate-armor"], skills={"fighting": "d8"})
        fight = given("s @ t\n. u .", boss=plated, s=foe, t=foe, u=foe)
        return [one.styles for one in only(Attack, intends(fight, "@"))]

    assert ("wild",) in styles("d4", "shiv")
    assert ("wild",) not in styles("d12", "war-axe")


def test_a_move_says_how_many_are_ganging_up():
    fight = given(". . . g\n@ . . s\n. . . h")
    assert advice(seen(fight), ["@"]).reason == "It gangs up on s with 2 friends."


def test_a_high_parry_is_tricked_with_the_help_of_a_knick_knack():
    fencer = custom(attributes={"agility": "d4"}, skills={"fighting": "d12+8"})
    fight = given(". g .\n@ s h\n. i .", s=fencer, boss=custom(attributes={"agility": "d12"}))
    assert advice(seen(fight), ["@"]).command == Maneuver("@", "dangle")
    advised = advice(seen(fight.do(Maneuver("@", "dangle"))), ["@"])
    assert advised.command == Maneuver("@", "agility-trick", "s")
    assert percent(fight.forecast(advised.command).chances[0][1]) in advised.reason


def test_one_who_cannot_miss_takes_two_actions_and_opens_with_the_ploy():
    master = custom(skills={"fighting": "d12+4", "taunt": "d12+2"}, gear=["war-axe"])
    fight = given("@ s t\n. u .", boss=master)
    declared, ploy = play_turn(fight)[:2]
    assert declared.kind.endswith("-actions") and isinstance(ploy, Maneuver)


def test_a_long_shot_is_aimed_and_an_easy_one_is_not():
    def deed(shooting):
        archer = natured(gear=["bow"], skills={"shooting": shooting}, distance=12)
        return intends(given("x" + " ." * 10 + " % @", **archer), "x")[-1]

    assert deed("d6") == Maneuver("x", "aim", "@")
    assert isinstance(deed("d12"), Attack)


def test_an_archer_ducks_after_shooting_only_if_somebody_can_shoot_back():
    def ducks(gear):
        drawing = "a" + " ." * 11 + " @"
        fight = given(drawing, a=creature("archer"), boss=custom(gear=gear), turn="a")
        fight.do(Attack("a", "@", "bow"), dice=[2])
        return advice(seen(fight)).command

    assert (ducks(["bow"]), ducks(["hatchet"])) == (Maneuver("a", "drop-prone"), EndTurn())


def test_a_power_is_let_lapse_once_there_is_nobody_to_use_it_on():
    def lapses(gap):
        warded = Condition("armor", "Armor", last_round=2, caster="w", kept_up=True)
        fight = given(
            "w" + " ." * gap + " # @", w=creature("wizard", conditions=(warded,)), turn="w"
        )
        fight.game = fold(fight.game, [SightChanged(spotted=("@",))])
        return Maneuver("w", "lapse") in intends(fight, "w")

    assert lapses(30) and not lapses(3)


def test_luck_is_spent_on_a_wound_and_not_on_a_long_shot():
    fight = given("@ . . . K").hurt("@", 9, attacker="K")
    soak = advice(seen(fight))
    assert soak.command == Answer("soak") and soak.reason.endswith("worth one of 3 Bennies.")
    fight = given("@ K .", boss=custom(skills={"fighting": "d4"})).do(Attack("@", "K"), dice=[1, 2])
    keep = advice(seen(fight))
    assert keep.command == Answer("keep") and "not worth one of 3 Bennies" in keep.reason


@pytest.mark.parametrize(
    ("drawing", "choice", "reason"),
    [("@ s .", "rush", "the first blow"), ("@" + " ." * 20 + " s", "stay", "would gain less")],
)
def test_the_advice_on_rushing_says_what_is_at_stake(drawing, choice, reason):
    frail = {"agility": "d12", "strength": "d12"}
    boss, foe = custom({"wounds": 2}, attributes=frail), custom(attributes=frail)
    fight = given(drawing, boss=boss, s=foe, ruleset="swift").run(OfferRush("@"))
    advised = advice(seen(fight))
    assert advised.command == Answer(choice) and reason in advised.reason
