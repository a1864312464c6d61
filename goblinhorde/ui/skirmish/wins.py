"""The wins in the player's saves, read in a thread so that no key waits for them."""

from contextlib import closing
from pathlib import Path

from textual.message import Message
from textual.widget import Widget
from textual.worker import get_current_worker

from goblinhorde.play.best_results import Win, finding_wins


class WinsFound(Message, bubble=False):
    def __init__(self, wins: dict[Path, Win], *, complete: bool) -> None:
        super().__init__()
        self.wins, self.complete = wins, complete


def look_for_wins(screen: Widget) -> None:
    """The screen gets `WinsFound` whenever there are more, and once more at the end."""

    def read() -> None:
        worker, told = get_current_worker(), dict[Path, Win]()
        with closing(finding_wins()) as search:
            for wins in search:
                if worker.is_cancelled:
                    return
                if len(wins) > len(told):
                    screen.post_message(WinsFound(told := wins, complete=False))
        screen.post_message(WinsFound(told, complete=True))

    screen.run_worker(read, thread=True)
