from contextlib import asynccontextmanager

import pytest
from attrs import evolve

from goblinhorde.core.dice import Die
from goblinhorde.rules.building.budget import budget
from goblinhorde.storage import folders
from goblinhorde.storage.packs import bosses
from goblinhorde.storage.packs.library import load_library, shipped_content
from goblinhorde.ui.builder.boss_list import BossListScreen
from tests.ui.support import in_event_loop, playing
from tests.ui.test_compendium import click_on

GRUBNIK = shipped_content().bosses["grubnik"]


@asynccontextmanager
async def building(*keys, size=(80, 24)):
    async with playing(library=load_library(), size=size) as player:
        await player.app.push_screen(BossListScreen())
        await player.settle()
        await player.press(*keys)
        yield player


def own_boss(name="Mine"):
    path = folders.bosses() / "mine.toml"
    bosses.write_boss(path, evolve(GRUBNIK, name=name))
    return path


@pytest.mark.slow
@in_event_loop
async def test_a_boss_is_built_finished_and_saved_by_keys():
    async with building("enter", "enter", *"G[/]", "enter", "tab", "right") as player:
        assert "Attributes 1/5" in player.text
        assert "left to spend: Attributes 4 and Skills 15." in player.text
        await player.press("tab", "tab", *"brag", "enter")
        assert "Braggart needs Taunt d8." in player.text
        await player.press("ctrl+s")
        assert "Not saved. Braggart needs" in player.text
        await player.press("shift+tab", "escape", "down", "enter")
        assert "Skills 15/15" in player.text
        await player.press("escape", "enter")
        assert "▸ G[/]" in player.text
    content = load_library().content
    saved = content.bosses["g"]
    assert (saved.name, saved.edges[0]) == ("G[/]", "braggart")
    assert budget(content, saved).fully_spent
    assert bosses.kept_draft(content) is None


@pytest.mark.slow
@in_event_loop
async def test_the_mouse_turns_pages_and_steps_dice():
    async with building("enter", size=(160, 48)) as player:
        await click_on(player, "Dice")
        await click_on(player, "Vigor")
        await click_on(player, "▸ Vigor")
        assert player.screen.boss.attributes["vigor"] == Die(8)
        assert "Toughness 5" in player.text
        await click_on(player, "◂  d8")
        assert player.screen.boss.attributes["vigor"] == Die(6)
        await click_on(player, "◂  d6")
        assert "Agility goes no lower" in player.text
        await player.press("ctrl+z")
        assert player.screen.boss.attributes["vigor"] == Die(8)


@pytest.mark.slow
@in_event_loop
async def test_edits_outlive_the_game_closing():
    async with building("enter", "tab", "right"):
        pass
    async with building() as player:
        assert "unfinished" in player.text
        await player.press("down", "enter")
        assert "was left unfinished" in player.text
        await player.press("enter", "escape")
        assert "has not been saved" in player.text
        await player.press("escape")
        assert player.screen.boss.attributes["agility"] == Die(8)


@in_event_loop
async def test_a_copy_never_overwrites_the_original():
    before = (path := own_boss()).read_bytes()
    async with building("down", "enter", "down", "enter", "tab", "left", "right", "ctrl+s"):
        assert sorted(bosses.own_bosses()) == ["mine", "mine-2"]
    assert path.read_bytes() == before


@in_event_loop
async def test_a_file_that_changed_meanwhile_is_not_overwritten_unasked():
    own_boss()
    async with building("down", "enter", "enter", "down", "enter") as player:
        own_boss("Edited by hand")
        await player.press("ctrl+s")
        assert "mine.toml may have changed" in player.text
        await player.press("enter")
    assert load_library().content.bosses["mine"].name == "Edited by hand"
    assert len(bosses.own_bosses()) == 2


@in_event_loop
async def test_deleting_asks_first():
    path = own_boss()
    async with building("down", "enter", "up", "up", "enter", "enter") as player:
        assert path.exists()
        await player.press("enter", "up", "up", "enter", "down", "enter")
        assert not path.exists()
        assert "Mine" not in player.text


@in_event_loop
async def test_a_save_that_fails_keeps_the_editor_open(home):
    home.mkdir()
    (home / "bosses").write_text("a file, where the folder should be")
    async with building("down", "enter", "enter", "ctrl+s") as player:
        assert "Not saved:" in player.text
        assert player.screen.boss.name == GRUBNIK.name


@in_event_loop
async def test_the_players_own_keys_work_in_the_builder():
    async with playing(library=load_library(), keys={"next": "ctrl+n", "confirm": "f5"}) as player:
        await player.app.push_screen(BossListScreen())
        await player.settle()
        await player.press("f5", "ctrl+n")
        assert "[Dice]" in player.text


@in_event_loop
async def test_a_boss_goes_straight_from_the_list_to_a_fight():
    own_boss()
    async with building("down", "enter") as player:
        await player.pick("Pick a fight")
        await player.press("enter", "enter")
        assert [f.name for f in player.game.figures.values() if f.role == "boss"] == ["Mine"]
