"""The skirmish that a command has been asked for: a written one, a random one or a day's."""

from collections.abc import Callable
from datetime import date
from functools import partial

import click
from attrs import fields_dict
from click.core import ParameterSource

from goblinhorde.cli.lookup import find
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import slug
from goblinhorde.model.content import Content
from goblinhorde.model.options import Options
from goblinhorde.model.scenario import Scenario
from goblinhorde.play.daily import day_named, today
from goblinhorde.play.setup import generated
from goblinhorde.play.setup.game_setup import GameSetup

# From the player's setup to the one that is played, which a daily fight has of its own.
Fight = Callable[[GameSetup], tuple[GameSetup, Scenario]]
_FIXED_FOR_THE_DAY = ("seed", "bosses", "foes", *fields_dict(Options))


def _day(context: click.Context, option: click.Parameter, typed: str | None) -> date | None:
    try:
        return None if typed is None else day_named(typed)
    except Refusal as refused:
        raise click.BadParameter(str(refused)) from None


date_option = click.option(
    "--date", "day", callback=_day, metavar="YYYY-MM-DD", help="With 'daily', another day's fight."
)


def chosen(content: Content, typed: str, day: date | None) -> Fight:
    """Whatever is wrong with the words is said now, before the settings are read."""
    word = "" if slug(typed) in content.scenarios else slug(typed)
    if word == generated.DAILY:
        _refuse_choices()
        return partial(generated.daily_fight, day or today())
    refuse_date(day)
    if word == generated.RANDOM:
        return lambda setup: (setup, generated.random_skirmish(setup))
    written = find(content.scenarios, typed, "scenario", also=generated.DESCRIPTIONS)
    return lambda setup: (setup, written)


def refuse_date(day: date | None) -> None:
    if day:
        raise click.UsageError("--date is for the daily fight alone")


def _refuse_choices() -> None:
    context = click.get_current_context()
    given = [
        (option.secondary_opts if context.params[option.name] is False else option.opts)[-1]
        for option in context.command.params
        if option.name and option.name in _FIXED_FOR_THE_DAY
        if context.get_parameter_source(option.name) == ParameterSource.COMMANDLINE
    ]
    try:
        generated.vet_daily(given)
    except Refusal as refused:
        raise click.UsageError(str(refused)) from None
