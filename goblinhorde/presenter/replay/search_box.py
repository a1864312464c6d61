"""A search of the story while it is being typed."""

from goblinhorde.core.text import printable
from goblinhorde.presenter.replay.controller import ReplayController

_LONGEST = 60


class SearchBox:
    def __init__(self, controller: ReplayController) -> None:
        self._controller = controller
        self.open = False
        # The moment at which it was opened.
        self._since = 0

    def begin(self) -> None:
        self.open, self._since = True, self._controller.moment
        self._seek("")

    def add(self, letters: str) -> None:
        self._seek(self._controller.sought + printable(letters))

    def rub_out(self) -> None:
        self._seek(self._controller.sought[:-1])

    def act(self, action: str) -> None:
        if action in ("up", "down", "next", "previous"):
            self._controller.next_match(back=action in ("up", "previous"))
        elif action in ("confirm", "menu"):
            if action == "menu" or not self._controller.matches:
                self._seek("")
            self.open = False

    def _seek(self, words: str) -> None:
        if self.open:
            self._controller.search(words[:_LONGEST], self._since)
