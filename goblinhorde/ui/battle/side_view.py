"""The side panel: a portrait with words beside it, and the roster at its foot."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from textual import work
from textual.cache import LRUCache
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from goblinhorde.model.figure import Figure
from goblinhorde.model.portraits import PAINTS, SIZE, Portrait
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.portraits import portrait_of
from goblinhorde.ui.base_app import BaseApp
from goblinhorde.ui.widgets.text import BLANK

# The same in every theme, so that white bones and black eyes both show.
_BACKDROP = "#39402f"
_PORTRAIT_COLUMNS = SIZE + 2
_STRIPS_KEPT = 512


@lru_cache(maxsize=64)
def _painted(portrait: Portrait) -> tuple[Content, ...]:
    """In half blocks, two squares to a character."""
    rows = [[PAINTS.get(square, _BACKDROP) for square in row] for row in portrait.rows]
    return tuple(
        Content.assemble(*(("▀", f"{top} on {low}") for top, low in zip(*pair, strict=True)))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )


class SideView(Widget):
    """One widget, for with three the screen would be laid out again as the roster's length changed.

    Only the rows that change are painted again.
    """

    app: BaseApp

    def __init__(self) -> None:
        super().__init__(id="side")
        # It has no links, and Textual would work their style out for each row.
        self.auto_links = False
        self._room = False
        self._sitter: tuple[Game, Figure] | None = None
        self._words: Sequence[Content] = ()
        self._roster: Sequence[Content] = ()
        self._rows: list[tuple[Strip, ...]] = []
        self._strips = LRUCache[object, Strip](_STRIPS_KEPT)

    @property
    def portrait_columns(self) -> int:
        """It is all colour, so with none, or in ASCII, its room goes to the words beside it."""
        shown = self._room and not (self.app.no_color or self.app.settings.ascii)
        return _PORTRAIT_COLUMNS * shown

    def make_room_for_a_portrait(self, room: bool) -> None:
        self._room = room
        if self.portrait_columns and not self.app.loaded:
            self._load_library()

    def show(
        self, view: Game, sitter: Figure | None, words: Content, roster: Sequence[Content]
    ) -> None:
        self._sitter = (view, sitter) if sitter else None
        self._words, self._roster = words.split(allow_blank=True), roster
        self._set_out()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw_afresh())

    def _draw_afresh(self) -> None:
        self._strips.clear()
        self._set_out()

    def on_resize(self) -> None:
        self._set_out()

    def _portrait(self) -> Sequence[Content]:
        if not (self._sitter and self.portrait_columns and self.app.loaded):
            return ()
        portrait = portrait_of(self.app.library.content, *self._sitter)
        return _painted(portrait) if portrait else ()

    def _set_out(self) -> None:
        (width, height), columns = self.size, self.portrait_columns
        above = max(0, height - len(self._roster))
        faces = [self._strip(row, columns) for row in self._portrait()]
        no_face = self._strip(BLANK, columns)
        words = [self._strip(row, width - columns) for row in self._words]
        upper = [(faces[y] if y < len(faces) else no_face, *words[y : y + 1]) for y in range(above)]
        old, self._rows = self._rows, upper + [(self._strip(row, width),) for row in self._roster]
        for y, (was, row) in enumerate(zip_longest(old, self._rows)):
            if row != was:
                self.refresh(Region(0, y, width, 1))

    def _strip(self, text: Content, width: int) -> Strip:
        """Textual is slow to draw text, and most rows have been seen before."""
        key = text.plain, tuple(text.spans), width
        if key not in self._strips:
            drawn = Visual.to_strips(self, text, width, 1, self.visual_style) if width > 0 else []
            row = Strip.join(drawn).adjust_cell_length(max(0, width), self.rich_style)
            self._strips[key] = row
        return self._strips[key]

    def render_line(self, y: int) -> Strip:
        return Strip.join(self._rows[y] if y < len(self._rows) else ())

    @work(thread=True, exclusive=True)
    def _load_library(self) -> None:
        """A resumed game or a replay needs no library but for this, and no key may wait for it."""
        self.app.finish_loading()
        self.call_later(self._set_out)
