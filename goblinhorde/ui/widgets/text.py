"""Text on screen. It is always `Content`, so that no name is ever read as markup."""

from collections.abc import Iterable
from itertools import groupby

from textual.content import Content
from textual.widget import Widget

from goblinhorde.core.text import percent

BLANK = Content("")


def on_tall_screen(widget: Widget) -> bool:
    """Asking for its screen would raise, if the app has closed in the middle of an animation."""
    return any(node.has_class("-tall") for node in widget.ancestors)


def styled(text: str, style: str = "") -> Content:
    return Content.styled(text, style) if style else Content(text)


def stacked(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)


def inked(cells: Iterable[tuple[str, str]]) -> Content:
    """One line, from a glyph and a style for each column."""
    runs = groupby(cells, key=lambda cell: cell[1])
    return BLANK.join(styled("".join(glyph for glyph, _ in run), ink) for ink, run in runs)


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with text at both ends. The left gives way if there is no room."""
    room = max(0, width - right.cell_length - bool(right))
    left = left.truncate(room, ellipsis=True)
    return left + " " * (width - left.cell_length - right.cell_length) + right


def odds(chances: Iterable[tuple[str, float]], figures: int = 0) -> Content:
    """In a list, each chance is given so many `figures`, to keep the columns straight."""
    return Content("  ").join(
        Content.assemble((f"{name} ", "$faint"), (percent(chance).rjust(figures), "bold $gold"))
        for name, chance in chances
    )


class Panel(Widget):
    """Text in a box of fixed size, so that changing it lays nothing out again.

    Static would repaint even for the same text, and most keys leave most panels as they were.
    """

    def __init__(self, text: Content = BLANK, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.text = text

    def show(self, text: Content) -> None:
        if not text.is_same(self.text):
            self.text = text
            self.refresh()

    def render(self) -> Content:
        return self.text
