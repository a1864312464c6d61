"""The briefing card and deployment, by keys."""

import pytest

from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.rules.battle.deployment import open_zone
from goblinhorde.storage.packs.library import Library, load_library, shipped_content
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.battle.screen import BattleScreen
from tests.support.drawn import entry
from tests.support.yard import YARD, yard_library, yard_session
from tests.ui.support import in_event_loop, playing

USUAL = Settings().new_game_options


def words(text):
    return " ".join(text.replace("│", " ").split())


@in_event_loop
async def test_three_enters_from_the_title_read_the_card_and_begin_the_battle():
    async with playing(deployment=True) as player:
        await player.press("enter")
        assert "To win   Leave every foe down or running." in player.text
        await player.press("enter")
        assert "Enter  Begin the battle" in player.text and player.game.battle.round == 0
        await player.press("enter")
        assert isinstance(player.screen, BattleScreen) and player.game.battle.round == 1


@in_event_loop
async def test_the_boss_is_placed_a_goblin_is_moved_and_it_is_all_taken_back():
    async with playing(deployment=True) as player:
        await player.press("enter", "enter")
        start = player.game.figures
        await player.press("left", "left", "left", "left")
        assert "outside the marked zone" in player.text
        await player.press("right", "enter")
        assert player.game.figures["grub"].cell == start["grub"].cell - 3
        assert "Begin the battle" in player.text
        await player.press("tab", "enter", "right", "right", "right", "enter")
        assert player.game.figures["runt-1"].cell == player.screen.controller.cursor
        assert player.game.figures["grub"].cell == start["grub"].cell - 3
        await player.press("u", "escape")
        await player.pick("Undo")
        assert player.game.figures == start


@in_event_loop
async def test_ambushers_wait_for_the_card_and_leaving_it_lets_go_of_the_save():
    forces = [{"creature": "bully", "at": "b"}]
    trap = entry("scenarios", "trap", map=YARD, bosses=["grub"], ambush="foes", forces=forces)
    session = GameSetup(yard_library().content, seed="1", options=USUAL).skirmish(trap)
    session.start_saving()
    length = session.history.length
    async with playing(session) as player:
        assert "for once not yours" in player.text and session.history.length == length
        await player.press("q")
        player.app.play(Session.resume(session.save.path))
        await player.settle()
        await player.press("enter")
        assert isinstance(player.screen, BattleScreen)


@in_event_loop
async def test_the_card_can_be_read_again_in_the_battle_and_in_its_replay():
    session = yard_session()
    session.start_saving()
    async with playing(session) as player:
        await player.press("escape")
        await player.pick("The briefing")
        assert "0 of 2 beaten" in player.text and "To lose" in player.text
        await player.press("enter")
        assert isinstance(player.screen, BattleScreen)
    async with playing(replay=read_log(session.save.path)) as player:
        await player.press("B")
        assert "To lose" in player.text


@pytest.mark.slow
@in_event_loop
async def test_every_skirmish_is_told_in_full_in_the_list_and_on_its_card():
    async with playing(library=Library(shipped_content()), deployment=True) as p:
        await p.pick("Skirmishes")
        for scenario in p.app.scenarios:
            right = "\n".join(line[30:] for line in p.text.splitlines())
            assert words(scenario.text) in words(right)
            await p.press("down")
        for scenario in p.app.scenarios:
            p.app.start_skirmish(scenario)
            await p.settle()
            assert words(scenario.text) in words(p.text)
            assert p.screen.query_one(".card").max_scroll_y == 0


@in_event_loop
async def test_the_objective_explains_itself_under_the_cursor():
    content = shipped_content()
    session = GameSetup(content, seed="1", options=USUAL).skirmish(
        content.scenarios["mushroom-farm"]
    )
    async with playing(session) as player:
        await player.press("enter", "left", "left", "up")
        assert "Lost if a foe ends a round" in player.text


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["savage", "swift"])
@in_event_loop
async def test_an_adventures_battle_has_its_card_and_its_deployment(ruleset):
    library = load_library()
    for seed in map(str, range(20)):
        setup = GameSetup(library.content, seed=seed, ruleset=ruleset, options=USUAL).with_party()
        session = setup.adventure(setup.generate())
        if any(open_zone(session.game) for _ in session.play_out()):
            break
    async with playing(session, library=library) as player:
        assert words(session.game.scenario.text) in words(player.text) and "To lose" in player.text
        await player.press("enter")
        assert "Begin the battle" in player.text
        await player.press("enter")
        assert isinstance(player.screen, BattleScreen)


@in_event_loop
async def test_an_undo_in_the_first_turn_goes_back_to_deployment_if_nothing_was_rolled():
    unseen = ". . . . # . .\n. @ . . # . b\n. . . . # . ."
    quiet = entry(
        "scenarios", "quiet", map=unseen, bosses=["grubnik"], shenanigans=False,
        forces=[{"creature": "soldier", "at": "b"}],
    )  # fmt: skip
    setup = GameSetup(shipped_content(), seed="1", ruleset="swift", options=USUAL)
    async with playing(setup.skirmish(quiet)) as player:
        await player.press("enter", "enter")
        assert player.game.battle.round == 1
        await player.press("u")
        assert player.game.battle.round == 0 and "Begin the battle" in player.text
