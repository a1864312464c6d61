"""What every command does before it opens a screen."""

import codecs
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click
from attrs import evolve
from click.core import ParameterSource

from goblinhorde.cli.flags import switched
from goblinhorde.cli.output import warn
from goblinhorde.storage.faults import Fault
from goblinhorde.storage.settings import Settings, load_settings

if TYPE_CHECKING:
    from goblinhorde.storage.packs.library import Library


def screen_settings(
    instead: str, ascii: bool, switches: Mapping[str, Any] | None = None
) -> Settings:
    """The player's settings under this run's flags. `instead` is advice for having no terminal."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise click.UsageError(f"the screen needs a terminal: {instead}")
    settings = load_settings()
    unicode = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    context = click.get_current_context()
    if context.get_parameter_source("ruleset") == ParameterSource.COMMANDLINE:
        settings = evolve(settings, ruleset=context.params["ruleset"])
    options = switched(settings.new_game_options, switches or {})
    settings = evolve(settings, options=evolve(options, deployment=False))
    ascii = settings.ascii or ascii or not unicode
    return evolve(settings, ascii=ascii, deployment=options.deployment)


@contextmanager
def library_when_wanted() -> Iterator[Callable[[], "Library"]]:
    """For the app to call. What had to be skipped is said once the terminal is free again."""
    skipped: list[Fault] = []

    def load() -> "Library":
        from goblinhorde.storage.packs.library import opening_library

        library = opening_library()
        skipped.extend(library.skipped)
        return library

    try:
        yield load
    finally:
        for fault in skipped:
            warn(f"skipped {fault}")
