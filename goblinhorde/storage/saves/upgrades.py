"""Reading saves of an older format: each line is brought up to date as it is read."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.storage.saves.format_1 import MemoryWriter

Line = dict[str, Any]


def _as_it_is(line: Line) -> Line:
    return line


@frozen
class Upgrade:
    """From one format to the next."""

    # For what is spelt differently. Each is given one line, as parsed JSON.
    header: Callable[[Line], Line] = _as_it_is
    record: Callable[[Line], Line] = _as_it_is
    # For what a saga left unwritten. It is given the state from which records are to be read.
    completer: Callable[[Game], Callable[[Record], Record]] | None = None


# By the format that each step starts from. Every format below the current one needs an entry.
UPGRADES: dict[int, Upgrade] = {1: Upgrade(completer=MemoryWriter)}


def respelt(since: int, until: int) -> bool:
    """Whether a line of the older format can hold tags or keys that the newer does not."""
    return any(UPGRADES[version].record is not _as_it_is for version in range(since, until))


def completer(start: Game, until: int) -> Callable[[Record, int], Record]:
    """It takes a saga's records in turn, each with the format that it was written in."""
    steps = {since: step.completer(start) for since, step in UPGRADES.items() if step.completer}

    def complete(record: Record, version: int) -> Record:
        for since in range(version, until):
            if since in steps:
                record = steps[since](record)
        return record

    return complete


def upgraded(line: Line, since: int, until: int, *, header: bool = False) -> Line:
    """Raises ValueError with the cause."""
    for version in range(since, until):
        if version not in UPGRADES:
            raise ValueError(f"this save is in format {since}, which this version cannot read")
        try:
            line = UPGRADES[version].header(line) if header else UPGRADES[version].record(line)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise ValueError(f"this line is not in format {version}") from None
    return line
