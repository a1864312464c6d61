"""Seeded draws from the tables."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from attrs import frozen

from goblinhorde.core.chance import Stream, draw
from goblinhorde.model.entries import Entry

Item = TypeVar("Item")
Listed = TypeVar("Listed", bound=Entry)
_TICKETS = 2**62
_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})", re.DOTALL)


class NothingFits(ValueError):
    """The tables have no entry for some part of an adventure."""


@frozen
class TableDraws:
    """Each draw depends on its own stream alone, so that changing one part disturbs no other."""

    seed: str

    def pick(self, stream: str, items: Sequence[Item]) -> Item:
        return Stream(self.seed, stream).pick(items)

    def shuffled(self, stream: str, items: Iterable[Item]) -> list[Item]:
        return Stream(self.seed, stream).shuffled(items)

    def entry(self, stream: str, entries: Iterable[Listed], passed_over: int = 0) -> Listed:
        return _in_turn(stream, self._queue(stream, entries), passed_over)

    def deal(self, stream: str, entries: Iterable[Listed], passed_over: int = 0) -> Listed:
        return _in_turn(stream, self.dealt(stream, entries), passed_over)

    def dealt(self, stream: str, entries: Iterable[Listed]) -> list[Listed]:
        """Seeds that count upwards go through a whole shuffled deck before it is shuffled again."""
        deck, numbered = list(entries), _NUMBERED.fullmatch(self.seed)
        if not (deck and numbered):
            return self._queue(stream, deck)
        shuffles, dealt = divmod(int(numbered[2]), len(deck))
        queue = TableDraws(f"{numbered[1]}\ndeck {shuffles}")._queue(stream, deck)
        return queue[dealt:] + queue[:dealt]

    def _queue(self, stream: str, entries: Iterable[Listed]) -> list[Listed]:
        """An entry's ticket hangs on its id, so it keeps its turn whoever else is in the draw."""
        return sorted(entries, key=lambda e: draw(self.seed, f"{stream}:{e.id}", 0, _TICKETS))


def _in_turn(stream: str, queue: Sequence[Listed], passed_over: int) -> Listed:
    if not queue:
        raise NothingFits(f"The adventure tables have no {stream} that fits.")
    return queue[passed_over % len(queue)]
