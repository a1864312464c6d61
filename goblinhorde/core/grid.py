"""Square-grid geometry. A cell is an integer, which floods far faster than a position object."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Annotated

from attrs import frozen

from goblinhorde.core.caching import Unslotted

Cell = Annotated[int, "a cell"]
NOWHERE: Cell = -1
# Clockwise from north, so that a d8 picks a direction.
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@frozen(slots=False)
class Grid(Unslotted):
    width: int
    height: int

    @cached_property
    def points(self) -> tuple[tuple[int, int], ...]:
        """The (x, y) of every cell."""
        return tuple((x, y) for y in range(self.height) for x in range(self.width))

    @cached_property
    def neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        around = ((self.at(x + dx, y + dy) for dx, dy in DIRECTIONS) for x, y in self.points)
        return tuple(tuple(cell for cell in ring if cell != NOWHERE) for ring in around)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell < self.width * self.height

    def at(self, x: int, y: int) -> Cell:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def shifted(self, cell: Cell, dx: int, dy: int) -> Cell:
        x, y = self.points[cell]
        return self.at(x + dx, y + dy)

    def on_edge(self, cell: Cell) -> bool:
        return len(self.neighbours[cell]) < len(DIRECTIONS)

    def distance(self, a: Cell, b: Cell) -> int:
        """The one measure of distance: a diagonal counts as 1."""
        places, middle, from_middle = self._ruler
        return from_middle[middle + places[a] - places[b]]

    @cached_property
    def _ruler(self) -> tuple[tuple[Cell, ...], Cell, bytes]:
        """On a grid twice the size, any two cells can be slid until one is in the middle."""
        width, height = 2 * self.width - 1, 2 * self.height - 1
        places, middle = tuple(y * width + x for x, y in self.points), width * height // 2
        return places, middle, _distances_from(width, height, middle)

    def nearest(self, cell: Cell, others: Iterable[Cell]) -> int:
        """The least distance to any of several cells. There must be one."""
        return min(map(self.distances_from(cell).__getitem__, others))

    def gaps(self, cells: Collection[Cell], others: Iterable[Cell]) -> dict[Cell, int]:
        """`nearest`, for many cells at once."""
        rows = [[row[cell] for cell in cells] for row in map(self.distances_from, others)]
        return dict(zip(cells, map(min, zip(*rows, strict=True)), strict=True))

    def distances_from(self, cell: Cell) -> Sequence[int]:
        """To every cell, for those who have many to measure."""
        return _distances_from(self.width, self.height, cell)

    def heading(self, start: Cell, end: Cell) -> tuple[int, int]:
        """The nearest of the eight directions from one cell to another."""
        (ax, ay), (bx, by) = self.points[start], self.points[end]
        steps = max(self.distance(start, end), 1)
        return _nearest(bx - ax, steps), _nearest(by - ay, steps)

    def between(self, start: Cell, end: Cell, *, lean: bool = False) -> list[Cell]:
        """The cells on a line, without its ends. `lean` takes the other side of an exact tie."""
        start, end = min(start, end), max(start, end)
        (ax, ay), (bx, by) = self.points[start], self.points[end]
        steps = self.distance(start, end)
        half = steps - lean
        return [
            (ay + (2 * (by - ay) * step + half) // (2 * steps)) * self.width
            + (ax + (2 * (bx - ax) * step + half) // (2 * steps))
            for step in range(1, steps)
        ]

    def burst(self, centre: Cell, radius: int) -> list[Cell]:
        x, y = self.points[centre]
        rows = range(max(0, y - radius), min(self.height, y + radius + 1))
        columns = range(max(0, x - radius), min(self.width, x + radius + 1))
        return [row * self.width + column for row in rows for column in columns]

    def cone(self, origin: Cell, toward: Cell, length: int, *, stream: bool = False) -> list[Cell]:
        """A wedge that starts one square wide and ends about three wide. A stream stays narrow."""
        (ox, oy), (tx, ty) = self.points[origin], self.points[toward]
        aim_x, aim_y = tx - ox, ty - oy
        aim_squared = aim_x**2 + aim_y**2

        def inside(cell: Cell) -> bool:
            dx, dy = self.points[cell][0] - ox, self.points[cell][1] - oy
            along, across = dx * aim_x + dy * aim_y, abs(dx * aim_y - dy * aim_x)
            return along > 0 and (
                4 * across**2 <= aim_squared or (6 * across <= along and not stream)
            )

        return [cell for cell in self.burst(origin, length) if inside(cell)]


@cache
def grid_of(width: int, height: int) -> Grid:
    """One shared grid for each size, so that its tables are built once."""
    return Grid(width, height)


@lru_cache(maxsize=1024)
def _distances_from(width: int, height: int, cell: Cell) -> bytes:
    y, x = divmod(cell, width)
    return b"".join([_row(width, x, abs(row - y)) for row in range(height)])


@lru_cache(maxsize=4096)
def _row(width: int, x: int, rows_away: int) -> bytes:
    """No map is so big that a distance does not fit in a byte."""
    return bytes(max(abs(column - x), rows_away) for column in range(width))


def _nearest(length: int, steps: int) -> int:
    return 0 if 2 * abs(length) < steps else (1 if length > 0 else -1)
