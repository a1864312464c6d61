"""The list of saves, the hall of fame, and choosing Ironman."""

import pytest

from goblinhorde.model.options import Options
from goblinhorde.play.branching import take_over
from goblinhorde.play.hall_of_fame import hall_of_fame
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.files import example_saves, saved_games
from goblinhorde.ui.replay.saves import SavesScreen
from goblinhorde.ui.replay.screen import ReplayScreen
from tests.support.replays import BOSS, on_disk, skirmish
from tests.support.yard import yard_library
from tests.ui.support import in_event_loop, playing


async def open_list(player):
    player.app.push_screen(SavesScreen())
    await player.settle()


def line_with(player, words):
    return next(line for line in player.text.splitlines() if words in line)


def ironman(seed):
    content, options = yard_library().content, Options(ironman=True)
    session = GameSetup(content, seed=seed, options=options).skirmish(content.scenarios["yard"])
    list(session.play_out())
    return on_disk(session.history, f"iron-{seed}")


@in_event_loop
async def test_the_examples_are_there_at_first_launch_to_watch_but_not_to_delete():
    async with playing() as player:
        await open_list(player)
        assert player.text.count("example") >= len(example_saves()) > 0
        await player.press("d")
        assert isinstance(player.screen, SavesScreen)
        await player.press("enter", "enter")
        assert isinstance(player.screen, ReplayScreen)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@in_event_loop
async def test_a_row_gives_the_boss_progress_outcome_and_date_and_marks_its_kind(size):
    log, game = on_disk(skirmish(), "mine"), skirmish().game
    take_over(log, 5).close()
    ironman("1")
    async with playing(size=size) as player:
        await open_list(player)
        facts = ("The Yard", BOSS[:7], f"round {game.battle.round}", game.outcome.capitalize())
        assert all(fact in line_with(player, " mine ") for fact in (*facts, log.header.date[:10]))
        assert "Unfinished" in line_with(player, " branch ")
        assert "iron-1" in line_with(player, " Ironman ")


@pytest.mark.slow
@in_event_loop
async def test_a_save_is_copied_renamed_and_deleted_only_once_that_is_confirmed():
    path = on_disk(skirmish()).path
    async with playing() as player:
        await open_list(player)
        await player.press("y", "r", *"game", "enter")
        assert "name already" in player.text
        await player.press("2", "enter")
        assert "▸ game2" in player.text
        assert path.with_stem("game2").read_bytes() == path.read_bytes()
        await player.press("d", "enter")
        assert len(saved_games()) == 2
        await player.press("d", "down", "enter")
        assert saved_games() == [path] and "game2  " not in player.text


@in_event_loop
async def test_a_search_narrows_the_list_until_escape():
    on_disk(skirmish())
    async with playing() as player:
        await open_list(player)
        await player.press("/", *"yard", "enter")
        assert [save.title for save in player.screen.saves] == ["The Yard"]
        await player.press("escape")
        assert len(player.screen.saves) == 1 + len(example_saves())


@in_event_loop
async def test_damage_that_shows_only_on_replaying_offers_the_good_part():
    path = on_disk(skirmish()).path
    lines = path.read_text().splitlines()
    path.write_text("\n".join([*lines[:5], "{oops", *lines[6:]]) + "\n")
    async with playing() as player:
        await open_list(player)
        await player.press("right")
        assert "line 6" in " ".join(player.text.replace("│", " ").split())
        await player.pick("Play on from a copy")
        assert player.screen.driver.session.history.standing[:4] == skirmish().standing[:4]


@in_event_loop
async def test_the_hall_of_fame_ranks_finished_ironman_games():
    async with playing() as player:
        await open_list(player)
        await player.press("tab")
        assert "Nobody is famous yet" in player.text
        on_disk(skirmish()), ironman("1"), ironman("2")
        await player.press("tab", "tab")
        best, next_best = hall_of_fame()
        assert f"{best.score:,}" in line_with(player, f"1. {best.path.stem}")
        assert f"{next_best.score:,}" in line_with(player, f"2. {next_best.path.stem}")
        assert line_with(player, f"1. {best.path.stem}").split()[-1] == "yes"
        await player.press("y")
        assert "cannot be copied" in player.text and len(saved_games()) == 3


@pytest.mark.slow
@in_event_loop
async def test_ironman_is_chosen_on_the_title_screen_or_with_a_skirmish():
    async with playing() as player:
        await player.pick("Ironman")
        await player.pick("Play")
        assert player.game.options.ironman and not player.game.options.hard_to_squash
        await player.press("q")
        await player.pick("Skirmishes")
        assert "Ironman is ON" in player.text
        await player.press("i", "enter", "enter")
        assert not player.game.options.ironman and player.game.options.hard_to_squash


@pytest.mark.slow
@in_event_loop
async def test_ironman_is_chosen_with_an_adventure():
    async with playing(library=load_library()) as player:
        await player.press("v")
        await player.pick("Ironman")
        await player.press("home", "enter")
        assert player.game.options.ironman
