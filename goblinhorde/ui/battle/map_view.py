"""The map: one Line API widget, which repaints only the rows that have changed."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from goblinhorde.core.grid import NOWHERE, Cell, Grid
from goblinhorde.presenter.battle.animation import Label
from goblinhorde.presenter.battle.picture import ABYSS, REACH, Look, Picture
from goblinhorde.ui.battle.map_labels import labelled
from goblinhorde.ui.themes import PALETTES

# Cells kept in sight beyond the one that the map follows.
_MARGIN = 3
_REVERSE = Style(reverse=True)
_WASHES = {"reach": 0.16, "gold": 0.3, "fire": 0.35}
# Columns and rows of a cell.
_SINGLE, _DOUBLE = Offset(2, 1), Offset(4, 2)


@lru_cache(maxsize=4096)
def _style(look: Look, theme: str, chequer: bool) -> Style:
    colours = PALETTES[theme]
    ink, field = Color.parse(colours[look.ink]), Color.parse(colours["field"])
    paper = field.blend(Color.parse(colours["night"]), 0.3 * look.gloom)
    if look.counter:
        paper = field.blend(ink, 0.22)
    elif look.tiled and look.ink in ("water", "fire", "leaf") and look.gloom < ABYSS:
        paper = paper.blend(ink, 0.2 if look.ink != "leaf" else 0.08)
    if chequer and not look.counter:
        paper = paper.blend(Color.parse(colours["ink"]), 0.025)
    if look.wash:
        paper = paper.blend(Color.parse(colours[look.wash]), _WASHES[look.wash])
    if look.tiled:
        ink = ink.blend(paper, 0.15 * look.gloom)
    if look.cursor:
        ink = Color.parse(colours["gold"])
        # Reversed, not swapped, so that it shows on a terminal with no colour.
        return Style(color=ink.rich_color, bgcolor=field.rich_color, bold=True, reverse=True)
    lined = look.fought and look.counter
    return Style(
        color=ink.rich_color, bgcolor=paper.rich_color, bold=not look.tiled, underline=lined
    )


def _single(look: Look) -> str:
    if not look.cursor:
        return look.text[0] + REACH if look.dotted else look.text
    return (
        "<>" if look.tiled or look.ink == "gold" else look.text[0].ljust(len(look.text) - 1) + "◂"
    )


def _double(look: Look, lower: bool) -> str:
    if look.cursor:
        return "└  ┘" if lower else f"┌{look.text}┐"
    if look.dotted and not lower:
        return f"{look.text[0]}{REACH}{look.text}"
    if look.tiled and " " not in look.text:
        return look.text * 2
    if look.tiled and look.ink in ("water", "leaf", "stone", "fire"):
        return f"  {look.text}" if lower else f"{look.text}  "
    return "    " if lower else f" {look.text} "


def _double_segments(look: Look, theme: str, lower: bool, chequer: bool) -> list[Segment]:
    if not look.counter or look.cursor:
        return [Segment(_double(look, lower), _style(look, theme, chequer))]
    # A counter leaves a margin of ground, so that a crowd can be told apart.
    edge = _style(look._replace(counter=False), theme, chequer)
    if lower:
        return [Segment("▝▀▀▘", edge)]
    return [
        Segment("▐", edge),
        Segment(look.text, edge + _REVERSE + Style(underline=look.fought)),
        Segment("▌", edge),
    ]


def _threatened(look: Look, theme: str, doubled: bool, chequer: bool) -> list[Segment]:
    """The mark takes a cell's last column, and its lower row at double size."""
    rest = _double(look, lower=True)[:-1] if doubled else look.text[0]
    style = _style(look, theme, doubled and chequer)
    ink = PALETTES[theme]["funny" if look.threat else "trail"]
    return [
        Segment(rest, style),
        Segment(look.threat or look.trail, style + Style(color=ink)),
    ]


@lru_cache(maxsize=1024)
def _strip(looks: tuple[Look, ...], theme: str, part: int | None, parity: int) -> Strip:
    """`part` is which row of a double-size cell, and None at single size."""
    segments: list[Segment] = []
    for x, look in enumerate(looks):
        if (look.threat or look.trail) and not look.cursor and part != 0:
            segments += _threatened(look, theme, part is not None, bool((x + parity) % 2))
        elif part is None:
            segments.append(Segment(_single(look), _style(look, theme, False)))
        else:
            segments += _double_segments(look, theme, bool(part), bool((x + parity) % 2))
    return Strip(segments).simplify()


def fits_doubled(grid: Grid, room: Size) -> bool:
    return grid.width * _DOUBLE.x <= room.width and grid.height * _DOUBLE.y <= room.height


class MapView(Widget):
    class Pointed(Message):
        """The mouse is over a cell. `button` is 0 unless it was clicked."""

        def __init__(self, cell: Cell, button: int) -> None:
            super().__init__()
            self.cell = cell
            self.button = button

    def __init__(self) -> None:
        super().__init__()
        self._grid = Grid(0, 0)
        self._picture: Picture = []
        self._labels: Sequence[Label] = ()
        self._followed: Cell = NOWHERE
        self._hovered: Cell = NOWHERE
        # The first cell in sight, the blank space before it, and the size of each.
        self._corner = self._inset = Offset(0, 0)
        self._scale = _SINGLE
        self._rows: list[Strip] = []
        self._padded: dict[int, Strip] = {}
        self._blank = Strip.blank(0)

    def show(
        self, grid: Grid, picture: Picture, follow: Cell = NOWHERE, labels: Sequence[Label] = ()
    ) -> None:
        """Scrolls, if need be, to bring `follow` into sight."""
        self._grid, self._picture, self._labels = grid, picture, labels
        if follow != NOWHERE:
            self._followed = follow
        self._paint(following=follow != NOWHERE)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.on_resize())

    def on_resize(self) -> None:
        self._rows = []
        self._paint(following=True)

    def _paint(self, *, following: bool) -> None:
        grid, (width, height) = self._grid, self.size
        if not (self._picture and width and height):
            return
        roomy = fits_doubled(grid, self.size)
        scale = self._scale = _DOUBLE if roomy else _SINGLE
        across, down = min(grid.width, width // scale.x), min(grid.height, height // scale.y)
        left, top = self._corner
        if following and grid.holds(self._followed):
            x, y = grid.points[self._followed]
            left, top = _scrolled(left, x, across), _scrolled(top, y, down)
        left, top = clamp(left, 0, grid.width - across), clamp(top, 0, grid.height - down)
        inset = Offset((width - across * scale.x) // 2, (height - down * scale.y) // 2)
        picture = _with_signposts(self._picture, grid, Region(left, top, across, down))
        rows: list[Strip] = []
        for y in range(top, top + down):
            start = y * grid.width + left
            looks = tuple(picture[start : start + across])
            parts = (0, 1) if roomy else (None,)
            rows += (_strip(looks, self.app.theme, part, y % 2 * roomy) for part in parts)
        self._corner = Offset(left, top)
        if self._labels and rows:
            figures = [cell for cell, look in enumerate(picture) if look.counter]
            rows = labelled(rows, self._labels, self._region_of, figures, self.app.theme)
        self._swap_in(rows, inset)

    def _region_of(self, cell: Cell) -> Region:
        (x, y), scale = Offset(*self._grid.points[cell]) - self._corner, self._scale
        return Region(x * scale.x, y * scale.y, *scale)

    def _swap_in(self, rows: list[Strip], inset: Offset) -> None:
        old, moved = self._rows, inset != self._inset or len(rows) != len(self._rows)
        self._rows, self._inset = rows, inset
        if moved:
            self._padded.clear()
            self.refresh()
            return
        width = self.size.width
        for y, row in enumerate(rows):
            if row is not old[y]:
                self._padded.pop(y, None)
                self.refresh(Region(0, y + inset.y, width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works the style out from every ancestor, which is too dear to do for each line.
        self._blank = Strip.blank(self.size.width, self.rich_style)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        y -= self._inset.y
        if not 0 <= y < len(self._rows):
            return self._blank
        if y not in self._padded:
            left, row = self._inset.x, self._rows[y]
            margins = self._blank.crop(0, left), self._blank.crop(left + row.cell_length)
            self._padded[y] = Strip.join((margins[0], row, margins[1]))
        return self._padded[y]

    def _cell_under(self, event: events.MouseEvent) -> Cell:
        x, y = event.offset - self._inset
        if not (0 <= y < len(self._rows) and 0 <= x < self._rows[0].cell_length):
            return NOWHERE
        return self._grid.at(*self._corner + Offset(x // self._scale.x, y // self._scale.y))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self._cell_under(event)
        if cell not in (NOWHERE, self._hovered):
            self._hovered = cell
            self.post_message(self.Pointed(cell, 0))

    def on_click(self, event: events.Click) -> None:
        if (cell := self._cell_under(event)) != NOWHERE:
            self.post_message(self.Pointed(cell, event.button))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._pan(-2, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._pan(2, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_left(self) -> None:
        self._pan(-2, sideways=True)

    def on_mouse_scroll_right(self) -> None:
        self._pan(2, sideways=True)

    def _pan(self, cells: int, *, sideways: bool) -> None:
        self._corner += Offset(cells, 0) if sideways else Offset(0, cells)
        self._paint(following=False)


def _with_signposts(picture: Picture, grid: Grid, window: Region) -> Picture:
    """An arrow on each edge beyond which there is more map, where it hides only ground."""
    left, top, right, bottom = window.corners
    x, y = (left + right) // 2, (top + bottom) // 2
    edges = (
        (left > 0, left, y, "◂ "), (right < grid.width, right - 1, y, " ▸"),
        (top > 0, x, top, "▴ "), (bottom < grid.height, x, bottom - 1, "▾ "),
    )  # fmt: skip
    picture = list(picture)
    for more, x, y, arrow in edges:
        look = picture[grid.at(x, y)]
        if more and look.tiled and not look.cursor:
            picture[grid.at(x, y)] = Look(arrow, "ink", look.gloom, look.wash)
    return picture


def _scrolled(start: int, place: int, span: int) -> int:
    margin = min(_MARGIN, (span - 1) // 2)
    return clamp(start, place + margin - span + 1, place - margin)
