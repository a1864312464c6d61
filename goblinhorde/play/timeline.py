"""Seeking in a log: the state after any number of commands, in either direction."""

from collections.abc import Sequence

from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import fold

_EVENTS_BETWEEN_CHECKPOINTS = 200


class Timeline:
    """Over the records that stand: what was undone never happened."""

    def __init__(
        self, header: Header, records: Sequence[Record], start: Game | None = None
    ) -> None:
        self.records = records
        game, since = start or header.first_state(), 0
        self._checkpoints = {0: game}
        for moment, record in enumerate(records, 1):
            game, since = fold(game, record.events), since + len(record.events)
            if since >= _EVENTS_BETWEEN_CHECKPOINTS:
                self._checkpoints[moment], since = game, 0

    def __len__(self) -> int:
        return len(self.records)

    def at(self, moment: int) -> Game:
        start = next(before for before in range(moment, -1, -1) if before in self._checkpoints)
        events = (event for record in self.records[start:moment] for event in record.events)
        return fold(self._checkpoints[start], events)
