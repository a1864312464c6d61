"""The roster, the camera and the large layout, in the real app."""

import pytest

from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import load_library
from goblinhorde.ui.battle.screen import BattleScreen
from goblinhorde.ui.themes import PALETTES
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


def skirmish(library, scenario):
    return GameSetup(library.content, seed="pie day").skirmish(library.content.scenarios[scenario])


async def until_a_turn(player):
    while not (isinstance(player.screen, BattleScreen) and player.screen.controller.actor):
        await player.press("enter")
    return player.screen.controller.actor


@in_event_loop
async def test_in_a_horde_whoever_has_the_turn_is_on_the_screen():
    library = load_library()
    async with playing(skirmish(library, "horde"), library=library) as player:
        seen = set()
        while "fizzwick" not in seen or len(seen) < 3:
            actor = await until_a_turn(player)
            field = player.text.splitlines()[2 : 2 + player.screen.battle_view.map.size.height]
            assert any(actor.mark in row.partition("│")[0] for row in field)
            assert any(f"▸{actor.mark} " in row for row in field)
            seen.add(actor.id)
            await player.press("enter")


@pytest.mark.parametrize("ascii", [False, True])
@in_event_loop
async def test_a_large_terminal_has_cards_and_but_for_ascii_a_portrait(ascii, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    library = load_library()
    session = skirmish(library, "cave-mouth")
    async with playing(session, library=library, size=(160, 48), ascii=ascii) as player:
        await until_a_turn(player)
        assert "to act" in player.text.splitlines()[3]
        assert ("▀" * 12 in player.text) != ascii


def inks(player):
    side = player.screen.query_one("#side")
    rows = map(side.render_line, range(side.size.height))
    return [(one.text, one.style.color, one.style.bgcolor) for row in rows for one in row]


@in_event_loop
async def test_the_side_panel_gains_a_portrait_once_there_is_room_and_no_ascii(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    library = load_library()
    async with playing(skirmish(library, "cave-mouth"), library=library, size=(160, 48)) as player:
        wanted = inks(player)
        assert "▀" * 12 in player.text
    async with playing(skirmish(library, "cave-mouth"), library=library, ascii=True) as player:
        await player.pilot.resize_terminal(160, 48)
        await player.settle()
        assert inks(player) != wanted
        player.app.open_settings()
        await player.settle()
        player.app.change({"ascii": False})
        await player.press("escape")
        assert inks(player) == wanted


@in_event_loop
async def test_the_side_panel_takes_a_new_theme_from_under_the_settings(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    library, (first, second, *_) = load_library(), PALETTES
    async with playing(skirmish(library, "cave-mouth"), library=library, theme=second) as player:
        wanted = inks(player)
    async with playing(skirmish(library, "cave-mouth"), library=library, theme=first) as player:
        assert inks(player) != wanted
        player.app.open_settings()
        await player.settle()
        player.app.change({"theme": second})
        await player.settle()
        await player.press("escape")
        assert inks(player) == wanted
