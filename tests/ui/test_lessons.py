"""Lessons on screen: the first launch, their cards and tips, and the way from each to the next."""

import pytest

from goblinhorde.play.drills import Search
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import Library, shipped_content
from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.endings.aftermath import AftermathScreen
from tests.support.pupils import sit
from tests.ui.support import in_event_loop, playing

CONTENT = shipped_content()
LIBRARY = Library(CONTENT)
pytestmark = pytest.mark.slow


def lesson(id, ruleset="savage"):
    return GameSetup(CONTENT, seed="1", ruleset=ruleset).skirmish(CONTENT.scenarios[id])


def finished(id, *, obedient=True):
    session = sit(id, "savage", "1", obedient=obedient).controller.driver.session
    session.start_saving()
    return session


def words(player):
    return " ".join(player.text.replace("▌", "").replace("│", "").split())


@in_event_loop
async def test_a_newcomer_starts_on_the_first_lesson_and_is_taught_whatever_the_settings():
    settings = {"deployment": False, "hints": False, "keys": {"gang-first": "F9"}}
    async with playing(library=LIBRARY, **settings) as player:
        lines = player.text.splitlines()
        first = next(n for n, line in enumerate(lines) if "▸ Learn to play" in line)
        assert "Play  The Cave Mouth" in lines[first + 1]
        await player.press("enter")
        assert "the Wild Die" in words(player)
        await player.press("enter")
        assert "Now press F9 instead" in words(player)
        await player.press("f9", "enter")
        assert "that is ganging up" in words(player) and "gang up, against Parry" in player.text
        await player.press("q")
        assert "▸ Continue" in player.text and "Lessons" in player.text


@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@pytest.mark.parametrize("id", [one.id for one in CONTENT.course])
@in_event_loop
async def test_the_card_and_each_tip_are_whole_on_the_least_screen(id, ruleset):
    async with playing(lesson(id, ruleset), library=LIBRARY) as player:
        scenario, seen = player.game.scenario, set()
        assert " ".join(scenario.text.split()) in words(player)
        assert scenario.goals[0].text in player.text
        await player.press("enter")
        for _ in range(4):
            screen = player.screen
            if isinstance(screen, BattleScreen) and (tip := screen.tip):
                seen.add(tip)
                assert tip in words(player) and "@" in "".join(player.text.splitlines()[2:12])
                rows = screen.driver.prompt.choices if screen.driver.prompt else ()
                assert all(row.title in player.text for row in rows)
            if not player.game.outcome:
                await player.tap("enter")
        assert seen


@in_event_loop
async def test_the_pointer_starts_on_the_answer_that_the_tip_speaks_for():
    async with playing(lesson("after-you", "swift"), library=LIBRARY) as player:
        await player.press("enter")
        assert "▸ Take your time" in player.text
        await player.press("enter", "e")
        assert "▸ Rush, gang and all" in player.text


@pytest.mark.parametrize(
    ("id", "obedient", "pointer", "row", "following"),
    [
        ("ganging-up", True, "Next lesson", "Next lesson", "rude-awakening"),
        ("bad-habits", False, "Fight it again", "Next lesson", "after-you"),
        ("turnips", True, "On to a real fight", "On to a real fight", "cave-mouth"),
    ],
)
@in_event_loop
async def test_an_aftermath_leads_on(id, obedient, pointer, row, following):
    session = finished(id, obedient=obedient)
    async with playing(library=LIBRARY) as player:
        player.app.push_screen(AftermathScreen(session.history))
        await player.settle()
        assert f"▸ {pointer}" in player.text and "On to the next" not in player.text
        await player.pick(row)
        assert player.game.scenario.id == following
    session.close()


@in_event_loop
async def test_the_list_ticks_what_was_done_and_points_at_what_is_next():
    finished("ganging-up").close()
    finished("bad-habits", obedient=False).close()
    async with playing(library=LIBRARY) as player:
        await player.pick("Lessons")
        ticked = [line for line in player.text.splitlines() if "★" in line]
        assert len(ticked) == 1 and "Ganging Up" in ticked[0] and "1 of 7 done" in player.text
        await player.press("enter")
        assert player.game.scenario.id == "rude-awakening"


@pytest.mark.parametrize("row", ["Skirmishes", "Custom skirmish"])
@in_event_loop
async def test_lessons_are_not_among_the_fights(row):
    async with playing(library=LIBRARY, size=(120, 50)) as player:
        await player.pick(row)
        assert "Cave Mouth" in player.text and "Ganging Up" not in player.text


def test_a_lessons_blunders_are_no_drills(monkeypatch):
    finished("volunteers", obedient=False).close()
    monkeypatch.setattr("goblinhorde.play.drills.analysing", lambda _: pytest.fail("analysed"))
    search = Search()
    assert len(search.due) == 1
    list(search.steps)
    assert not search.found
