"""What every screen has: the app by its own type, and a guard against stale sizes."""

from textual import events, getters, on
from textual.screen import Screen

from goblinhorde.ui.base_app import BaseApp


class BaseScreen(Screen[None]):
    app = getters.app(BaseApp)

    @on(events.Resize)
    def _drop_a_stale_size(self, event: events.Resize) -> None:
        """Textual answers a new size by posting it to the screen again.

        Two sizes in the queue, as when a window is dragged, would then take turns for ever.
        """
        if event.size != self.app.size:
            event.stop()
            event.prevent_default()
