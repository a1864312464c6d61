"""The viewer, the post-mortem and the boast, by keys and mouse."""

import random

import pytest
from textual import events

from goblinhorde.model.options import Options
from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.retelling.post_mortem import post_mortem
from goblinhorde.play.branching import take_over
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter import keys
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.ui.replay.playback_bar import PlaybackBar
from goblinhorde.ui.replay.screen import ReplayScreen
from tests.support.every_scene import KINDS
from tests.support.replays import BOSS, adventure, lurking, never_seen, on_disk, skirmish
from tests.support.yard import yard_library
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


async def tap(player, *keys):
    for key in keys:
        await player.tap(key)


@in_event_loop
async def test_stepping_there_and_back_draws_the_same_screen():
    async with playing(replay=on_disk(skirmish())) as player:
        first_frame = player.text
        await tap(player, "down", "right")
        assert "Round 2" in player.text and BOSS in player.text
        await tap(player, "end")
        assert "The end" in player.text and player.screen.controller.game == skirmish().game
        await tap(player, "left", "up", "home")
        assert player.text == first_frame


@in_event_loop
async def test_a_seek_lays_nothing_out_again_though_the_roster_changes_length():
    async with playing(replay=on_disk(skirmish()), size=(160, 48)) as player:
        viewer, layouts, tops = player.screen, [], set()
        viewer.screen_layout_refresh_signal.subscribe(viewer.board, layouts.append)
        for key in ("end", "home"):
            await tap(player, key)
            await player.pilot.pause()
            rows = enumerate(player.text.splitlines())
            tops.add(next(y for y, row in rows if "In sight ─" in row or "Can move" in row))
        assert len(tops) == 2 and not layouts


@in_event_loop
async def test_space_plays_and_another_screen_pauses():
    async with playing(replay=on_disk(skirmish()), speed="slow") as player:
        viewer = player.screen
        await tap(player, "+", "space")
        viewer.tick()
        await player.settle()
        assert "Pause" in player.text and "1×" in player.text
        assert viewer.controller.moment > viewer.controller.index.start
        await tap(player, "l", "escape")
        assert not viewer.controller.playing and "Pause" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@in_event_loop
async def test_every_kind_of_scene_is_shown_over_a_timeline_that_keeps_its_place(size):
    async with playing(replay=on_disk(adventure()), size=size, ascii=True) as player:
        viewer, kinds = player.screen, set()
        place = viewer.scrubber.region
        for scene in viewer.controller.index.scenes:
            await tap(player, "pagedown")
            kinds.add(viewer.controller.game.current_scene.kind)
            headline = "Round 1" if viewer.controller.on_map else scene.name
            assert headline in player.text.splitlines()[0]
            assert viewer.scrubber.region == place and viewer.story.size.height >= 3
        assert kinds == set(KINDS)


@in_event_loop
async def test_the_timeline_is_clicked_dragged_and_hovered_over():
    async with playing(replay=on_disk(skirmish())) as player:
        viewer, pilot = player.screen, player.pilot
        controller, scrubber = viewer.controller, viewer.scrubber
        fall = next(mark for mark in controller.index.marks if mark.kind == "goblin")
        x = scrubber.column(fall.moment)
        assert player.text.splitlines()[scrubber.region.y][scrubber.region.x + x] == "†"
        await pilot.hover(scrubber, (x, 0))
        await player.settle()
        assert fall.text in player.text
        await pilot.mouse_down(scrubber, (x, 0))
        await player.settle()
        assert fall.moment in controller.just_played
        await pilot.hover(viewer.story, (79, 0))
        await pilot.mouse_up(viewer.story, (79, 0))
        await player.settle()
        assert controller.at_end
        await pilot.click(PlaybackBar, (5, 0))
        await player.settle()
        assert controller.moment == controller.index.stops[-2]


@in_event_loop
async def test_letters_typed_into_a_search_are_only_letters():
    async with playing(replay=on_disk(skirmish())) as player:
        viewer, start = player.screen, player.screen.controller.moment
        await tap(player, *"/grub[/]q")
        assert "Find: grub[/]q" in player.text and "No match" in player.text
        await tap(player, "backspace", "enter", "n")
        assert player.screen is viewer and viewer.controller.match == 1
        assert '"grub[/]"' in player.text and "▾" in player.text
        await tap(player, "home", *"/round 3", "escape")
        assert viewer.controller.moment == start and "▾" not in player.text
        await tap(player, "/")
        player.app.post_message(events.Paste("\x1b[2J\n[b]"))
        await player.settle()
        assert "Find: \\x1b[2J [b]" in player.text


@in_event_loop
async def test_a_figure_is_inspected_and_followed_where_there_is_no_map():
    async with playing(replay=on_disk(adventure())) as player:
        boss = player.screen.controller.cast[0]
        await tap(player, "x", "enter")
        assert boss.name in player.text and "Wild Card" in player.text
        await tap(player, "escape", "f", "enter")
        assert f"Following {boss.name}" in player.text


@in_event_loop
async def test_looking_around_moves_the_cursor_and_not_the_moment():
    async with playing(replay=on_disk(skirmish())) as player:
        controller = player.screen.controller
        moment, cell = controller.moment, controller.cursor
        await tap(player, "a", "left", "left")
        assert (controller.moment, controller.cursor) == (moment, cell - 2)
        await tap(player, "escape", "right")
        assert controller.moment > moment


@in_event_loop
async def test_no_screen_names_a_foe_who_is_still_hidden():
    game = lurking().game
    names = {f.name for f in never_seen(game)} - {f.name for f in game.figures.values() if f.seen}
    async with playing(replay=on_disk(lurking()), size=(160, 48)) as player:
        await tap(player, "end", "z")
        assert names and "As the goblins saw it" in player.text
        for key in "lpb":
            shown = player.text
            await tap(player, key)
            assert not any(name in shown + player.text for name in names)
            await tap(player, "escape")


@pytest.mark.parametrize("dice", ["With the same dice", "With fresh dice"])
@in_event_loop
async def test_taking_over_plays_on_from_the_moment_on_show_in_a_new_file(dice):
    log = on_disk(skirmish())
    original = log.path.read_bytes()
    async with playing(replay=log) as player:
        await tap(player, "down", "right")
        moment = player.screen.controller.moment
        await tap(player, "escape", "t")
        await player.pick(dice)
        session = player.screen.driver.session
        assert session.history.standing[:moment] == skirmish().standing[:moment]
        assert session.history.standing[moment].command.tag == "branch"
        assert (session.game.seed == log.header.seed) == ("same" in dice)
    assert len(saved_games()) == 2 and log.path.read_bytes() == original


@in_event_loop
async def test_neither_the_end_nor_an_ironman_game_can_be_taken_over():
    content = yard_library().content
    ironman = GameSetup(content, options=Options(ironman=True)).skirmish(content.scenarios["yard"])
    async with playing(replay=on_disk(skirmish())) as player:
        await tap(player, "end", "t")
        assert "step back" in player.text
        player.app.replay(on_disk(ironman.history, "iron"))
        await player.settle()
        assert "take over" not in player.text
        await tap(player, "t")
        assert "one line of play" in player.text
    assert len(saved_games()) == 2


@pytest.mark.parametrize("game", [skirmish, adventure])
@in_event_loop
async def test_a_branch_ends_beside_its_original_with_nobody_to_keep(game):
    session = take_over(on_disk(game()), len(game().standing) - 3, fresh_dice=True)
    list(session.play_out())
    async with playing(session, size=(80, 60)) as player:
        if game is skirmish:
            await tap(player, "enter")
        lines = player.text.splitlines()
        row = next(n for n, line in enumerate(lines) if "The original" in line)
        assert "This branch" in lines[row]
        assert lines[row + 1].lower().split()[::4] == [game().game.outcome, session.game.outcome]
        assert "Keep " not in player.text
        await player.pick("Watch the replay")
        await tap(player, "o")
        assert lines[row + 1].strip() in player.text


@in_event_loop
async def test_the_post_mortem_charts_both_sides_and_jumps_to_a_roll():
    history = skirmish()
    report = post_mortem(history.header, history.standing)
    async with playing(replay=on_disk(history)) as player:
        viewer = player.screen
        await tap(player, "p", "right", "down")
        for luck in report.sides.values():
            assert f"━ {luck.expected_hits:.1f}" in player.text
            assert f"█ {luck.damage}" in player.text
        assert report.flukes[1].odds in player.text and "◆" in player.text
        await tap(player, "enter")
        assert player.screen is viewer and viewer.controller.moment == report.flukes[1].moment
        assert report.flukes[1].odds in player.text and " against " in player.text


@in_event_loop
async def test_the_end_of_a_game_leads_to_the_post_mortem_and_the_boast():
    log = on_disk(skirmish())
    async with playing(Session.resume(log.path), size=(100, 50)) as player:
        await tap(player, "enter")
        await player.pick("The post-mortem")
        await tap(player, "right", "enter")
        fluke = post_mortem(log.header, log.records).flukes[0]
        assert (player.screen.controller.moment, player.screen.chapters.path) == (
            fluke.moment,
            log.path,
        )
        await tap(player, "q", "escape")
        await player.pick("The boast")
        assert f"by {BOSS}" in player.text.replace("the ghost of ", "")
        await tap(player, "y")
        assert player.app.clipboard == boast(log.header, log.records, player.app.library.content)


@in_event_loop
async def test_the_viewers_keys_can_be_changed_without_disturbing_a_games():
    async with playing(replay=on_disk(skirmish()), keys={"follow": "u"}) as player:
        assert player.app.key_map.faults == [] and player.app.key_map.action("u") == "undo"
        await tap(player, "f")
        assert "u follow" in player.text and "Following" not in player.text
        await tap(player, "u")
        assert "Following" in player.text


@pytest.mark.parametrize(("game", "seed"), [(skirmish, 1), (adventure, 2), (lurking, 3)])
@in_event_loop
async def test_random_keys_never_crash_or_touch_the_save(game, seed):
    chance, key_map, log = random.Random(seed), keys.KeyMap({}), on_disk(game())
    names = [name for name in keys.GENERAL | keys.REPLAY if name not in ("compendium", "quit")]
    pool = [key_map.keys(name)[0] for name in names] + ["right", "down", "pagedown", "enter"] * 3
    original, moments = log.path.read_bytes(), set()
    async with playing(replay=log) as player:
        viewer = player.screen
        for _ in range(70):
            if viewer not in player.app.screen_stack:
                player.app.replay(log)
                await player.settle()
                viewer = player.screen
            watching = isinstance(player.screen, ReplayScreen)
            await player.tap(
                chance.choice(pool if watching else ["escape", "escape", "down", "enter"])
            )
            moments.add(viewer.controller.moment)
    assert len(moments) > 1 and log.path.read_bytes() == original
    assert all(History.of(read_log(path)) for path in saved_games())
