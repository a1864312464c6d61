"""A box for many lines of pasted text, above a list of things to do with them."""

from textual import events
from textual.message import Message

from goblinhorde.core import limits
from goblinhorde.core.text import control_character
from goblinhorde.ui.widgets.text_box import TextBox

_MOVES = {"up": "cursor_up", "down": "cursor_down"}


class PasteBox(TextBox):
    """It never gives up the focus, so that keys which are typed ahead stay in their order.

    A plain TextArea would also take a paste of any size, control characters and all.
    """

    class Switched(Message):
        pass

    # Otherwise Enter and the arrows go on to the screen, for its list.
    editing = True

    def switch(self, *, editing: bool) -> None:
        if editing != self.editing:
            self.editing = editing
            self.post_message(self.Switched())

    def on_mouse_down(self) -> None:
        self.switch(editing=True)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        if len(self.text) + len(event.text) > limits.PASTE_LENGTH:
            cause = f"The box holds {limits.PASTE_LENGTH:,} characters. Use goblinhorde import."
            self.notify(cause, severity="warning")
            return
        text = "\n".join(map(_harmless, f"{event.text} ".splitlines()))[:-1]
        is_whole = "\n" in text or not self.text
        if self.text and not self.editing:
            self.move_cursor(self.document.end)
            text = f"\n\n{text}"
        self.move_cursor(self.replace(text, *self.selection).end_location)
        self.switch(editing=not is_whole)

    async def on_key(self, event: events.Key) -> None:
        # One stray Esc must not throw the text away.
        leaving = event.key == "escape" and self.editing and self.text
        if leaving or event.key in ("tab", "shift+tab"):
            self.switch(editing=not self.editing)
        elif event.key not in ("enter", *_MOVES):
            typed = event.is_printable or event.key in ("backspace", "delete", "left", "right")
            self.switch(editing=self.editing or typed)
            return
        elif not self.editing:
            event.prevent_default()
            return
        elif event.key == "enter":
            self.move_cursor(self.replace("\n", *self.selection).end_location)
        else:
            await self.run_action(_MOVES[event.key])
        event.stop()
        event.prevent_default()


def _harmless(line: str) -> str:
    """The box shows its text as it is, so it must hold nothing that a terminal would obey."""
    return "".join(" " if control_character(char) else char for char in line)
