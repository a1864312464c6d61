"""A map being drawn, in the symbols of content/terrain.toml."""

from collections.abc import Iterable, Iterator
from functools import cache

from goblinhorde.core.chance import Stream
from goblinhorde.core.grid import NOWHERE, Cell, grid_of
from goblinhorde.model.scenario import Legend, Terrain

GROUND, CAVE_FLOOR, BOARDS, BRIDGE = ".", ",", "_", "="
ROCK, TIMBER, DOOR, TREE = "#", "|", "+", "&"
BRUSH, RUBBLE, BARRICADE, WATER, DEEP_WATER = '"', "%", "-", "~", "$"
PIT, CAMPFIRE, EXIT = "(", "^", ">"

FLOORS = GROUND + CAVE_FLOOR + BOARDS
COVER = TREE + BRUSH + RUBBLE + BARRICADE
HAZARDS = PIT + CAMPFIRE
# For terrain that has no symbol. Forces take the letters.
_SPARE_MARKS = "1234567890"
# Ground that costs this much to enter is not counted on as a way to anywhere.
_A_SWIM = 4


def is_obstacle(terrain: Terrain) -> bool:
    return not terrain.plain or terrain.cost >= _A_SWIM


@cache
def _sides(width: int, height: int) -> list[tuple[Cell, ...]]:
    grid, steps = grid_of(width, height), ((1, 0), (0, 1), (-1, 0), (0, -1))
    beside = ([grid.at(x + dx, y + dy) for dx, dy in steps] for x, y in grid.points)
    return [tuple(near for near in ring if near != NOWHERE) for ring in beside]


class Canvas:
    def __init__(self, width: int, height: int, chance: Stream) -> None:
        self.grid, self.chance = grid_of(width, height), chance
        self.width, self.height = width, height
        self.floor = GROUND
        self.symbols = [GROUND] * (width * height)
        self.legend: Legend = {}
        # The symbols that stop sight, that stop a cart, and that nobody walks into.
        self.opaque = ROCK + TIMBER + DOOR
        self.solid = ROCK + TIMBER + TREE
        self.blocking = self.solid + HAZARDS + DEEP_WATER
        # The ground that the map's shape needs, and its barrier with the narrow way through.
        self.reserved: set[Cell] = set()
        self.barrier: set[Cell] = set()
        # What a stunt or an objective needs left open.
        self.kept_clear: set[Cell] = set()

    def __getitem__(self, cell: Cell) -> str:
        return self.symbols[cell]

    def __str__(self) -> str:
        starts = range(0, len(self.symbols), self.width)
        return "".join(" ".join(self.symbols[at : at + self.width]) + "\n" for at in starts)

    def paint(self, cells: Iterable[Cell], symbol: str, over: str = "") -> None:
        """With `over`, only those symbols are painted over."""
        for cell in cells:
            if cell != NOWHERE and (not over or self.symbols[cell] in over):
                self.symbols[cell] = symbol

    def mark_for(self, terrain: Terrain) -> str:
        """Its symbol, or else a place in the legend."""
        known = (mark for mark, id in self.legend.items() if id == terrain.id)
        mark = terrain.symbol or next(known, "") or _SPARE_MARKS[len(self.legend)]
        if not terrain.symbol:
            self.legend[mark] = terrain.id
        self.opaque += mark * terrain.opaque
        self.solid += mark * (not terrain.cost)
        self.blocking += mark * is_obstacle(terrain)
        return mark

    def having(self, symbols: str) -> list[Cell]:
        return [cell for cell, symbol in enumerate(self.symbols) if symbol in symbols]

    def box(self, left: int, top: int, width: int, height: int) -> list[Cell]:
        rows, columns = range(top, top + height), range(left, left + width)
        return [cell for y in rows for x in columns if (cell := self.grid.at(x, y)) != NOWHERE]

    def outline(self, left: int, top: int, width: int, height: int) -> list[Cell]:
        inside = self.box(left + 1, top + 1, width - 2, height - 2)
        return [cell for cell in self.box(left, top, width, height) if cell not in inside]

    def oval(self, x: int, y: int, across: int, down: int) -> list[Cell]:
        """With a ragged edge."""

        def inside(cell: Cell) -> bool:
            dx, dy = self.grid.points[cell][0] - x, self.grid.points[cell][1] - y
            reach = 100 * dx * dx // across**2 + 100 * dy * dy // down**2
            return reach <= self.chance.between(85, 135)

        return list(filter(inside, self.box(x - across, y - down, 2 * across + 1, 2 * down + 1)))

    def patch(self, size: int, start: Cell = NOWHERE) -> list[Cell]:
        """A clump that grows from one cell, or from anywhere."""
        cells = [self.chance.below(len(self.symbols)) if start == NOWHERE else start]
        for _ in range(size * 4):
            near = self.chance.pick(self.sides(self.chance.pick(cells)))
            if len(cells) < size and near not in cells:
                cells.append(near)
        return cells

    def trail(self, start: Cell, end: Cell) -> list[Cell]:
        """A wandering line with no diagonal steps."""
        (x, y), (end_x, end_y) = self.grid.points[start], self.grid.points[end]
        cells = [start]
        while (x, y) != (end_x, end_y):
            if self.chance.below(abs(end_x - x) + abs(end_y - y)) < abs(end_x - x):
                x += 1 if end_x > x else -1
            else:
                y += 1 if end_y > y else -1
            cells.append(self.grid.at(x, y))
        return cells

    def widened(self, cells: list[Cell], dx: int = 0, dy: int = 1) -> list[Cell]:
        return cells + [self.grid.shifted(cell, dx, dy) for cell in cells]

    def sides(self, cell: Cell) -> tuple[Cell, ...]:
        return _sides(self.width, self.height)[cell]

    def open_floor(self) -> Iterator[Cell]:
        """Floor with room all round, in no order: whatever is put there blocks no way."""
        for cell in self.chance.shuffled(self.having(FLOORS)):
            ring = self.grid.neighbours[cell]
            roomy = len(ring) == 8 and not any(self[near] in self.blocking + DOOR for near in ring)
            if roomy and cell not in self.reserved:
                yield cell

    def scatter(self, symbol: str, number: int) -> None:
        for cell, _ in zip(self.open_floor(), range(number), strict=False):
            self.symbols[cell] = symbol

    def passable(self, cell: Cell) -> bool:
        """For good: the way through the barrier does not count."""
        return self.symbols[cell] not in self.blocking and cell not in self.barrier

    def can_fill(self, cell: Cell) -> bool:
        """Whether those around it could still walk to each other, were it solid."""
        ring = self.grid.neighbours[cell]
        if len(ring) < 8 or cell in self.barrier or any(self[near] == DOOR for near in ring):
            return False
        free = [self.passable(near) for near in ring]
        arcs = sum(free[n] and not free[n - 1] for n in range(8))
        return arcs <= 1 and sum(free) >= 5 and cell not in self.kept_clear

    def fill(self, cell: Cell, symbol: str) -> None:
        """With something that must stay in reach."""
        self.symbols[cell] = symbol
        self.kept_clear.update(self.grid.neighbours[cell])

    def walk(self, start: Cell) -> dict[Cell, int]:
        """Steps to each cell that can be reached safely, without so much as a diagonal."""
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for near in self.sides(cell):
                if near not in steps and self.passable(near):
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps
