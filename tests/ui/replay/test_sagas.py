import pytest
from textual.widgets import ProgressBar

from goblinhorde.play.chapters import read_chapter
from goblinhorde.ui.screens import progress
from tests.support.short_saga import on_disk
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


@in_event_loop
async def test_the_viewer_steps_jumps_and_takes_over_across_chapters():
    async with playing(replay=read_chapter(on_disk(), 1)) as player:
        await player.tap("end")
        assert "Chapter 1" in player.text and "The end" not in player.text
        for key, chapter in (("right", 2), ("left", 1), ("}", 2), ("}", 3), ("}", 3)):
            await player.tap(key)
            assert f"Chapter {chapter}" in player.text
        await player.tap("g")
        assert "▸  3 ★ Part 3" in player.text
        for key in ("up", "enter", "pagedown", "t", "enter"):
            await player.tap(key)
        assert player.game.branched and len(player.game.current_saga.chapters) == 2


@in_event_loop
async def test_a_long_save_is_read_behind_a_bar_and_has_a_chronicle(monkeypatch):
    shares = []
    monkeypatch.setattr(progress, "LONG_SAVE", 0)
    monkeypatch.setattr(
        ProgressBar, "watch_progress", lambda _, share: shares.append(share), raising=False
    )
    async with playing() as player:
        player.app.replay(on_disk())
        for _ in range(2):
            await player.pilot.pause()
            await player.settle()
        assert len(shares) == 3 and shares == sorted(shares) and "Chapter 1" in player.text
        await player.press("s")
        await player.pilot.pause()
        assert "There is a war." in player.text
