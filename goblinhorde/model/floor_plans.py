"""The plan of a site, drawn in text: a letter for each room, and a line for each door."""

from attrs import frozen

from goblinhorde.model.entries import Entry

# A column and a row, from 1.
Spot = tuple[int, int]
WAY_IN, ROOM, DILEMMA, KEY, TREASURE, FINALE = "w", "r", "d", "k", "t", "f"
_DOORS = {"-": ((-1, 0), (1, 0)), "|": ((0, -1), (0, 1))}


@frozen(kw_only=True)
class FloorPlan(Entry):
    """A room in capitals is locked."""

    plan: str

    @property
    def _marks(self) -> dict[tuple[int, int], str]:
        lines = self.plan.strip("\n").splitlines()
        return {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}

    @property
    def rooms(self) -> dict[Spot, str]:
        on_the_grid = ((x, y, mark) for (x, y), mark in self._marks.items() if not x % 2 | y % 2)
        return {(x // 2 + 1, y // 2 + 1): mark for x, y, mark in on_the_grid if mark.strip()}

    @property
    def ways_in(self) -> list[Spot]:
        return [spot for spot, mark in self.rooms.items() if mark == WAY_IN]

    @property
    def locked(self) -> list[Spot]:
        return [spot for spot, mark in self.rooms.items() if mark.isupper()]

    def find(self, what: str) -> Spot:
        return next(spot for spot, mark in self.rooms.items() if mark.lower() == what)

    def doors(self, spot: Spot) -> list[Spot]:
        (x, y), marks, rooms = spot, self._marks, self.rooms
        return [
            (x + dx, y + dy)
            for door, steps in _DOORS.items()
            for dx, dy in steps
            if marks.get((2 * x - 2 + dx, 2 * y - 2 + dy)) == door and (x + dx, y + dy) in rooms
        ]

    @property
    def depths(self) -> dict[Spot, int]:
        return self.walk(self.ways_in, shut=[self.find(FINALE)])

    def walk(self, start: list[Spot], shut: list[Spot]) -> dict[Spot, int]:
        """The doors to pass to reach each room, the nearest first. No way leads through `shut`."""
        depths, queue = dict.fromkeys(start, 0), list(start)
        for spot in queue:
            for near in () if spot in shut else self.doors(spot):
                if near not in depths:
                    depths[near] = depths[spot] + 1
                    queue.append(near)
        return depths
