"""A screen that cannot be set shuttling between two sizes."""

from textual import events, on
from textual.screen import Screen


class BaseScreen(Screen[None]):
    @on(events.Resize)
    def _drop_a_stale_size(self, event: events.Resize) -> None:
        """Textual answers a new size by posting it to the screen again.

        Two sizes in the queue, as when a window is dragged, would then take turns for ever.
        """
        if event.size != self.app.size:
            event.stop()
            event.prevent_default()
