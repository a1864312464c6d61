from collections import Counter

from goblinhorde.storage.packs import load_library
from tests.ui.support import in_event_loop, playing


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


@in_event_loop
async def test_a_party_is_one_to_six_bosses():
    async with playing(library=load_library()) as player:
        await player.pick("Custom skirmish")
        await player.press("enter", "shift+tab", "enter")
        assert "Pick at least one boss" in player.text
        await player.press("tab", *["enter", "down"] * 6, "enter")
        assert "A party has at most 6 bosses." in player.text
        assert len(player.screen.party) == 6
