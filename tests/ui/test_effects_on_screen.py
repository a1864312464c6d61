"""The foes' turn summed up and shown again, the dice on show, and news that does not fit."""

import pytest

from goblinhorde.model import events as ev
from goblinhorde.narration.running_story import Beat
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.storage.packs.library import Library, shipped_content
from goblinhorde.ui.battle.projector import Projector
from goblinhorde.ui.battle.screen import BattleScreen
from tests.support.replays import on_disk, skirmish
from tests.support.yard import yard_session
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


def after_the_foes_attack():
    """A game as it would be resumed: the player is to move, and the foes have just swung."""
    session, swung = yard_session(), False
    for _ in session.play_out():
        game, record = session.game, session.history.standing[-1]
        for event in record.events:
            if isinstance(event, ev.Attacked):
                swung = game.figures[event.figure].side == "foes"
        if swung and legal.side_to_move(game) == "goblins" and not waiting_question(game):
            return session
    raise AssertionError("the foes never attacked")


@pytest.fixture
def film(monkeypatch):
    """The text of each frame that a battle screen pauses on. No pause takes any time."""
    texts = []

    async def pause(screen, seconds):
        if seconds and not screen.skipping:
            rows = screen.query_one("#intent").text.plain
            texts.append("\n".join((*(row.text for row in screen.battle_view.map._rows), rows)))

    monkeypatch.setattr(BattleScreen, "pause", pause)
    return texts


@in_event_loop
async def test_the_foes_turn_is_shown_again_after_a_resume_and_changes_nothing(film):
    async with playing(after_the_foes_attack()) as player:
        before, game = player.text, player.game
        assert "Their turn" in before and not film
        await player.press("y")
        assert any("Fighting" in text and "against" in text for text in film)
        assert any(pointer in text for text in film for pointer in "▾▴")
        assert player.text == before and player.game is game


@in_event_loop
async def test_a_key_cuts_the_repeat_short_and_does_nothing_else(monkeypatch):
    monkeypatch.setattr("goblinhorde.presenter.battle.animation._SWING", 3600)
    async with playing(after_the_foes_attack()) as player:
        before = player.text
        await player.pilot.press("y")
        assert player.screen.busy
        await player.press("enter")
        assert player.text == before


@in_event_loop
async def test_even_a_slow_computer_shows_no_effect_at_the_instant_speed(film, monkeypatch):
    monkeypatch.setattr("goblinhorde.ui.screens.game_screen._GLIMPSE", -1)
    glimpses, play = [], Projector._play

    async def glimpse(projector, *move):
        cursor = await play(projector, *move)
        glimpses.append(projector.rows.text.plain)
        return cursor

    monkeypatch.setattr(Projector, "_play", glimpse)
    async with playing(yard_session()) as player:
        await player.press("enter", "enter")
        assert set(glimpses) == {"Any key skips ahead."} and not film


@in_event_loop
async def test_a_large_terminal_keeps_the_last_roll_on_show():
    async with playing(after_the_foes_attack(), size=(160, 48)) as player:
        (last,) = player.screen.driver.recent.rolls(1)
        assert last.title in player.text and last.sum in player.text


@in_event_loop
async def test_a_shenanigan_can_be_read_under_the_next_question():
    content = shipped_content()
    session = GameSetup(content, ["morga", "fizzwick"], seed="620c5a0f").skirmish(
        content.scenarios["mushroom-farm"]
    )
    async with playing(session, library=Library(content)) as player:
        await player.pick("Take a Benny")
        assert player.screen.asked
        assert "has sold one of" in player.text and "-2 Pace" in player.text


@in_event_loop
async def test_one_long_line_of_news_that_loses_its_start_says_so():
    async with playing(yard_session()) as player:
        story = player.screen.story
        story.unread = 0
        story.show([Beat("pie " * 200)])
        await player.settle()
        assert "more lines since your last move" in player.text


@in_event_loop
async def test_the_viewer_plays_a_step_out_and_a_key_does_not_wait_for_it(monkeypatch):
    monkeypatch.setattr("goblinhorde.presenter.battle.animation._SWING", 3600)
    async with playing(replay=on_disk(skirmish()), speed="brisk") as player:
        screen = player.screen
        controller = screen.controller
        records = enumerate(controller.index.records, 1)
        blow = next(n for n, one in records if any(isinstance(e, ev.Attacked) for e in one.events))
        controller.seek(controller.index.stops[controller.index.step_of(blow) - 1])
        await player.tap("right")
        assert screen._reel.running
        await player.tap("end")
        assert "The end" in player.text and not screen._reel.running
