"""A list on the left, a page on the right, and beneath them a word on the row pointed at."""

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel


@frozen
class Option:
    row: Row
    about: str
    pick: Callable[[], object]
    # Takes the page's place while this is pointed at.
    page: Content | None = None


class TwoPaneScreen(ActionScreen):
    def __init__(self, keys: Mapping[str, str]) -> None:
        super().__init__()
        self.chooser = Chooser()
        self._keys = {"confirm": "choose", **keys, "right": "read on", "menu": "back"}
        self._options: Sequence[Option] = ()
        self._page = Content("")
        self._heading, self._text = Static(classes="heading"), Static()
        self._scroll = VerticalScroll(self._text, classes="page", can_focus=False)
        self._about = Panel(id="about")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(Vertical(self.chooser, id="lists"), self._scroll)
        yield self._about
        yield KeyBar(self.app.key_map, self._keys)

    def offer(self, heading: str, page: Content, options: Sequence[Option], index: int = 0) -> None:
        self._options, self._page = options, page
        self._heading.update(Content(heading))
        self.chooser.show([option.row for option in options], min(index, len(options) - 1))
        self._scroll.scroll_home(animate=False)
        self.on_chooser_moved()

    def on_chooser_moved(self) -> None:
        option = self._options[self.chooser.index]
        self._about.show(Content(" ".join(option.about.split())))
        self._text.update(option.page or self._page)

    def act(self, action: str) -> None:
        if action == "confirm":
            self._options[self.chooser.index].pick()
        elif action in ("left", "right"):
            page = self._scroll.size.height - 1
            self._scroll.scroll_relative(y=page if action == "right" else -page, animate=False)
        elif not self.chooser.navigate(action):
            super().act(action)
