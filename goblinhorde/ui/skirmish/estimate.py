"""The chance of winning a fight, worked out in another process while the player goes on typing."""

from collections.abc import Callable
from contextlib import closing
from threading import Event, Thread

from textual.content import Content
from textual.message import Message
from textual.message_pump import MessagePump

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count, percent
from goblinhorde.play.parallel import WorkerLost
from goblinhorde.play.simulate import Matchup, running_tally
from goblinhorde.play.tally import Tally
from goblinhorde.ui.widgets.text import BLANK, styled

FIGHTS = 200
# With fewer fights than this, the figure would only mislead.
_FEWEST = 5
# Seconds without a change before work begins, so that a held key starts no processes.
_PAUSE = 0.3


class Estimate:
    """It posts `Changed` to its screen whenever `words` has news."""

    class Changed(Message):
        pass

    def __init__(self, screen: MessagePump) -> None:
        self._screen = screen
        self._attempt: _Attempt | None = None

    def begin(self, matchup: Callable[[], Matchup]) -> None:
        """`matchup` is called in another thread, and may raise Refusal."""
        self.cancel()
        self._attempt = _Attempt(matchup, lambda: self._screen.post_message(self.Changed()))
        self._attempt.start()

    def cancel(self) -> None:
        if self._attempt:
            self._attempt.cancelled.set()
        self._attempt = None

    @property
    def words(self) -> Content:
        if self._attempt is None:
            return BLANK
        tally, label = self._attempt.tally, styled("Chance of winning ", "$faint")
        if self._attempt.trouble:
            return styled(self._attempt.trouble, "$bad")
        if tally.fights < _FEWEST:
            return label + styled("being worked out", "italic $faint")
        interval = " to ".join(map(percent, tally.interval("won")))
        basis = styled(f" ({interval}, in {count(tally.fights, 'fight')})", "$faint")
        return label + styled(percent(tally.share("won")), "bold $gold") + basis


class _Attempt(Thread):
    """Each keeps its own results, so a late one is never shown for another line-up."""

    def __init__(self, matchup: Callable[[], Matchup], announce: Callable[[], object]) -> None:
        super().__init__(daemon=True)
        self._matchup, self._announce = matchup, announce
        self.cancelled = Event()
        self.tally, self.trouble = Tally(), ""

    def run(self) -> None:
        if self.cancelled.wait(_PAUSE):
            return
        try:
            totals = running_tally(self._matchup(), FIGHTS, 1, abandoned=self.cancelled.is_set)
            with closing(totals):
                for total in totals:
                    self.tally = total
                    self._tell()
        except Refusal as refused:
            self.trouble = str(refused)
        except (WorkerLost, OSError):
            self.trouble = "The chance of winning could not be worked out."
        self._tell()

    def _tell(self) -> None:
        if not self.cancelled.is_set():
            self._announce()
