import pytest

from goblinhorde.storage.packs.library import load_library
from tests.ui.support import in_event_loop, playing


async def click_on(player, words, start=0):
    """Click the first character of some words on screen, from a column rightwards."""
    await player.pilot.pause()
    lines = player.text.split("\n")
    y = next(y for y, line in enumerate(lines) if words in line[start:])
    await player.pilot.click(offset=(lines[y].index(words, start), y))
    await player.settle()


@pytest.mark.slow
@in_event_loop
async def test_searching_following_a_link_and_going_back():
    async with playing(library=load_library(), ascii=True) as player:
        await player.press("c")
        assert "You are a goblin boss" in player.text
        await player.press(*"wolf rx", "backspace")
        assert "Needs: Novice, Goblin, Riding d8" in player.text
        await player.press("enter", "down", "enter")
        assert "Search > Wolf Rider > Wolf" in player.text
        await player.press("escape", "escape")
        assert "Search: wolf r" in player.text
        await player.press(*"[/]q")
        assert "Nothing by that name" in player.text
        await player.press("enter", "escape", "escape")
        assert "Custom skirmish" in player.text


@in_event_loop
async def test_it_opens_at_an_entry_whose_links_can_be_clicked():
    async with playing(library=load_library()) as player:
        player.app.look_up("edges", "great-luck")
        await player.settle()
        await click_on(player, "Bennies", start=44)
        assert player.screen.pointed_at == ("lore", "benny")
        await player.tap("f2")
        assert "Custom skirmish" in player.text


@pytest.mark.slow
@in_event_loop
async def test_a_long_list_and_a_long_article_can_be_read_to_the_end():
    async with playing(library=load_library()) as player:
        player.app.look_up("edges", "from-a-lost-pack")
        await player.settle()
        await player.pick("Edges")
        await player.press("end")
        assert "▸ Woodsman" in player.text
        await player.press(*"gristle")
        assert "See also" not in player.text
        await player.press("right")
        await player.pilot.pause()
        assert "See also" in player.text
