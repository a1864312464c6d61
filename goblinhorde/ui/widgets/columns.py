"""A list in two columns, for a menu that is too long for a small terminal."""

from itertools import zip_longest

from textual import events
from textual.content import Content
from textual.geometry import Size

from goblinhorde.ui.widgets.chooser import Chooser
from goblinhorde.ui.widgets.text import stacked

_RIGHT_WIDTH = 23


class Columns(Chooser):
    """Up and down run through both columns as one list. Left and right cross over."""

    # The index of the row at the head of the right column.
    split = 0

    @property
    def _columns(self) -> tuple[range, range]:
        return range(self.split), range(self.split, len(self.rows))

    def navigate(self, action: str) -> bool:
        if action not in ("left", "right"):
            return super().navigate(action)
        left, right = self._columns
        here, there = (left, right) if self.index in left else (right, left)
        if there:
            self.point_at(there[min(here.index(self.index), len(there) - 1)])
        return True

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(map(len, self._columns))

    def render(self) -> Content:
        return stacked(
            self._cell(left, self.size.width - _RIGHT_WIDTH) + self._cell(right, _RIGHT_WIDTH)
            for left, right in zip_longest(*self._columns)
        )

    def _cell(self, index: int | None, width: int) -> Content:
        if index is None:
            return Content(" " * width)
        return self._line(index, range(len(self.rows)), width)

    def _row_under(self, event: events.MouseEvent) -> int | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        column = self._columns[offset.x >= self.size.width - _RIGHT_WIDTH]
        return column[offset.y] if offset.y < len(column) else None
