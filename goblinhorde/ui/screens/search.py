"""A screen whose list narrows as the player types."""

from textual import events
from textual.content import Content as Text

from goblinhorde.core import limits
from goblinhorde.core.text import control_character
from goblinhorde.presenter.keys import USUAL_KEYS
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.text import BLANK, styled


class SearchScreen(ActionScreen):
    """Letters go into a search, so the arrows, Tab, Enter and Esc keep their usual jobs."""

    CSS_PATH = "../styles/builder.tcss"
    sought = ""

    def searchable(self) -> bool:
        return True

    def search_changed(self) -> None:
        raise NotImplementedError

    def search_line(self) -> Text:
        if not self.sought:
            return styled("  Type to search", "$faint") if self.searchable() else BLANK
        return Text.assemble(("  Search: ", "$faint"), (self.sought, "bold"), ("_", "$gold"))

    def seek(self, text: str) -> None:
        text = text.lstrip()[: limits.NAME_LENGTH]
        if self.is_active and text != self.sought and not control_character(text, one_line=True):
            self.sought = text
            self.search_changed()

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if self.searchable() and event.is_printable and event.character:
            self.seek(self.sought + event.character)
        elif event.key == "backspace":
            self.seek(self.sought[:-1])
        elif action := USUAL_KEYS.action(event.key) or self.app.key_map.action(event.key):
            self.send(action)
        else:
            return
        event.stop()

    def on_paste(self, event: events.Paste) -> None:
        if self.searchable():
            self.seek(self.sought + " ".join(event.text.split()))
