"""A hint takes a moment to think of, and no key waits for it."""

from collections.abc import Callable

from textual.widget import Widget

from goblinhorde.presenter.battle.overlays import Overlays
from goblinhorde.ui.battle.pondering import Pondering

THINKING = "The old goblin sucks his teeth…"


class Adviser:
    def __init__(self, owner: Widget, overlays: Overlays, ready: Callable[[bool], None]) -> None:
        """`ready` is told whether Enter has been pressed meanwhile."""
        self._overlays, self._ready = overlays, ready
        self._pondering = Pondering(owner, self._thought_of)
        self.thinking = self._taken = False

    def ask(self) -> None:
        self.thinking = True
        self._pondering.see_through(self._overlays.advising())

    def heeds(self, action: str) -> bool:
        """Enter is kept for a hint that is on its way. Most other keys drop the hint."""
        if self.thinking and action in ("confirm", "hint"):
            self._taken |= action == "confirm"
            return True
        if action not in ("confirm", "threats"):
            self.drop()
        return False

    def drop(self) -> None:
        self._pondering.drop()
        self._overlays.hint = None
        self.thinking = self._taken = False

    def _thought_of(self) -> None:
        taken, self.thinking, self._taken = self._taken, False, False
        self._ready(taken)
