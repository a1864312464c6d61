"""The bottom line: the keys that matter now, under whatever names the player gave them."""

from collections.abc import Mapping

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from goblinhorde.presenter.keys import KeyMap


class KeyBar(Widget):
    """Shows as many as fit, in order, and always the last. Each can be clicked.

    Footer lists only Bindings, and lets the last of them, the way out, run off a narrow screen.
    """

    class Pressed(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def __init__(self, key_map: KeyMap, offers: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self._key_map = key_map
        self._offers = offers or {}

    def show(self, offers: Mapping[str, str]) -> None:
        """From the name of an action to a word for it."""
        if offers != self._offers:
            self._offers = offers
            self.refresh()

    def _fitting(self) -> list[tuple[str, Content]]:
        items = [
            (action, Content.assemble(" ", (key, "bold $gold"), f" {word} "))
            for action, word in self._offers.items()
            if (key := self._key_map.caption(action))
        ]
        while len(items) > 1 and sum(text.cell_length for _, text in items) > self.size.width:
            del items[-2]
        return items

    def render(self) -> Content:
        return Content("").join(text for _, text in self._fitting())

    def on_click(self, event: events.Click) -> None:
        edge = 0
        for action, text in self._fitting():
            edge += text.cell_length
            if event.x < edge:
                self.post_message(self.Pressed(action))
                return
