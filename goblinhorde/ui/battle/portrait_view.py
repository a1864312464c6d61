"""A portrait in half blocks, two squares to a character."""

from functools import lru_cache

from textual import work
from textual.content import Content

from goblinhorde.model.figure import Figure
from goblinhorde.model.portraits import PAINTS, SIZE, Portrait
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.portraits import portrait_of
from goblinhorde.ui.base_app import BaseApp
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked

# The same in every theme, so that white bones and black eyes both show.
_BACKDROP = "#39402f"


@lru_cache(maxsize=64)
def _painted(portrait: Portrait) -> Content:
    rows = [[PAINTS.get(square, _BACKDROP) for square in row] for row in portrait.rows]
    return stacked(
        Content.assemble(*(("▀", f"{top} on {low}") for top, low in zip(*pair, strict=True)))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )


class PortraitView(Panel):
    """It is all colour, so with none, or in ASCII, its room goes to the words beside it."""

    app: BaseApp

    def __init__(self) -> None:
        super().__init__()
        self._room = False
        self._sitter: tuple[Game, Figure] | None = None

    @property
    def columns(self) -> int:
        return (SIZE + 2) * self.display

    def make_room(self, room: bool) -> None:
        self._room = room
        self.display = room and not (self.app.no_color or self.app.settings.ascii)
        if self.display and not self.app.loaded:
            self._load_library()

    def portray(self, view: Game, figure: Figure | None) -> None:
        self._sitter = (view, figure) if figure else None
        self.display = self._room and not (self.app.no_color or self.app.settings.ascii)
        self._paint()

    def _paint(self) -> None:
        if self.display and self.app.loaded:
            portrait = self._sitter and portrait_of(self.app.library.content, *self._sitter)
            self.show(_painted(portrait) if portrait else BLANK)

    @work(thread=True, exclusive=True)
    def _load_library(self) -> None:
        """A resumed game or a replay needs no library but for this, and no key may wait for it."""
        self.app.finish_loading()
        self.call_later(self._paint)
