"""A list to pick from: menus, questions, scenarios and saves."""

from collections.abc import Callable, Sequence

from attrs import frozen
from textual import events
from textual.content import Content
from textual.geometry import Size, clamp
from textual.message import Message
from textual.widget import Widget

from goblinhorde.ui.widgets.text import BLANK, spread, stacked, styled


@frozen
class Row:
    title: str
    # In faint type after the title, and at the right edge.
    note: str = ""
    aside: Content = BLANK
    dimmed: bool = False


# A row, and what choosing it does.
MenuItem = tuple[Row, Callable[[], object]]


def setting_row(label: str, value: str) -> Row:
    return Row(f"{label:11}{value}")


class Chooser(Widget):
    """Its screen passes it actions, so that it obeys the key map. A pointer marks the row.

    OptionList needs the focus to take keys, and marks its row by colour alone.
    """

    class Moved(Message):
        pass

    class Picked(Message):
        pass

    def __init__(
        self, rows: Sequence[Row] = (), *, id: str | None = None, counts: bool = False
    ) -> None:
        """With `counts`, the arrows at the ends say how many rows lie beyond them."""
        super().__init__(id=id)
        self._counts = counts
        self.rows = rows
        self.index = 0
        self._top = 0

    def show(self, rows: Sequence[Row], index: int = 0) -> None:
        resized = len(rows) != len(self.rows)
        self.rows, self.index, self._top = rows, index, 0
        self.refresh(layout=resized)

    def navigate(self, action: str) -> bool:
        """Returns whether the action was one that moves the pointer."""
        last, page = len(self.rows) - 1, max(1, self.size.height - 1)
        if action in ("up", "previous", "down", "next"):
            step = 1 if action in ("down", "next") else -1
            self.point_at((self.index + step) % max(1, len(self.rows)))
        elif jump := {"page-up": -page, "page-down": page, "first": -last, "last": last}.get(
            action
        ):
            self.point_at(self.index + jump)
        else:
            return False
        return True

    def point_at(self, index: int) -> None:
        index = clamp(index, 0, max(0, len(self.rows) - 1))
        if index != self.index:
            self.index = index
            self.refresh()
            self.post_message(self.Moved())

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows)

    def render(self) -> Content:
        height = self.size.height
        self._top = clamp(self._top, max(0, self.index - height + 1), self.index)
        shown = range(self._top, min(len(self.rows), self._top + height))
        return stacked(self._line(index, shown, self.size.width) for index in shown)

    def _line(self, index: int, shown: range, width: int) -> Content:
        row, chosen = self.rows[index], index == self.index
        above = index == shown[0] and index > 0
        below = index == shown[-1] and index < len(self.rows) - 1
        left = Content.assemble(
            ("▸ " if chosen else "  ", "bold $gold"),
            styled(row.title, "$faint" if row.dimmed else "bold" if chosen else ""),
            (f"  {row.note}" if row.note else "", "$faint"),
        )
        more = styled(" ↑" if above else " ↓" if below else "  ", "$faint")
        if self._counts and len(shown) < len(self.rows):
            beyond = index if above else len(self.rows) - 1 - index
            more += styled(f"{beyond if above or below else '':<2}", "$faint")
        line = spread(left, row.aside + more, width)
        return line.stylize_before("on $bar") if chosen else line

    def _row_under(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        index = None if offset is None else self._top + offset.y
        return index if index is not None and index < len(self.rows) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (index := self._row_under(event)) is not None:
            self.point_at(index)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (index := self._row_under(event)) is not None:
            self.point_at(index)
            self.post_message(self.Picked())

    def on_mouse_scroll_up(self) -> None:
        self.point_at(self.index - 1)

    def on_mouse_scroll_down(self) -> None:
        self.point_at(self.index + 1)
