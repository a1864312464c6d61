"""A bar to watch while a long save is read."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar, Static

from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.files import size_of
from goblinhorde.ui.base_app import BaseApp
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.text import styled

if TYPE_CHECKING:
    from goblinhorde.play.chapters import Progress

T = TypeVar("T")
# A save of fewer bytes is read too soon for a bar to be seen.
LONG_SAVE = 1 << 20


def read_then(
    app: BaseApp,
    path: Path | None,
    work: Callable[["Progress"], T],
    done: Callable[[T], object],
    failed: Callable[[BadFile], object],
) -> None:
    if path and size_of(path) >= LONG_SAVE:
        app.push_screen(ProgressScreen(work, done, failed))
    else:
        _attempt(lambda: work(lambda _: None), done, failed)()


def _attempt(
    work: Callable[[], T], done: Callable[[T], object], failed: Callable[[BadFile], object]
) -> Callable[[], object]:
    """Do the work, and return what is to follow."""
    try:
        result = work()
    except BadFile as error:
        fault = error
        return lambda: failed(fault)
    return lambda: done(result)


class ProgressScreen(ActionScreen, Generic[T]):
    def __init__(
        self,
        work: Callable[["Progress"], T],
        done: Callable[[T], object],
        failed: Callable[[BadFile], object],
    ) -> None:
        super().__init__()
        self._work, self._done, self._failed = work, done, failed
        self._bar = ProgressBar(total=1, show_eta=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield Static(styled("Reading the save", "bold $gold"))
            yield self._bar

    def on_mount(self) -> None:
        self.run_worker(self._read, thread=True)

    def act(self, action: str) -> None:
        """It is over in a moment, and a save that is being opened holds a lock."""

    def _read(self) -> None:
        def progress(share: float) -> None:
            self.app.call_from_thread(self._bar.update, progress=share)

        following = _attempt(lambda: self._work(progress), self._done, self._failed)
        self.app.call_from_thread(self._finish, following)

    def _finish(self, following: Callable[[], object]) -> None:
        app = self.app
        while self in app.screen_stack:
            app.pop_screen()
        following()
