"""A page to read, under a heading, with perhaps a few choices beneath it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, MenuItem
from goblinhorde.ui.widgets.key_bar import KeyBar


class TextScreen(ActionScreen):
    """Up and down go to the choices if there are any, and then left and right turn the page."""

    def __init__(self, heading: str, text: Content, items: Sequence[MenuItem] = ()) -> None:
        super().__init__()
        self._heading, self._items = heading, items
        self.body = Static(text)
        self._page = VerticalScroll(self.body, classes="page", can_focus=False)
        self.chooser = Chooser([row for row, _ in items])

    def compose(self) -> ComposeResult:
        yield Static(Content(self._heading), classes="heading")
        yield self._page
        keys = {"down": "scroll", "page-down": "turn the page"}
        if self._items:
            yield Vertical(self.chooser, id="choices")
            keys = {"confirm": "choose", "right": "read on", "left": "read back"}
        yield KeyBar(self.app.key_map, keys | {"compendium": "compendium", "menu": "back"})

    def act(self, action: str) -> None:
        page = self._page.size.height - 1
        lines = {"page-up": -page, "left": -page, "page-down": page, "right": page}
        if not self._items:
            lines |= {"up": -1, "down": 1}
        if action in lines:
            self._page.scroll_relative(y=lines[action], animate=False)
        elif action == "confirm" and self._items:
            self._items[self.chooser.index][1]()
        elif not self.chooser.navigate(action):
            super().act("menu" if action == "confirm" else action)
