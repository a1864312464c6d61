"""Screens that say one thing: what went wrong, or that the terminal is too small."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.base_screen import BaseScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import styled


class NoticeScreen(ActionScreen):
    def __init__(
        self, heading: str, text: str, choices: Mapping[str, Callable[[], None]] | None = None
    ) -> None:
        super().__init__()
        self._heading, self._text = heading, text
        self._choices: dict[str, Callable[[], None]] = {**(choices or {}), "Back": lambda: None}
        self._chooser = Chooser([Row(title) for title in self._choices])
        self._page = VerticalScroll(Static(Content(text)), can_focus=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield Static(styled(self._heading, "bold $gold"))
            yield self._page
            yield self._chooser

    def act(self, action: str) -> None:
        if action == "confirm":
            self.app.pop_screen()
            list(self._choices.values())[self._chooser.index]()
        elif action in ("page-up", "page-down"):
            self._page.scroll_relative(y=8 if action == "page-down" else -8, animate=False)
        elif not self._chooser.navigate(action):
            super().act(action)


class TooSmallScreen(BaseScreen):
    WIDTH, HEIGHT = 80, 24

    @classmethod
    def fits(cls, width: int, height: int) -> bool:
        return width >= cls.WIDTH and height >= cls.HEIGHT

    def render(self) -> Content:
        width, height = self.app.size
        return Content(f"Needs {self.WIDTH}x{self.HEIGHT}; this is {width}x{height}. Ctrl+Q quits.")
