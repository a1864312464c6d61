"""Giving and withdrawing standing answers, with arrows, Enter and Esc."""

import pytest

from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.settings import load_settings
from tests.ui.support import in_event_loop, playing


@pytest.mark.slow
@in_event_loop
async def test_an_answer_given_for_good_is_saved_and_is_withdrawn_in_the_settings():
    content = shipped_content()
    session = GameSetup(content, seed="keys").skirmish(content.scenarios["mushroom-farm"])
    async with playing(session) as player:
        assert "gang looks guilty" in player.text
        await player.press("escape", "enter", "down", "down", "down", "down")
        assert "▸ Never find out, for good" in player.text
        await player.press("enter")
        assert "gang looks guilty" not in player.text
        assert load_settings().answers == {"shenanigans": "never"}

        await player.press("f3", "up", "up", "up", "enter", "up")
        assert "Never find out" in player.text
        await player.press("left", "left")
        assert load_settings().answers == {}
