"""The real app, played by keys and mouse."""

import random

import pytest
from textual.geometry import Offset

from goblinhorde.model import commands as cmd
from goblinhorde.play.history import History
from goblinhorde.presenter.keys import ACTIONS, KeyMap
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.ui.battle.screen import BattleScreen
from tests.support.yard import yard_library, yard_session
from tests.ui.support import in_event_loop, playing


def drawn_at(map, cell):
    """From the widget's corner."""
    x, y = Offset(*map._grid.points[cell]) - Offset(map._camera.left, map._camera.top)
    return map._inset + Offset(x * map._scale.x, y * map._scale.y)


def goblins_are_asked(game):
    return waiting_question(game) and legal.side_to_move(game) == "goblins"


def commands(session, by):
    return [record.command for record in session.history.standing if record.by == by]


@in_event_loop
async def test_a_newcomer_is_one_row_from_the_first_decision_of_a_real_fight():
    async with playing(library=load_library()) as player:
        await player.press("down", "enter")
        assert player.game.battle.scenario == "cave-mouth"
        assert legal.side_to_move(player.game) == "goblins"
        assert "Enter" in player.text
    assert len(saved_games()) == 1


@in_event_loop
async def test_a_routine_gang_turn_is_one_key():
    session = yard_session()
    async with playing(session) as player:
        await player.press("d", "enter")
        assert "Let the gang loose" in player.text
        await player.press("enter")
    assert len({command.actor for command in commands(session, "gang")[:-1]}) > 1
    assert commands(session, "gang")[-1] == cmd.EndTurn()


@in_event_loop
async def test_enter_on_the_title_screen_resumes_in_mid_question():
    session = yard_session(until=goblins_are_asked)
    session.start_saving()
    session.close()
    prompt = waiting_question(session.game).prompt(session.game)
    async with playing() as player:
        await player.press("enter")
        assert player.game == session.game
        assert prompt.text[:60] in player.text and "██" in player.text
        await player.pick(prompt.choices[-1].title)
    answer = read_log(saved_games()[0]).records[session.history.length]
    assert answer.command == cmd.Answer(prompt.choices[-1].id)


@in_event_loop
async def test_a_name_that_looks_like_markup_is_shown_as_typed_everywhere():
    library = yard_library("Grub[/]")
    async with playing(yard_session(library), library=library) as player:
        assert player.text.count("Grub[/]") >= 3
        for keys in (["shift+tab", "escape"], ["escape", "x"], ["escape", "l"]):
            await player.press(*keys)
            assert "Grub[/]" in player.text
        player.app.notify("Bye, Grub[/]")
        await player.press("escape")
        assert "Bye, Grub[/]" in player.text


@in_event_loop
async def test_an_illegal_move_says_why_and_costs_nothing():
    session = yard_session()
    before = session.game
    async with playing(session) as player:
        await player.press("up", "up", "enter")
        assert "Tree: nobody walks into that." in player.text
        await player.press("u")
        assert "Nothing to undo" in player.text
    assert session.game == before


@in_event_loop
async def test_a_walk_can_be_undone():
    session = yard_session()
    start = session.game.figures["grub"].cell
    async with playing(session) as player:
        await player.press("left", "enter")
        assert player.game.figures["grub"].cell == start + 4
        await player.press("u")
        assert player.game.figures["grub"].cell == start


@pytest.mark.slow
@in_event_loop
async def test_the_mouse_points_then_commits_and_its_right_button_opens_the_menu():
    async with playing(yard_session()) as player:
        map, cell = player.screen.battle_view.map, player.game.grid.at(7, 1)
        await player.pilot.hover(map, drawn_at(map, cell + 2))
        await player.settle()
        assert "Tree: impassable" in player.text
        for arrived in (False, True):
            await player.pilot.click(map, drawn_at(map, cell))
            await player.settle()
            assert (player.game.figures["grub"].cell == cell) == arrived
        await player.pilot.click(map, drawn_at(map, cell), button=3)
        await player.settle()
        assert "Run" in player.text
        await player.pilot.click("#menu", (4, 0))
        await player.settle()
        assert player.game.figures["grub"].effort.run


@in_event_loop
async def test_a_beat_unfolds_into_its_dice_by_key_and_by_click():
    async with playing(yard_session(), size=(160, 48)) as player:
        await player.press("enter")
        story, folded = player.screen.story, player.text
        dice = next(beat for beat in reversed(story.beats) if beat.details)
        assert dice.details[0] not in folded
        await player.press("z")
        assert dice.details[0] in player.text
        await player.press("z")
        row = next(n for n, line in enumerate(folded.splitlines()) if dice.text in line)
        await player.pilot.click(offset=(5, row))
        await player.settle()
        assert dice.details[0] in player.text


@in_event_loop
async def test_the_log_says_when_news_has_scrolled_past_and_can_be_scrolled_back():
    async with playing(yard_session()) as player:
        await player.press("enter")
        story = player.screen.story
        story.unread = 0
        await player.press("z")
        assert "lines since your last move" in player.text
        await player.press(*["pageup"] * 6)
        assert story.beats[0].text in player.text and "since your last" not in player.text


@in_event_loop
async def test_a_key_that_skips_an_animation_is_not_also_a_move(monkeypatch):
    monkeypatch.setattr("goblinhorde.presenter.battle.animation._STEP", 3600)
    session = yard_session()
    async with playing(session, speed="brisk") as player:
        await player.press("left")
        await player.pilot.press("enter")
        assert player.screen.busy
        await player.press("enter")
        assert not player.screen.busy
    assert [type(command) for command in commands(session, "player")] == [cmd.Move]


@in_event_loop
async def test_a_failed_write_is_shown_and_can_be_retried(tmp_path):
    session, path = yard_session(), tmp_path / "game.jsonl"
    session.start_saving(path)
    before = session.game
    async with playing(session) as player:
        path.rename(tmp_path / "away")
        await player.press("left", "enter")
        assert "could not be saved" in player.text and "moved or deleted" in player.text
        assert player.game == before
        (tmp_path / "away").rename(path)
        await player.pick("Try again")
        assert "could not be saved" not in player.text
    assert before != session.game == History.of(read_log(path)).game


@in_event_loop
async def test_a_save_that_another_program_has_changed_goes_on_in_a_new_file(tmp_path):
    session, path = yard_session(), tmp_path / "game.jsonl"
    session.start_saving(path)
    before = session.game
    async with playing(session) as player:
        path.write_text("Dear diary")
        await player.press("left", "enter")
        assert "▸ Go on in a new file" in player.text
        await player.press("enter")
    assert before != session.game == History.of(read_log(session.save.path)).game
    assert path.read_text() == "Dear diary"


@in_event_loop
async def test_keys_follow_the_settings_and_an_unknown_action_is_reported():
    keys = {"left": "j", "confirm": "k", "undo": "backspace", "dance": "y"}
    async with playing(yard_session(), keys=keys) as player:
        assert "keys.dance" in " ".join(note.message for note in player.app._notifications)
        await player.press("enter", "j", "k")
        assert player.game.figures["grub"].effort.moved == 4
        assert "Backspace undo" in player.text
        await player.press("backspace")
        assert player.game.figures["grub"].effort.moved == 0


@in_event_loop
async def test_each_hint_is_given_once_and_the_settings_can_silence_them():
    async with playing(yard_session()) as player:
        assert "you are the @" in player.text
        await player.press("left", "enter", "u")
        assert "you are the @" not in player.text
    async with playing(yard_session(), hints=False) as player:
        assert "Hint" not in player.text


@in_event_loop
async def test_ascii_leaves_nothing_else_on_any_screen():
    async with playing(ascii=True, size=(130, 40)) as player:
        await player.press("down", "down")
        for key in ("enter", "enter", "enter", "escape", "x", "escape", "?", "escape", "l"):
            assert player.text.isascii()
            await player.press(key)
        assert "The story so far" in player.text and player.text.isascii()


@in_event_loop
async def test_a_small_terminal_gets_a_notice_and_then_the_game_back():
    async with playing(yard_session(), size=(60, 20)) as player:
        assert "Needs 80x24; this is 60x20" in player.text
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert "Round 1" in player.text and "██" in player.text


@in_event_loop
async def test_the_map_scrolls_to_keep_the_cursor_in_sight():
    library = load_library()
    async with playing(library=library) as player:
        player.app.start_skirmish(library.content.scenarios["horde"])
        await player.settle()
        screen = player.screen
        for corner in (0, len(player.game.board.terrain) - 1):
            screen.controller.cursor = corner
            await player.press("home")
            assert screen.battle_view.map.size.region.contains(
                *drawn_at(screen.battle_view.map, corner)
            )


@pytest.mark.slow
@in_event_loop
async def test_random_keys_never_crash_and_the_save_keeps_up():
    chance, key_map = random.Random(7), KeyMap({})
    keys = [key_map.keys(name)[0] for name in ACTIONS if name != "compendium"]
    keys += ["enter"] * 16 + ["tab", "down", "e"] * 3
    sessions = {}
    async with playing(library=load_library()) as player:
        for _ in range(120):
            if isinstance(player.screen, BattleScreen):
                session = player.screen.driver.session
                sessions[session.save.path] = session
                await player.tap(chance.choice(keys))
            else:
                at_title = len(player.app.screen_stack) == 1
                await player.tap("enter" if at_title else chance.choice(["escape", "down"]))
    assert sum(len(commands(session, "player")) for session in sessions.values()) > 5
    for path, session in sessions.items():
        assert History.of(read_log(path)).game == session.game


@in_event_loop
async def test_the_orders_menu_weighs_each_row_and_sets_a_stance():
    async with playing(yard_session()) as player:
        await player.press("o")
        assert "be reckless" in player.text and " down" in player.text
        await player.pick("Gang: be careful")
        assert player.game.battle.units["grub"].stance == "careful"
        assert "Try not to die!" in player.text
