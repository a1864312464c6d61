import asyncio
import multiprocessing
import re
from collections import Counter

import pytest

from goblinhorde.storage.packs.library import load_library
from tests.ui.support import in_event_loop, playing


@pytest.mark.slow
@in_event_loop
async def test_a_fight_is_made_to_order():
    async with playing(library=load_library()) as player:
        await player.pick("Custom skirmish")
        await player.press(*"morga", "enter", "shift+tab", "enter")
        assert "A battle needs at least one foe." in player.text
        await player.press("tab", "tab", *"knight", "right", "enter", "right", "left")
        assert "2 bosses and 8 followers against 2 foes" in player.text
        await player.press("tab", "up", "enter", "enter")
        await player.settle()
        game = player.game
    assert game.party.bosses == ("grubnik", "morga")
    assert Counter(f.creature for f in game.figures.values() if f.side == "foes") == {"knight": 2}


@pytest.mark.slow
@in_event_loop
async def test_a_party_is_one_to_six_bosses():
    async with playing(library=load_library()) as player:
        await player.pick("Custom skirmish")
        await player.press("enter", "shift+tab", "enter")
        assert "Pick at least one boss" in player.text
        await player.press("tab", *["enter", "down"] * 6, "enter")
        assert "A party has at most 6 bosses." in player.text
        assert len(player.screen.party) == 6


async def until(happened):
    """The estimate comes from another process, which the pilot cannot wait for."""
    async with asyncio.timeout(120):
        while not (found := happened()):
            await asyncio.sleep(0.05)
    return found


@pytest.mark.slow
@in_event_loop
async def test_the_chance_of_winning_follows_the_line_up_and_stops_with_the_screen():
    async with playing(library=load_library()) as player:
        await player.pick("Custom skirmish")
        assert "Chance of winning" not in player.text
        await player.press("tab", *"wolf", "right")
        shown = await until(lambda: re.search(r"Chance of winning >?(\d+)% \(", player.text))
        assert int(shown[1]) > 70
        (first,) = multiprocessing.active_children()
        await player.tap("right")
        assert "Chance of winning being worked out" in player.text
        await until(lambda: set(multiprocessing.active_children()) - {first})
        player.screen.leave()
        await until(lambda: not multiprocessing.active_children())
