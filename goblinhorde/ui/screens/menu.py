"""A list that opens over a screen, so that nothing needs a key to be learnt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from goblinhorde.presenter import keys
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, MenuItem, Row
from goblinhorde.ui.widgets.text import styled


class MenuScreen(ActionScreen):
    """The key that a row names picks it at once."""

    def __init__(
        self,
        heading: str,
        items: Sequence[MenuItem],
        text: str = "",
        shortcuts: Sequence[str] = (),
        index: int = 0,
    ) -> None:
        super().__init__()
        self._heading, self._items, self._text = heading, items, text
        self.own_keys = self._shortcuts = shortcuts
        self._chooser = Chooser([row for row, _ in items])
        self._chooser.index = index

    def compose(self) -> ComposeResult:
        with Vertical(classes="card"):
            yield Static(styled(self._heading, "bold $gold"))
            if self._text:
                yield Static(styled(self._text))
            yield self._chooser

    def act(self, action: str) -> None:
        if action == "confirm":
            self._pick(self._chooser.index)
        elif self._chooser.navigate(action):
            return
        elif action in self._shortcuts:
            self._pick(self._shortcuts.index(action))
        else:
            super().act(action)

    def _pick(self, index: int) -> None:
        self.app.pop_screen()
        self._items[index][1]()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.send("menu")


def action_menu(
    heading: str, key_map: keys.KeyMap, titles: Mapping[str, str], act: Callable[[str], None]
) -> MenuScreen:
    """A menu of actions, each beside its key."""
    items = [
        (Row(title, aside=styled(_key(key_map, action), "$gold")), partial(act, action))
        for action, title in titles.items()
    ]
    return MenuScreen(heading, items, shortcuts=list(titles))


def _key(key_map: keys.KeyMap, action: str) -> str:
    """In a menu, these keys are the menu's own."""
    return "" if action in ("confirm", "page-up", "page-down") else key_map.caption(action)
