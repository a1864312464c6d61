"""Starting a random skirmish or the daily fight, from the title screen or an aftermath."""

from collections.abc import Callable
from datetime import date

from attrs import evolve

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.state import Game
from goblinhorde.play.daily import attempts, today
from goblinhorde.play.save_list import list_saves
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import daily_fight, daily_setup, random_skirmish
from goblinhorde.storage.packs.library import with_generator_tables
from goblinhorde.ui.base_app import BaseApp
from goblinhorde.ui.screens.notice import NoticeScreen


def start_random(app: BaseApp) -> None:
    app.library = with_generator_tables(app.library)
    setup = _wanted(app)
    _start(app, lambda: setup.skirmish(random_skirmish(setup)))


def start_daily(app: BaseApp) -> None:
    """Or go on with it, if it is under way."""
    day, ruleset = today(), app.settings.ruleset
    if unfinished := [one for one in attempts(list_saves(), day, ruleset) if not one.outcome]:
        app.resume(unfinished[0].path)
    else:
        setup, scenario = daily_fight(day, _wanted(app))
        _start(app, lambda: setup.skirmish(scenario))


def repeat_daily(app: BaseApp, day: date, game: Game) -> None:
    setup = daily_setup(day, game.ruleset, game.current_adventure.difficulty)
    _start(app, lambda: setup.skirmish(game.scenario, again=True))


def _wanted(app: BaseApp) -> GameSetup:
    return evolve(app.game_setup(app.bosses), difficulty=app.settings.difficulty)


def _start(app: BaseApp, begin: Callable[[], Session]) -> None:
    try:
        session = begin()
    except Refusal as refused:
        app.push_screen(NoticeScreen("This skirmish cannot begin", str(refused)))
    else:
        app.save_and_play(session)
