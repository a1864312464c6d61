"""What every screen here shares: keys, clicks on the key bar and picks all arrive as actions."""

from collections.abc import Container

from textual import events

from goblinhorde.ui.screens.base_screen import BaseScreen
from goblinhorde.ui.widgets.key_bar import KeyBar


class ActionScreen(BaseScreen, inherit_bindings=False):
    """Keys go through the key map, not Bindings, which never see a key that is not bound.

    Any key must skip an animation. A Binding also runs only after its key has bubbled to the app,
    so keys typed ahead into a search or a box could overtake it.
    """

    AUTO_FOCUS = ""
    # Actions that mean something only here, whose keys come before those of a game.
    own_keys: Container[str] = ()

    def act(self, action: str) -> None:
        """Carry out an action of the key map. A screen passes on those it has no use for."""
        if action == "compendium":
            self.app.look_up()
        elif action == "dice":
            self.app.open_dice_tray()
        elif action == "settings":
            self.app.open_settings()
        elif action == "help":
            self.app.open_help()
        elif action in ("menu", "quit") and len(self.app.screen_stack) > 1:
            self.app.pop_screen()

    def settings_changed(self) -> None:
        """Redraw whatever was drawn from the old ones. Colours and key bars see to themselves."""

    def send(self, action: str) -> None:
        # Input that was queued while this screen was closing is nobody's.
        if self.is_active:
            self.act(action)

    def translate(self, event: events.Key) -> str:
        return self.app.key_map.action(event.key, event.character, self.own_keys)

    def on_key(self, event: events.Key) -> None:
        action = self.translate(event)
        if action or event.is_printable:
            event.stop()
        self.send(action)

    def on_key_bar_pressed(self, pressed: KeyBar.Pressed) -> None:
        self.send(pressed.action)

    def on_chooser_picked(self) -> None:
        self.send("confirm")
