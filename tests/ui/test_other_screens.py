"""The title screen, the lists, and the aftermath."""

from pathlib import Path

from attrs import evolve

from goblinhorde.narration.retelling.aftermath import aftermath
from goblinhorde.storage import folders
from goblinhorde.storage.faults import Fault
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.ui.tools.compendium import CompendiumScreen
from tests.support.yard import yard_library, yard_session
from tests.ui.support import in_event_loop, playing


def a_goblin_has_died(game):
    lost = any(f.side == "goblins" and f.status == "dead" for f in game.figures.values())
    return game.outcome and lost


def saved(session):
    session.start_saving()
    session.close()
    return session.save.path


@in_event_loop
async def test_the_picker_briefs_and_lets_another_boss_lead():
    library = load_library()
    async with playing(library=library) as player:
        await player.pick("Skirmishes")
        await player.press("down")
        scenario = player.app.scenarios[1]
        assert scenario.objective.text in player.text and "@" in player.text
        await player.press("enter", "down", "enter")
        other = next(id for id in library.content.bosses if id not in scenario.bosses)
        assert (player.game.battle.scenario, player.game.party.bosses[0]) == (scenario.id, other)


@in_event_loop
async def test_a_skipped_pack_is_mentioned_with_its_fault():
    fault = Fault(Path("mine.toml"), "edges.[b]", "no such field")
    async with playing(library=evolve(yard_library(), skipped=(fault,))) as player:
        assert "Skipped 1 file" in player.text
        await player.press("up", "enter")
        assert str(fault) in player.text


@in_event_loop
async def test_a_bad_save_blocks_neither_the_title_screen_nor_the_list():
    session = yard_session()
    saved(session)
    (folders.saves() / "rubbish.jsonl").write_text("not a save\n")
    async with playing() as player:
        assert "Continue" in player.text
        await player.pick("Saves and replays")
        assert "rubbish.jsonl" in player.text and "Damaged" in player.text
        await player.pick("The Yard")
        await player.pick("Resume")
        assert player.game == session.game


@in_event_loop
async def test_the_good_part_of_a_damaged_save_is_offered_as_a_copy():
    path = saved(yard_session(until=lambda game: game.battle.round == 2 and not game.outcome))
    lines = path.read_text().splitlines()
    lines[5] = "{oops"
    path.write_text("\n".join(lines) + "\n")
    async with playing() as player:
        await player.press("enter")
        assert "line 6" in " ".join(player.text.replace("│", " ").split())
        await player.press("enter")
        assert player.screen.driver.session.save.path != path
    assert path.read_text().splitlines() == lines


@in_event_loop
async def test_a_game_that_cannot_be_saved_can_be_tried_again(home):
    home.mkdir()
    folders.saves().write_text("a file in the folder's place")
    async with playing() as player:
        await player.press("enter")
        assert "cannot be saved" in player.text
        folders.saves().unlink()
        await player.pick("Try again")
        assert "Round 1" in player.text
    assert len(saved_games()) == 1


@in_event_loop
async def test_quitting_frees_the_save_for_enter_to_continue():
    async with playing() as player:
        await player.press("enter")
        game = player.game
        await player.press("escape", "up", "enter")
        assert "Continue" in player.text
        await player.press("enter")
        assert player.game == game


@in_event_loop
async def test_the_aftermath_names_the_fallen_and_leads_to_another_fight():
    session = yard_session(until=a_goblin_has_died)
    told = aftermath(session.history.header, session.history.standing)
    async with playing(session, size=(100, 40)) as player:
        await player.press("enter")
        assert told.fallen and all(f"† {one.name}" in player.text for one in told.fallen)
        await player.pick("Fight it again")
        assert player.game.outcome is None


@in_event_loop
async def test_a_name_on_a_sheet_opens_the_compendium_even_if_its_pack_has_gone():
    async with playing(yard_session(), library=load_library()) as player:
        await player.press("x")
        assert "Parry 6" in player.text
        await player.press("enter")
        assert isinstance(player.screen, CompendiumScreen) and "Bully" in player.text
