"""Plays a step's frames in the viewer, on a timer. It never holds up a key."""

from collections.abc import Callable, Iterator

from textual.message_pump import MessagePump
from textual.timer import Timer

from goblinhorde.presenter.battle.animation import Frame


class Reel:
    def __init__(
        self, owner: MessagePump, show: Callable[[Frame], None], at_end: Callable[[], None]
    ) -> None:
        self._owner, self._show, self._at_end = owner, show, at_end
        self._frames: Iterator[Frame] = iter(())
        self._timer: Timer | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def play(self, frames: Iterator[Frame]) -> None:
        self.stop()
        self._frames = frames
        self._advance(frames)

    def stop(self) -> bool:
        """Returns whether it was running."""
        timer, self._timer, self._frames = self._timer, None, iter(())
        if timer:
            timer.stop()
        return timer is not None

    def _advance(self, frames: Iterator[Frame]) -> None:
        # A timer that had fired already is not stopped.
        if frames is not self._frames:
            return
        if frame := next(frames, None):
            self._show(frame)
            self._timer = self._owner.set_timer(frame.seconds, lambda: self._advance(frames))
        else:
            self._timer = None
            self._at_end()
