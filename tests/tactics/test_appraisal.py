"""A rehearsal copes with whatever the real rules do on the way."""

from attrs import evolve

from goblinhorde.core.work import finish
from goblinhorde.model.commands import Answer, DoStunt, EndTurn, Maneuver
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.estimate import as_chance, log_odds
from goblinhorde.tactics.rehearsal import dull_dice
from goblinhorde.tactics.search.appraisal import Appraisal, appraising
from tests.rules.swift.fights import next_round
from tests.support import staged
from tests.support.drawn import given, skirmish


def test_a_hold_that_ends_the_round_is_followed_as_reinforcements_arrive():
    forces = [{"creature": "soldier", "at": "a"}, {"creature": "soldier", "at": "b", "round": 2}]
    fight = skirmish("@ . . . . . a . . b", forces, deal=["KS", "2C"]).end_turn()
    seen, hold = view(fight.game, "goblins"), Maneuver("boss", "hold")
    assert resolve(seen, hold, dull_dice)[1].battle.units.keys() > seen.battle.units.keys()
    assert 0.001 < as_chance(finish(appraising(seen, [hold]))) < 0.999


def test_a_hidden_foe_who_has_yet_to_say_whether_he_rushes_is_left_out():
    watched, alone = (
        view(next_round(given(drawing, ruleset="swift")).game, "goblins")
        for drawing in ("@ s . # K", "@ s . # .")
    )
    assert any(isinstance(step, Question) and step.who == "K" for step in watched.steps)
    assert finish(appraising(watched, [Answer("rush")])) == finish(
        appraising(alone, [Answer("rush")])
    )


def test_a_hold_that_ends_an_adventures_battle_is_not_followed_into_the_next_scene():
    held = staged.battle(objective={"kind": "hold", "count": 1}, map="@ * . . . . . r")
    raid = staged.playing(held, staged.hazard(), deal=["2C", "KS"]).end_turn()
    assert (
        as_chance(finish(appraising(view(raid.game, "goblins"), [Maneuver("boss", "hold")]))) > 0.99
    )


def test_a_blessing_that_needs_no_dice_is_counted_once():
    fight = given("g 1" + " ." * 30 + " s", legend={"1": "grog-barrel"}, turn="g")
    swig = DoStunt("g", fight.cell(1, 0))
    rehearsed = finish(Appraisal(view(fight.game, "goblins"), [swig, EndTurn()]).own_turn())
    assert fight.do(swig)["g"].has("roaring-drunk")
    assert rehearsed == log_odds(evolve(view(fight.game, "goblins"), steps=()))
