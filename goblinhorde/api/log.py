"""The record of a game, to read."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from goblinhorde.api.arguments import AnyPath, checked_path, wrong_type
from goblinhorde.model import events as ev
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.narration.running_story import RunningStory
from goblinhorde.play.analysis import analyse
from goblinhorde.play.analysis.plain_data import plain_data
from goblinhorde.play.history import History
from goblinhorde.storage.saves import reading
from goblinhorde.storage.saves.log_format import record_line

Outcome = Literal["won", "lost", "drawn"]


class Log:
    """All that has happened in a game. `read_log` and `Game.log` make one."""

    def __init__(self, header: Header, records: Sequence[Record], last: Game) -> None:
        self._header, self._records = header, tuple(records)
        self.title: str = last.title
        self.seed: str = header.seed
        self.rules: str = header.ruleset
        self.outcome: Outcome | None = last.outcome

    def story(self, *, dice: bool = False) -> list[str]:
        """What the goblins saw, a line for each deed. With `dice`, its rolls follow, indented."""
        if not isinstance(dice, int | None):
            raise wrong_type("dice", "True or False", dice)
        lines = []
        for beat in RunningStory.of(self._header, self._records).beats:
            lines += [beat.text, *(f"    {detail}" for detail in beat.details if dice)]
        return lines

    def events(self) -> Iterator[dict[str, Any]]:
        """Each event as it stands in a save, seen or not. What was undone is left out."""
        standing: list[Record] = []
        for record in self._records:
            if record.events and isinstance(undone := record.events[0], ev.Undone):
                del standing[-undone.commands :]
            else:
                standing.append(record)
        for record in standing:
            yield from json.loads(record_line(record))["events"]

    def analyse(self, *, quick: bool = False) -> list[dict[str, Any]]:
        """Each battle on a map, as `goblinhorde analyse --json` gives it."""
        if not isinstance(quick, int | None):
            raise wrong_type("quick", "True or False", quick)
        history = History(self._header)
        for record in self._records:
            history.add(record)
        return [plain_data(battle) for battle in analyse(history, quick=bool(quick))]


def read_log(path: AnyPath) -> Log:
    """Read a save, even one that is being played. Raises BadFile."""
    log = reading.read_log(checked_path(path, "path"))
    return Log(log.header, log.records, History.of(log).game)
