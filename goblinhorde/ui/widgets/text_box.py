"""A box for the player's own words."""

from textual import events
from textual.message import Message
from textual.widgets import TextArea

# These would otherwise reach the screen's key map before the box's own bindings.
_MOVES = {
    "left": "cursor_left", "right": "cursor_right", "home": "cursor_line_start",
    "end": "cursor_line_end", "backspace": "delete_left", "delete": "delete_right",
    "alt+b": "cursor_word_left", "alt+f": "cursor_word_right", "alt+backspace": "delete_word_left",
}  # fmt: skip


class TextBox(TextArea):
    """Enter hands the words in. Keys that it has no use for go on to the screen.

    It is a TextArea, not an Input, because a note or a tale runs to several lines.
    """

    class Entered(Message):
        pass

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    @property
    def words(self) -> str:
        """Pasted text may hold tabs and the like, which no save does."""
        return "\n".join(" ".join(line.split()) for line in self.text.splitlines()).strip()

    def on_blur(self) -> None:
        """A click elsewhere must not turn the next letters into commands."""
        if self.display and self.screen.is_active:
            self.focus()

    async def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            self.post_message(self.Entered())
        elif event.key in _MOVES:
            await self.run_action(_MOVES[event.key])
        else:
            return
        event.stop()
        event.prevent_default()
