"""Drills, by keys, from the title screen. The three are a deed, an order and an answer."""

from contextlib import asynccontextmanager

import pytest

from goblinhorde.model import commands as cmd
from goblinhorde.model.topics import COMPUTER, TOPICS
from goblinhorde.play.analysis import Judgement
from goblinhorde.presenter.drills import attempt
from goblinhorde.presenter.drills.course import Course
from goblinhorde.storage import folders
from goblinhorde.storage.drill_progress import read_progress
from tests.support.blunders import blundered_save, marking, searched
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


@asynccontextmanager
async def drilling(**settings):
    with marking():
        async with playing(**settings) as player:
            await player.pick("Drills")
            yield player


@pytest.fixture
def judged(monkeypatch):
    """The choices that were put to the judge, who finds that each costs 3 points."""
    choices = []

    def judging(view, commands, against):
        choices.append(commands)
        yield
        return Judgement(cost=0.03, better=against, played_words="A whim", better_words="", why="")

    monkeypatch.setattr(attempt, "judging", judging)
    return choices


@in_event_loop
async def test_with_no_saves_or_no_mistakes_it_says_so():
    async with drilling() as player:
        assert "Fight a battle" in player.text
        blundered_save(by="computer")
        blundered_save(ironman=True)
        await player.press("enter", "escape")
        await player.pick("Drills")
        assert "you hid them" in player.text and "1 Ironman game" in player.text


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@in_event_loop
async def test_a_move_is_judged_and_not_played_and_a_near_miss_retires_it(ruleset, judged):
    path = blundered_save(ruleset)
    saved = path.read_bytes()
    async with drilling() as player:
        assert "3 to do, 0 retired" in player.text
        await player.press("enter")
        screen = player.screen
        game, boss = player.game, screen.controller.boss
        assert screen.controller.cursor == boss.cell and "Grub thinks" not in player.text
        await player.press("k", "u", ">", "enter", "escape", "up", "up", "enter")
        assert judged == [(cmd.Move(boss.id, screen.controller.cursor),)]
        assert screen.driver.session.game is game
        for words in ("That will do", "A whim", "Grub dithers", "Grub thinks", "[b]daft[/b]"):
            assert words in player.text
    async with drilling() as player:
        assert "2 to do, 1 retired" in player.text
    assert path.read_bytes() == saved


@in_event_loop
async def test_the_same_mistake_is_a_miss_and_enter_goes_on_to_the_next_drill():
    blundered_save()
    async with drilling() as player:
        await player.press("enter", "e")
        await player.press("enter")
        assert "poor orders" in player.text
        await player.press("e")
        assert "The very same mistake" in player.text
        await player.press("escape")
        assert "missed before" in player.text


@in_event_loop
async def test_an_order_and_a_stance_are_judged_together(judged):
    blundered_save()
    async with drilling() as player:
        await player.press("down", "enter", "enter")
        await player.pick("Gang: hold")
        await player.press("o")
        await player.pick("Gang: be careful")
        assert "That is my answer: careful; hold" in player.text
        await player.press("enter")
        assert "Right." in player.text and not judged


@in_event_loop
async def test_a_question_is_asked_whatever_the_standing_answers_and_the_menu_gives_no_help():
    blundered_save()
    drill, _ = [*searched().found.values()][2]
    topics = {topic: COMPUTER for topic in TOPICS if COMPUTER in TOPICS[topic].policies}
    async with drilling(answers=topics) as player:
        await player.press("up", "enter")
        assert player.screen.asked and "Drill:" in player.text
        await player.press("escape")
        titles = " ".join(row.title for row in player.screen.menus.rows)
        assert "Leave the drill" in titles
        assert not any(word in titles for word in ("hint", "Finish", "asking", "Standing", "Save"))
        await player.press("escape")
        while cmd.Answer(player.screen.question_view.choice) != drill.mistake.better[0]:
            await player.press("down")
        await player.press("enter")
        assert read_progress().retired == (drill.key,)


@in_event_loop
async def test_a_save_that_is_renamed_meanwhile_is_found_again():
    path = blundered_save()
    async with drilling() as player:
        path.rename(path.with_stem("elsewhere"))
        await player.press("enter")
        assert "wandered off" in player.text
        await player.press("enter", "enter")
        assert "Drill:" in player.text
        await player.press("q")
        assert "3 to do" in player.text


def test_a_missed_drill_waits_behind_others_and_is_there_at_the_next_sitting():
    blundered_save()
    searched()
    course = Course()
    first, second, third = course.drills
    course.note(first, right=False)
    course.note(second, right=True)
    assert course.drills == [third, first]
    assert Course().drills == [first, third]


@pytest.mark.parametrize("damage", [b"retired = [", b"\xff\x00\xfe", b"retired = 3\nmissed = [1]"])
def test_a_damaged_file_of_progress_stops_nothing(damage):
    blundered_save()
    searched()
    folders.drill_progress().write_bytes(damage)
    course = Course()
    course.note(course.drills[0], right=True)
    assert len(course.drills) == 2
    if course.fault:
        assert "drills.toml" in course.small_print[-1]
        assert folders.drill_progress().read_bytes() == damage
    else:
        assert len(Course().drills) == 2
