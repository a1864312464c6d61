"""The daily fight and random skirmishes, from the title screen to the aftermath."""

from datetime import date

import pytest

from goblinhorde.model.options import Options
from goblinhorde.play.daily import today
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import daily_fight, random_skirmish
from goblinhorde.storage.packs.library import opening_library, shipped_content
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.ui.endings.aftermath import AftermathScreen
from tests.ui.support import in_event_loop, playing

pytestmark = pytest.mark.slow


def fought(setup, scenario):
    list((session := setup.skirmish(scenario)).play_out())
    return session


async def show_aftermath(player, session):
    player.app.push_screen(AftermathScreen(session.history))
    await player.settle()


@in_event_loop
async def test_the_daily_fight_ignores_the_settings_and_is_taken_up_where_it_was_left():
    async with playing(library=opening_library(), options=Options(ironman=True)) as player:
        assert "today's is waiting" in player.text
        await player.pick("Daily fight")
        assert (player.game.scenario.id, player.game.options.ironman) == (f"daily-{today()}", False)
        player.app.go_to_title()
        await player.settle()
        assert "today's is under way" in player.text
        await player.pick("Daily fight")
        assert player.game.scenario.id == f"daily-{today()}" and len(saved_games()) == 1


@in_event_loop
async def test_the_title_says_how_todays_went_under_the_rules_in_use():
    session = fought(*daily_fight(today(), GameSetup(shipped_content())))
    session.start_saving()
    session.close()
    won = f"won today, in round {session.game.battle.round}"
    async with playing() as player:
        assert (won if session.game.outcome == "won" else "not won yet today") in player.text
        await player.pick("Rules")
        assert "today's is waiting" in player.text


@in_event_loop
async def test_a_key_copies_the_daily_result_and_it_is_fought_again_with_the_same_dice():
    wanted = GameSetup(shipped_content(), ruleset="swift", difficulty="easy")
    session = fought(*daily_fight(date(2027, 1, 31), wanted))
    async with playing() as player:
        await show_aftermath(player, session)
        await player.press("y")
        assert player.app.clipboard.startswith("Goblin Horde, 2027-01-31 (Swift d12, easy)\n")
        await player.pick("Fight it again")
        again = player.screen.driver.session.history
        assert again.header.seed == "daily-2027-01-31"
        assert again.standing[:2] == session.history.standing[:2]


@in_event_loop
async def test_a_random_skirmish_can_be_fought_again_or_followed_by_another():
    setup = GameSetup(shipped_content(), seed="an old one")
    session = fought(setup, random_skirmish(setup))
    async with playing(library=opening_library()) as player:
        await show_aftermath(player, session)
        await player.pick("Fight it again")
        assert player.game.scenario == session.game.scenario
        await show_aftermath(player, session)
        await player.pick("Another random skirmish")
        assert player.game.scenario.map != session.game.scenario.map
