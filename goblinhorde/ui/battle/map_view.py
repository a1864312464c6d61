"""The map: one Line API widget, which repaints only the rows that have changed."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from goblinhorde.core.grid import NOWHERE, Cell, Grid
from goblinhorde.model.figure import Figure
from goblinhorde.presenter.battle.animation import Label
from goblinhorde.presenter.battle.camera import Camera
from goblinhorde.presenter.battle.picture import ABYSS, REACH, Look, Picture, small_tiles
from goblinhorde.ui.battle.map_labels import labelled
from goblinhorde.ui.themes import PALETTES

_REVERSE, _UNDERLINE = Style(reverse=True), Style(underline=True)
_UNSTEADY = Style(bold=False, italic=True)
_RIGHT_BUTTON = 3
_WASHES = {"reach": 0.16, "gold": 0.3, "fire": 0.35, "trail": 0.4, "foe": 0.35}
# Columns and rows of a cell.
_SINGLE, _DOUBLE = Offset(2, 1), Offset(4, 2)


@lru_cache(maxsize=4096)
def _style(look: Look, theme: str, chequer: bool) -> Style:
    colours = PALETTES[theme]
    ink, field = Color.parse(colours[look.ink]), Color.parse(colours["field"])
    paper = field.blend(Color.parse(colours["night"]), 0.3 * look.gloom)
    if look.counter:
        # Neighbours differ, so that their marks do not run together.
        paper = field.blend(ink, 0.3 if chequer else 0.16)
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
    return Style(color=ink.rich_color, bgcolor=paper.rich_color, bold=not look.tiled)


def _single(look: Look, theme: str, chequer: bool) -> Segment:
    """In a crowd there is no room for a sign, so the mark's own style must tell of one."""
    style = _style(look, theme, chequer and look.counter)
    if look.badge:
        style += _UNSTEADY
    if look.counter and look.flag:
        style += _UNDERLINE
    return Segment(look.text[0] + REACH if look.dotted and not look.cursor else look.text, style)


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
    if lower and look.counter and (look.wounds or look.badge or look.flag):
        return _plinth(look, theme, chequer)
    if not look.counter or look.cursor:
        return [Segment(_double(look, lower), _style(look, theme, chequer))]
    # A counter leaves a margin of ground, so that a crowd can be told apart.
    edge = _style(look._replace(counter=False), theme, chequer)
    if lower:
        return [Segment("▝▀▀▘", edge)]
    return [Segment("▐", edge), Segment(look.text, edge + _REVERSE), Segment("▌", edge)]


def _plinth(look: Look, theme: str, chequer: bool) -> list[Segment]:
    """Under a counter at double size: `-2!` is two wounds, and Shaken."""
    wounds = f"-{look.wounds}" if look.wounds else ""
    text, style = f"{wounds}{look.badge}{look.flag}", _style(look, theme, chequer)
    return [Segment(text[:4].center(4), style + Style(color=PALETTES[theme]["gold"]))]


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
    for x, look in enumerate(small_tiles(looks) if part is None else looks):
        if (look.threat or look.trail) and not look.cursor and part != 0:
            segments += _threatened(look, theme, part is not None, bool((x + parity) % 2))
        elif part is None:
            segments.append(_single(look, theme, bool(x % 2)))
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
            self.for_menu = button == _RIGHT_BUTTON

    def __init__(self) -> None:
        super().__init__()
        self._grid = Grid(0, 0)
        self._picture: Picture = []
        self._camera = Camera()
        self._labels: Sequence[Label] = ()
        self._hovered: Cell = NOWHERE
        # The blank space before the first cell, and the size of each.
        self._inset = Offset(0, 0)
        self._scale = _SINGLE
        self._rows: list[Strip] = []
        self._padded: dict[int, Strip] = {}
        self._blank = Strip.blank(0)

    def show(
        self,
        grid: Grid,
        picture: Picture,
        follow: Cell = NOWHERE,
        labels: Sequence[Label] = (),
        actor: Figure | None = None,
    ) -> None:
        """Scrolls, if need be, to bring `follow` into sight, along with whoever is acting."""
        self._grid, self._picture, self._labels = grid, picture, labels
        if follow != NOWHERE:
            self._camera.follow(follow, actor.cell if actor else NOWHERE)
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
        left, top, *_ = window = self._camera.window(grid, across, down, following=following)
        inset = Offset((width - across * scale.x) // 2, (height - down * scale.y) // 2)
        picture = self._camera.with_signs(self._picture, grid, window)
        rows: list[Strip] = []
        for y in range(top, top + down):
            start = y * grid.width + left
            looks = tuple(picture[start : start + across])
            parts = (0, 1) if roomy else (None,)
            rows += (_strip(looks, self.app.theme, part, y % 2 * roomy) for part in parts)
        if self._labels and rows:
            figures = [cell for cell, look in enumerate(picture) if look.counter]
            rows = labelled(rows, self._labels, self._region_of, figures, self.app.theme)
        self._swap_in(rows, inset)

    def _region_of(self, cell: Cell) -> Region:
        corner, scale = Offset(self._camera.left, self._camera.top), self._scale
        x, y = Offset(*self._grid.points[cell]) - corner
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
        camera, scale = self._camera, self._scale
        return self._grid.at(camera.left + x // scale.x, camera.top + y // scale.y)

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
        self._camera.left += cells * sideways
        self._camera.top += cells * (not sideways)
        self._paint(following=False)
