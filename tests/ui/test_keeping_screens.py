"""The verdict, Advances, and the one moment at which a boss file is written."""

import pytest
from attrs import evolve

from goblinhorde.play.kept_bosses import kept_bosses
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.building.budget import budget
from goblinhorde.storage import folders
from goblinhorde.storage.packs.bosses import own_bosses, write_boss
from goblinhorde.storage.packs.library import load_library, shipped_content
from goblinhorde.ui.endings.saga_ending import EndingScreen
from tests.support import every_scene
from tests.support.small_sagas import episode, small_war
from tests.ui.support import in_event_loop, playing


def finished(boss):
    """A saved game that the boss lives through."""
    for seed in range(30):
        content, script = load_library().content, every_scene.written()[1]
        session = GameSetup(content, [boss], seed=str(seed)).adventure(script)
        list(session.play_out())
        if [one.id for one in kept_bosses(session.game)] == [boss]:
            session.start_saving()
            return session
    raise AssertionError("the boss never survived")


def write_own(**changes):
    boss = evolve(shipped_content().bosses["grubnik"], id="mine", name="Grub[/]", **changes)
    write_boss(folders.bosses() / "mine.toml", boss)


def xp_by_file():
    bosses = load_library().content.bosses
    return {id: bosses[id].xp for id in own_bosses()}


async def keep_without_advances(player):
    await player.pick("Keep Grub")
    await player.press("home", "enter")


@pytest.mark.slow
@in_event_loop
async def test_a_ready_boss_is_kept_as_a_copy_with_its_advance_and_not_twice_unawares():
    session = finished("grubnik")
    earned = session.game.current_adventure.xp["grubnik"]
    async with playing(session, library=load_library()) as player:
        assert f"earns {earned} XP" in player.text
        await player.press("enter")
        labels = [row.title for row in player.screen.chooser.rows]
        assert labels[1] == "Agility d10" and "Alertness" in labels and "Magic" not in labels
        await player.pick("Agility d10")
        assert own_bosses() == {}
        while "to pick" in player.text:
            await player.press("enter")
        await player.press("enter")
        content = load_library().content
        kept = content.bosses["grubnik-earbiter"]
        assert (kept.xp, str(kept.attributes["agility"])) == (earned, "d10")
        assert budget(content, kept).advances.left == 0
        assert content.bosses["grubnik"] == shipped_content().bosses["grubnik"]
        await player.press("enter", "enter")
        assert player.game.party.bosses == ("grubnik-earbiter",)

    async with playing(Session.resume(session.save.path), library=load_library()) as player:
        assert "already kept, in grubnik-earbiter.toml" in player.text
        await keep_without_advances(player)
        assert "has been kept already" in player.text
        await player.press("enter")
        assert xp_by_file() == {"grubnik-earbiter": earned}


@in_event_loop
async def test_ones_own_boss_is_brought_up_to_date_only_when_kept():
    write_own()
    session = finished("mine")
    async with playing(session, library=load_library()) as player:
        assert "Keep Grub[/]" in player.text and xp_by_file() == {"mine": 0}
        await keep_without_advances(player)
        assert xp_by_file() == {"mine": session.game.current_adventure.xp["mine"]}


@in_event_loop
async def test_a_boss_that_has_changed_since_is_not_overwritten_unasked():
    write_own()
    session = finished("mine")
    async with playing(session, library=load_library()) as player:
        write_own(xp=3)
        await keep_without_advances(player)
        assert "mine.toml has changed" in player.text
        await player.pick("Keep this as a separate boss")
        assert xp_by_file() == {"mine": 3, "grub": session.game.current_adventure.xp["mine"]}


@in_event_loop
async def test_a_boss_that_cannot_be_written_can_be_kept_later():
    session = finished("grubnik")
    async with playing(session, library=load_library()) as player:
        folders.bosses().write_text("in the way")
        await keep_without_advances(player)
        assert "has not been kept" in player.text
        folders.bosses().unlink()
        await player.press("enter", "enter")
        assert list(own_bosses()) == ["grubnik-earbiter"]


@pytest.mark.slow
@pytest.mark.parametrize(("ruleset", "files"), [("savage", ["mine"]), ("swift", ["grub", "mine"])])
@in_event_loop
async def test_a_saga_brings_its_boss_s_file_up_to_date_unless_he_was_converted(ruleset, files):
    write_own()
    content = small_war(episode(), episode()) | load_library().content
    session = GameSetup(content, ["mine"], seed="1", ruleset=ruleset).saga("war")
    session.start_saving()
    list(session.play_out())
    session.close()
    async with playing(Session.resume(session.save.path), library=load_library()) as player:
        while not isinstance(player.screen, EndingScreen):
            await player.press("enter")
        await keep_without_advances(player)
        assert sorted(xp_by_file()) == files
        assert xp_by_file()[files[0]] == kept_bosses(session.game)[0].xp > 0
