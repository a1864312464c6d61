"""Hazards: one roll, by one of several approaches."""

from goblinhorde.model import events as ev
from goblinhorde.model.options import Options
from tests.support.staged import LAST, able, hazard, playing, setting_out

SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]


def test_an_approach_has_a_prize_and_a_price():
    ditch = hazard(prize=["surprise"], price=["tired", "alert"])
    text = "Earns surprise in the next fight. Risks Fatigue and alerted foes."
    assert playing(ditch).option("way-0").text == text
    passed, failed = (playing(ditch).answer("way-0", faces) for faces in (SUCCESS, FAILURE))
    assert (passed.ending, passed.game.current_adventure.omens) == ("won", ("surprise",))
    assert (failed.ending, failed.game.current_adventure.omens) == ("lost", ("alert",))
    assert failed.told(ev.Fatigued)[0] == ev.Fatigued("boss", 1)


def test_a_raise_earns_a_benny_as_the_question_promises():
    assert playing(hazard()).prompt.text == "How to get past? A raise also earns a Benny."
    lucks = [playing(hazard()).answer("way-0", faces).boss.luck for faces in (SUCCESS, RAISE)]
    assert lucks == [0, 1]


def test_a_raise_in_the_last_scene_earns_loot():
    raid = playing(hazard(**LAST))
    assert raid.prompt.text.endswith("also earns loot.")
    assert "loot" in raid.answer("way-0", [*RAISE, *FAILURE]).rolls[-1].check.tags


def test_the_odds_on_the_road_allow_for_the_light_ahead():
    raid = setting_out(hazard(light="glare"), boss=able(hindrances={"light-sensitive": "minor"}))
    promised = raid.chance("one", "at best")
    assert raid.onward().chance("way-0", "success") == promised < 0.75


def test_a_benny_rerolls_a_hazard():
    raid = playing(hazard(), boss=able({"luck": 1})).answer("way-0", FAILURE)
    assert raid.answer("reroll", SUCCESS).ending == "won"


def test_a_boss_who_invokes_makes_the_roll():
    raid = playing(hazard(), boss=able(hindrances={"greedy": "minor"}), others=[able()])
    raid.answer("invoke:greedy:boss").answer("way-0", RAISE, ["5H"])
    assert (raid.rolls[0].check.actor, raid.rolls[0].total, raid.boss.luck) == ("boss", 6, 1)


def test_a_hindrance_card_pays_for_a_failure_in_place_of_invoking():
    greedy = able(hindrances={"greedy": "minor"})
    raid = playing(hazard(), boss=greedy, options=Options(hindrance_cards=True))
    assert raid.choices == ["way-0"]
    assert raid.answer("way-0", FAILURE).boss.luck == 1
