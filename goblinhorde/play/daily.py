"""The daily fight: which day's it is, and how today's stands."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.state import Game

if TYPE_CHECKING:
    from goblinhorde.play.save_list import Listing

# What its title, and its seed and scenario's id, begin with.
TITLE, _STEM = "Daily fight: ", "daily-"
_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def today() -> date:
    """By the player's own calendar."""
    return date.today()


def day_named(text: str) -> date:
    """Raises Refusal."""
    if not (found := _DATE.fullmatch(text)):
        typed = text[: limits.NAME_LENGTH]
        raise Refusal(f"a date is year, month and day, as in 2027-01-31, and not {typed!r}")
    try:
        return date(*map(int, found.groups()))
    except ValueError as error:
        raise Refusal(f"there is no such date as {text}: {error}") from None


def seed_of(day: date) -> str:
    return f"{_STEM}{day.isoformat()}"


def day_of(game: Game) -> date | None:
    """None unless it is a daily fight, with that day's own dice."""
    lone = game.adventure and not (game.saga or game.adventure.script)
    if lone and game.seed.startswith(_STEM) and game.scenario.id == game.seed:
        with suppress(Refusal):
            return day_named(game.seed.removeprefix(_STEM))
    return None


def attempts(saves: "Iterable[Listing]", day: date, ruleset: str) -> "list[Listing]":
    wanted = seed_of(day), ruleset
    return [s for s in saves if (s.seed, s.ruleset) == wanted and s.title.startswith(TITLE)]


def standing(saves: "Iterable[Listing]", ruleset: str) -> str:
    """Of today's, in a few words. `saves` have the latest first."""
    tries = attempts(saves, today(), ruleset)
    if not all(one.outcome for one in tries):
        return "today's is under way"
    if wins := [one for one in tries if one.outcome == "won"]:
        return f"won today, in {wins[-1].progress}"
    return "not won yet today" if tries else "today's is waiting"
