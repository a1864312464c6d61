"""Work that no key waits for: it is done a little at a time, and dropped when no longer wanted."""

import asyncio
from collections.abc import Callable, Iterator

from textual.timer import Timer
from textual.widget import Widget

from goblinhorde.core.work import in_slices

# In seconds: longer than the gap between the repeats of a held key, and long enough for a key to
# pass through every queue.
LULL, _BREATH = 0.08, 0.002
_SLICE = 0.008


class Pondering:
    def __init__(self, owner: Widget, redraw: Callable[[], None]) -> None:
        self._owner, self._redraw = owner, redraw
        self._work: Iterator[bool] | None = None
        self._timer: Timer | None = None

    def want(self, work: Iterator[bool], *, at_once: bool = False) -> None:
        """In place of any other work. It yields True when there is something new to draw."""
        self.drop()
        self._work = work
        if at_once:
            self.begin()
        else:
            self._timer = self._owner.set_timer(LULL, self.begin)

    def see_through(self, work: Iterator[bool | None]) -> None:
        """Work that is waited for: at once, with fewer breaths, and drawn at its end too."""
        self.want(in_slices(work, _SLICE), at_once=True)

    def drop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._work = self._timer = None

    def begin(self) -> None:
        if self._work:
            self._owner.run_worker(self._ponder(self._work))

    async def _ponder(self, work: Iterator[bool]) -> None:
        while work is self._work and (news := next(work, None)) is not None:
            if news:
                self._redraw()
            await asyncio.sleep(_BREATH)
