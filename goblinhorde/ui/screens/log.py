"""The whole story so far, on a screen of its own."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import Static

from goblinhorde.narration.running_story import Beat
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.log_view import LogView


class LogScreen(ActionScreen):
    def __init__(self, beats: Sequence[Beat]) -> None:
        super().__init__()
        self._story = LogView()
        self._story.show(beats)
        self._story.select(len(beats))

    def compose(self) -> ComposeResult:
        yield Static("The story so far", classes="heading", markup=False)
        yield self._story
        keys = {"up": "earlier", "down": "later", "confirm": "its dice", "unfold": "all dice"}
        yield KeyBar(self.app.key_map, keys | {"menu": "back"})

    def act(self, action: str) -> None:
        story, page = self._story, self._story.size.height // 2
        steps = {
            "up": -1, "down": 1, "page-up": -page, "page-down": page,
            "first": -len(story.beats), "last": len(story.beats),
        }  # fmt: skip
        if action in steps:
            story.select((story.selected or 0) + steps[action])
        elif action in ("confirm", "left", "right") and story.selected is not None:
            story.toggle(story.selected)
        elif action == "unfold":
            story.unfold_all()
            story.select(story.selected or 0)
        else:
            super().act("menu" if action == "log" else action)
