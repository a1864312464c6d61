"""The atlas as a widget, which says what the mouse is pointing at."""

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.hexes import Hex
from goblinhorde.model.state import Game
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.ui.saga.atlas_drawing import Frame, Overlay, draw, frame_for
from goblinhorde.ui.widgets.text import BLANK, stacked


class AtlasView(Widget):
    """It takes the size of what it draws, within the room that it is given."""

    class Pointed(Message):
        def __init__(self, hex: Hex, *, clicked: bool) -> None:
            super().__init__()
            self.hex, self.clicked = hex, clicked

    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._picture = BLANK
        self._hovered = NOWHERE

    def fit(self, game: Game, room: Size, focus: Hex) -> Size:
        self._frame = frame_for(atlas_of(game).grid, room, focus)
        self.styles.width, self.styles.height = size = self._frame.window.size
        return size

    def show(self, game: Game, overlay: Overlay, *, ascii_only: bool) -> None:
        if self._frame:
            self._picture = stacked(draw(game, self._frame, overlay, ascii_only=ascii_only))
            self.refresh()

    def render(self) -> Content:
        return self._picture

    def _under(self, event: events.MouseEvent) -> Hex:
        offset = event.get_content_offset(self)
        return NOWHERE if offset is None or self._frame is None else self._frame.hex_at(*offset)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        hovered, self._hovered = self._hovered, self._under(event)
        if self._hovered not in (hovered, NOWHERE):
            self.post_message(self.Pointed(self._hovered, clicked=False))

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (hex := self._under(event)) != NOWHERE:
            self.post_message(self.Pointed(hex, clicked=True))
