"""What is told between scenes: upshots, loot, newcomers and verdicts."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Answer, BeginSaga, Note
from goblinhorde.model.figure import Condition
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.narration.grammar import subtitled
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.rules.reducers import fold
from tests.narration.telling import Told
from tests.support.drawn import given
from tests.support.small_sagas import War, episode, in_camp, small_war
from tests.support.staged import able, hazard, playing

PASS = [5, 5]


def told_after(*upshots, dice=(), ends=None, **setup):
    """The lines that follow a hazard which brings these."""
    ending = {"ends": ends} if ends else {}
    act = hazard(success={"upshots": [*upshots], **ending}, failure=ending)
    return Told(playing(act, **setup)).do(Answer("way-0"), [*PASS, *dice]).texts[1:]


def told_of(game, command, *events):
    chronicle = RunningStory()
    chronicle.add(Record(1, "player", command, events), game, fold(game, events))
    return chronicle.beats


@pytest.mark.parametrize(
    ("upshot", "line"),
    [
        ("thin-foes", "There will be two foes fewer in the next fight."),
        ("surprise", "The goblins will have surprise on their side in the next fight."),
        ("gain-luck", "Good luck! Boss earns two Bennies."),
        ("gain-knick-knack", "Boss pockets two knick-knacks."),
    ],
)
def test_an_upshot_that_comes_twice_is_told_once(upshot, line):
    assert told_after(upshot, upshot) == [line]


def test_an_upshot_for_several_bosses_is_told_once():
    lines = told_after("gain-luck", others=[able(), able()])
    assert lines == ["Good luck! Boss, Second and Third earn a Benny."]


def test_loot_is_told_as_what_was_found():
    lines = told_after("loot", dice=[6, 2, 2], loot=["net"])
    assert lines == ["Boss rummages for loot, and turns up a knick-knack and a net."]


def test_a_verdict_is_headed_as_one_even_after_spoils():
    lines = told_after("gain-luck", ends="won", patron="Chief Bignose", won="Good.")
    assert lines[1:3] == ["Chief Bignose's verdict", "Good."]


def test_paragraphs_are_prose_and_a_line_is_not():
    game = playing(hazard()).game
    beats = told_of(game, Note(""), ev.Narrated("A line."), ev.Narrated("One.\n\nTwo."))
    assert [beat.prose for beat in beats] == [False, True, True]


def test_a_remark_that_spells_out_an_affliction_is_not_echoed():
    remark = "Snik has been keeping ants in the armor. That is -1."
    ants = ev.ConditionGained("@", Condition("ants", "Ants in the armor"))
    (beat,) = told_of(given("@ g . s").game, Note(""), ev.Remarked("g", remark), ants)
    assert beat.text == remark and "Ants in the armor" in beat.details[0]


def test_nobody_sets_out_before_a_saga_has_anywhere_to_go():
    war = War(small_war(episode()))
    before = Game(seed="test", ruleset="savage", content=war.game.content)
    beats = told_of(before, BeginSaga("war", ("grubnik",)), *war.events)
    assert beats[-1].text == "Grubnik Earbiter and four goblins await orders."


def test_a_new_boss_is_announced_once():
    told = Told(in_camp().having(renown=99)).do(Answer("boss"))
    told.do(Answer(told.fight.choices[0]))
    name = told.fight[told.fight.game.party.bosses[-1]].name
    assert [line for line in told.texts if name in line] == told.texts[-1:]
    assert told.texts[-1].startswith(f"{name} joins the party")


@pytest.mark.parametrize(
    ("title", "heading"), [("The Egg", "The Egg: Guard it"), ("Mummy?", "Mummy? Guard it")]
)
def test_a_title_with_its_own_mark_takes_no_colon(title, heading):
    assert subtitled(title, "Guard it") == heading
