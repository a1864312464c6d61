"""Hazards, parleys and interludes."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer
from goblinhorde.model.options import Options
from goblinhorde.model.scene_kinds.interlude import TaleTold
from tests.support.staged import able, hazard, parley, playing, setting_out

SUCCESS, FAILURE, RAISE = [4, 2], [2, 2], [6, 2, 2]
TALES = [
    {"suit": "hearts", "name": "Mother", "text": "{name} misses {his} mother."},
    {"suit": "clubs", "name": "Soup", "text": "It was the last of the soup."},
]
FIRESIDE = {"kind": "interlude", "tales": TALES}


def test_an_approach_has_a_prize_and_a_price():
    ditch = hazard(prize=["surprise"], price=["tired", "alert"])
    text = "Earns surprise in the next fight. Risks Fatigue and alerted foes."
    assert playing(ditch).option("way-0").text == text
    passed, failed = (playing(ditch).answer("way-0", faces) for faces in (SUCCESS, FAILURE))
    assert (passed.ending, passed.game.current_adventure.omens) == ("won", ("surprise",))
    assert (failed.ending, failed.game.current_adventure.omens) == ("lost", ("alert",))
    assert failed.told(ev.Fatigued)[0] == ev.Fatigued("boss", 1)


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


def test_a_listener_has_likes_wits_and_a_memory():
    shrewd = able(attributes={"smarts": "d8"})
    raid = playing(parley(likes="taunt", hates="intimidation"), rival=shrewd)
    assert [raid.bonus(line) for line in ("flatter", "lie", "threaten", "mock")] == [0, -1, -2, 1]
    assert raid.answer("flatter", SUCCESS).bonus("flatter") == -1


def test_a_margin_of_three_is_a_deal():
    def talk(last):
        raid = playing(parley()).answer("flatter", SUCCESS).answer("mock", SUCCESS)
        return raid.answer("threaten", last).ending

    assert (talk(SUCCESS), talk(FAILURE)) == ("won", "lost")


def test_a_margin_of_five_is_a_bargain_at_once():
    raid = playing(parley(bargain=["gain-luck"])).answer("lie", RAISE).answer("mock", RAISE)
    assert (raid.ending, raid.boss.luck) == ("won", 1)


def test_a_lie_that_fails_loses_ground_and_a_hopeless_parley_ends():
    raid = playing(parley()).answer("lie", FAILURE)
    assert raid.score[0] == -1
    assert raid.answer("mock", FAILURE).ending == "lost"


def test_the_last_exchange_offers_only_what_could_make_a_deal():
    raid = playing(parley(), boss=able({"knick_knacks": 0}))
    assert raid.answer("mock", FAILURE).answer("flatter", FAILURE).choices == ["lie"]


def test_with_a_deal_in_hand_the_best_line_is_the_safe_one_likeliest_to_make_a_bargain():
    raid = playing(parley(likes="intimidation", hates="taunt"), boss=able({"knick_knacks": 0}))
    raid.answer("lie", SUCCESS).answer("flatter", SUCCESS)
    best = max(reversed(raid.prompt.choices), key=lambda choice: choice.gain)
    assert (raid.score[0], best.id) == (3, "threaten")


def test_a_knick_knack_sweetens_one_pitch():
    raid = playing(parley(), boss=able({"knick_knacks": 1})).answer("dangle::boss")
    assert (raid.bonus("flatter"), raid.boss.knick_knacks) == (2, 0)
    assert raid.answer("mock", SUCCESS).bonus("flatter") == 0


def test_charisma_counts_for_persuasion_alone():
    raid = playing(parley(), boss=able(hindrances={"ugly": "minor"}))
    assert (raid.bonus("flatter"), raid.bonus("threaten")) == (-2, 0)


@pytest.mark.parametrize(("card", "tales"), [("5H", 1), ("5S", 0), ("RJ", 2)])
def test_the_card_sets_the_tale(card, tales):
    assert len(playing(FIRESIDE, deal=[card]).choices) == tales + 1


def test_the_boss_with_least_luck_tells_it_for_a_benny():
    raid = playing(FIRESIDE, deal=["5H"], boss=able({"luck": 2}), others=[able(pronoun="she")])
    raid.answer("tale-0")
    assert raid.told(TaleTold) == [TaleTold("second", "Second misses her mother.")]
    assert (raid.boss.luck, raid["second"].luck) == (2, 1)


def test_a_tale_of_your_own_is_kept_as_typed():
    raid = playing(FIRESIDE)
    assert "control character" in raid.refusal(Answer("own", "\x1b[2J"))
    assert raid.do(Answer("own", "{name} [/]")).told(TaleTold)[0].tale == "{name} [/]"
