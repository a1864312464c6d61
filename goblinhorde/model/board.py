"""The ground of a battle, with the tables that movement and sight look things up in."""

from functools import cached_property, lru_cache
from typing import get_args

from attrs import frozen

from goblinhorde.core.caching import Caches, Unslotted
from goblinhorde.core.grid import Cell, Grid, grid_of
from goblinhorde.model.scenario import Terrain
from goblinhorde.model.stunts import Stunt
from goblinhorde.model.vocabulary import Light, Side

_BY_DARKNESS: tuple[Light, ...] = get_args(Light)


@frozen
class Tiles:
    """A map as it is stored: each character of `rows` stands for the terrain in `legend`."""

    rows: tuple[str, ...]
    legend: dict[str, str]


@frozen
class Zone:
    """Light or darkness that a power has put on the map."""

    centre: Cell
    radius: int
    light: Light
    until_round: int


@frozen(eq=False, slots=False)
class Board(Unslotted):
    """Worked out from a battle's tiles, and replaced whenever the ground changes."""

    width: int
    terrain: tuple[Terrain, ...]
    sky: Light
    zones: tuple[Zone, ...] = ()

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.width, len(self.terrain) // self.width)

    @cached_property
    def steps(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells that touch each cell, not counting those across the corner of a wall."""
        steps, terrain = list(self.grid.neighbours), self.terrain
        # Only beside something solid is there anything to work out.
        solid = (cell for cell, ground in enumerate(terrain) if not ground.cost)
        for cell in {near for wall in solid for near in steps[wall]}:
            ring = steps[cell]
            steps[cell] = tuple(
                one for one in ring if terrain[one].cost and self.touches(cell, one)
            )
        return tuple(steps)

    @cached_property
    def spared(self) -> frozenset[Side]:
        """The sides that some of its ground is kind to."""
        return frozenset(ground.spares for ground in self.terrain if ground.spares)

    @cached_property
    def light(self) -> tuple[Light, ...]:
        levels = [max(self.sky, ground.shade, key=_BY_DARKNESS.index) for ground in self.terrain]
        for source, ground in enumerate(self.terrain):
            for cell in self.grid.burst(source, ground.glow) if ground.glow else ():
                if self.clear(source, cell):
                    levels[cell] = min(levels[cell], "lamplight", key=_BY_DARKNESS.index)
        for zone in self.zones:
            for cell in self.grid.burst(zone.centre, zone.radius):
                levels[cell] = zone.light
        return tuple(levels)

    @cached_property
    def exits(self) -> tuple[Cell, ...]:
        return tuple(cell for cell, ground in enumerate(self.terrain) if ground.exit)

    @cached_property
    def fires(self) -> tuple[Cell, ...]:
        return tuple(cell for cell, ground in enumerate(self.terrain) if "fire" in ground.qualities)

    @cached_property
    def stunts(self) -> tuple[Cell, ...]:
        """Where there is something that a stunt can be done with."""
        return tuple(cell for cell, ground in enumerate(self.terrain) if ground.stunt)

    def stunt_at(self, cell: Cell) -> Stunt:
        """The stunt, where there must be one."""
        if (stunt := self.terrain[cell].stunt) is None:
            raise LookupError(f"there is no stunt for {self.terrain[cell].id}")
        return stunt

    @cached_property
    def ways_out(self) -> tuple[Cell, ...]:
        """Where a figure can leave the battle: an exit, or any open edge of the map."""
        return tuple(
            cell
            for cell, ground in enumerate(self.terrain)
            if ground.exit or (self.grid.on_edge(cell) and self.safe(cell))
        )

    @cached_property
    def open(self) -> bool:
        """Nothing on it blocks a line of sight."""
        return not any(self._opaque)

    @cached_property
    def bare(self) -> bool:
        """Nor does anything give cover."""
        return self.open and not any(ground.cover for ground in self.terrain)

    @cached_property
    def _opaque(self) -> tuple[bool, ...]:
        return tuple(ground.opaque for ground in self.terrain)

    @cached_property
    def caches(self) -> Caches:
        return Caches()

    @cached_property
    def _clear_lines(self) -> dict[int, bool]:
        return _lines_among(self.width, self._opaque)

    def safe(self, cell: Cell) -> bool:
        """Whether a figure can stand here unharmed."""
        ground = self.terrain[cell]
        return bool(ground.cost) and not ground.drop and ground.hazard is None

    def touches(self, cell: Cell, neighbour: Cell) -> bool:
        """Whether a step between two neighbours would miss every wall's corner."""
        (x, y), (other_x, other_y) = self.grid.points[cell], self.grid.points[neighbour]
        if x == other_x or y == other_y:
            return True
        corners = self.terrain[y * self.width + other_x], self.terrain[other_y * self.width + x]
        return not any(corner.opaque and not corner.cost for corner in corners)

    def lines(self, a: Cell, b: Cell) -> list[list[Cell]]:
        """Of the two nearest lines between cells, those that nothing opaque blocks."""
        both = self.grid.between(a, b), self.grid.between(a, b, lean=True)
        return [line for line in both if not any(map(self._opaque.__getitem__, line))]

    def clear(self, a: Cell, b: Cell) -> bool:
        """Whether there is a line of sight. It always works both ways."""
        if self.open:
            return True
        key = a * len(self.terrain) + b if a < b else b * len(self.terrain) + a
        known = self._clear_lines.get(key)
        if known is None:
            known = self._clear_lines[key] = self._trace(a, b)
        return known

    def _trace(self, a: Cell, b: Cell) -> bool:
        lines = (self.grid.between(a, b, lean=lean) for lean in (False, True))
        return not all(any(map(self._opaque.__getitem__, line)) for line in lines)


@lru_cache(maxsize=4)
def _lines_among(width: int, opaque: tuple[bool, ...]) -> dict[int, bool]:
    """Boards with the same walls share a table, so a spreading fire does not start it afresh."""
    return {}
