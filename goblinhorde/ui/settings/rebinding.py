"""The key map on screen: point at an action, and press its new key."""

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from goblinhorde.presenter.key_names import pressed_name
from goblinhorde.presenter.keys import ACTIONS, USUAL_KEYS, caption, key_meaning
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked, styled

_OFFERS = {"confirm": "new key", "right": "add a key", "delete": "put back", "menu": "back"}
_NAME_WIDTH = max(map(len, ACTIONS))
_KEYS_WIDTH = 13


class KeysScreen(ActionScreen):
    own_keys = ("delete",)

    def __init__(self) -> None:
        super().__init__()
        self._actions = list(ACTIONS)
        self._chooser, self._about = Chooser(), Panel(id="about")
        self._keys = KeyBar(self.app.key_map, _OFFERS)
        # The action for which a key is awaited, and the keys that it will keep beside that.
        self._awaiting = ""
        self._keeping: list[str] = []

    def compose(self) -> ComposeResult:
        yield Static(Content("Keys"), classes="heading")
        yield from (self._chooser, self._about, self._keys)

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        rows = [*map(self._row, self._actions), Row("Put every key back…")]
        self._chooser.show(rows, self._chooser.index)
        self._say()

    def _row(self, action: str) -> Row:
        keys = ", ".join(self.app.key_map.captions(action)) or "none"
        changed = styled("changed", "$gold") if action in self.app.settings.keys else BLANK
        return Row(f"{action:{_NAME_WIDTH}}  {keys:{_KEYS_WIDTH}}", self._meaning(action), changed)

    def _meaning(self, action: str) -> str:
        return key_meaning(self.app.rules.terms, action)

    @property
    def _action(self) -> str:
        """The one pointed at. On the last row, nothing."""
        index = self._chooser.index
        return self._actions[index] if index < len(self._actions) else ""

    def _say(self, news: Content = BLANK) -> None:
        meaning = self._meaning(self._action) if self._action else "Forget all of your changes"
        lines = [Content(f"{meaning}."), news]
        if self._awaiting:
            lines[0] = styled(f"Press a key for '{self._action}'. Esc cancels.", "bold $gold")
        self._about.show(stacked(lines))
        self._keys.show({} if self._awaiting else _OFFERS)

    def on_chooser_moved(self) -> None:
        if self._awaiting != self._action:
            self._awaiting = ""
            self._say()

    def on_key(self, event: events.Key) -> None:
        if not (self._awaiting and self.is_active):
            return
        event.stop()
        event.prevent_default()
        if event.key == "escape":
            self._awaiting = ""
            self._say()
        else:
            pressed = pressed_name(event.key, event.character)
            self._bind(list(dict.fromkeys([*self._keeping, pressed])))

    def _bind(self, keys: list[str]) -> None:
        action, key_map = self._action, self.app.key_map
        if refusal := next(filter(None, (key_map.refusal(action, key) for key in keys)), ""):
            self._say(styled(refusal, "bold $bad"))
            return
        self._awaiting = ""
        usual = set(keys) == set(USUAL_KEYS.keys(action))
        self.app.change({f"keys.{action}": None if usual else ", ".join(keys)})
        self._say(styled(f"Now on {', '.join(map(caption, keys))}.", "$good"))

    def act(self, action: str) -> None:
        if action in ("confirm", "right") and self._action:
            self._awaiting = self._action
            self._keeping = self.app.key_map.keys(self._action) if action == "right" else []
            self._say()
        elif action == "delete" and self._action:
            self._bind(USUAL_KEYS.keys(self._action))
        elif action == "confirm":
            text, reset = "Your other settings will stay.", {"Put every key back": self._reset}
            self.app.push_screen(NoticeScreen("Back to the usual keys?", text, reset))
        elif not self._chooser.navigate(action):
            super().act(action)

    def _reset(self) -> None:
        self.app.change({f"keys.{action}": None for action in self.app.settings.keys})
