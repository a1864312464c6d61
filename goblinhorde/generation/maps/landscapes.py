"""The kinds of place that a map can show. Each is painted from west to east, as it is raided."""

from collections.abc import Callable
from itertools import pairwise

from goblinhorde.generation.maps.canvas import (
    BARRICADE,
    BOARDS,
    BRIDGE,
    BRUSH,
    CAMPFIRE,
    CAVE_FLOOR,
    DEEP_WATER,
    DOOR,
    FLOORS,
    GROUND,
    PIT,
    ROCK,
    RUBBLE,
    TIMBER,
    TREE,
    WATER,
    Canvas,
)
from goblinhorde.model.vocabulary import Habitat


def _underground(canvas: Canvas) -> None:
    canvas.floor = CAVE_FLOOR
    canvas.paint(range(len(canvas.symbols)), ROCK)


def cave(canvas: Canvas) -> None:
    """Rounded chambers on a winding tunnel, with a pool and pillars."""
    _underground(canvas)
    chance, grid, height = canvas.chance, canvas.grid, canvas.height
    centres = []
    for x in range(3, canvas.width - 1, 6):
        y = chance.between(3, height - 4)
        chamber = canvas.oval(x, y, chance.between(3, 4), chance.between(2, height // 3))
        canvas.paint((cell for cell in chamber if not grid.on_edge(cell)), CAVE_FLOOR)
        centres.append(grid.at(x, y))
    for start, end in pairwise(centres):
        canvas.paint(canvas.widened(canvas.trail(start, end)), CAVE_FLOOR)
    detour = grid.at(canvas.width // 2, chance.pick((1, height - 2)))
    canvas.paint(canvas.trail(centres[0], detour) + canvas.trail(detour, centres[-1]), CAVE_FLOOR)
    canvas.paint(canvas.patch(7, chance.pick(centres[1:])), WATER, over=FLOORS)
    canvas.scatter(CAMPFIRE, 1)
    canvas.scatter(PIT, 2)
    canvas.scatter(ROCK, 3)
    for _ in range(3):
        canvas.paint(canvas.patch(3, chance.pick(canvas.having(FLOORS))), RUBBLE, over=FLOORS)


def forest(canvas: Canvas) -> None:
    """Thickets around a clearing."""
    chance, grid, width, height = canvas.chance, canvas.grid, canvas.width, canvas.height
    for _ in range(width * height // 36):
        canvas.paint(canvas.patch(chance.between(3, 6)), BRUSH)
    for cell in range(width * height):
        near_edge = min(grid.points[cell][1], height - 1 - grid.points[cell][1]) < 2
        canvas.paint([cell] * chance.one_in(3 if near_edge else 9), TREE)
    camp = (width - chance.between(5, 7), chance.between(4, height - 5))
    canvas.paint(canvas.oval(*camp, 3, 2), GROUND)
    canvas.paint([grid.at(camp[0] + 1, camp[1])], CAMPFIRE)
    canvas.scatter(PIT, 2)


def village(canvas: Canvas) -> None:
    """Cottages on both sides of a street, with fences and a well."""
    chance, grid, height = canvas.chance, canvas.grid, canvas.height
    for north in (True, False):
        left = chance.between(0, 2)
        while left < canvas.width - 4:
            across, down = chance.between(5, 6), chance.between(4, 5 if height > 13 else 4)
            top = 0 if north else height - down
            front = top + down - 1 if north else top
            if not canvas.reserved.isdisjoint(canvas.box(left, top, across, down)):
                left += 1
                continue
            if chance.one_in(5):
                canvas.paint(canvas.box(left, top, across - 1, down - 1), BRUSH)
                canvas.paint(canvas.box(left, front, across - 2, 1), BARRICADE)
            else:
                across = min(across, canvas.width - left)
                canvas.paint(canvas.box(left, top, across, down), BOARDS)
                canvas.paint(canvas.outline(left, top, across, down), TIMBER)
                canvas.paint([grid.at(left + chance.between(1, across - 2), front)], DOOR)
            left += across + chance.between(1, 3)
    canvas.scatter(PIT, 1)
    canvas.scatter(CAMPFIRE, 1)
    canvas.scatter(TREE, 3)


def swamp(canvas: Canvas) -> None:
    """Islands of reeds in black water, joined by duckboards."""
    chance, grid, width, height = canvas.chance, canvas.grid, canvas.width, canvas.height
    canvas.paint(range(width * height), WATER)
    for _ in range(width // 5):
        canvas.paint(canvas.patch(chance.between(6, 12)), DEEP_WATER)
    islands = [(x, chance.between(3, height - 4)) for x in range(2, width, 6)]
    for x, y in islands:
        canvas.paint(canvas.oval(x, y, 3, chance.between(2, 3)), GROUND)
    for _ in range(width // 4):
        canvas.paint(canvas.patch(chance.between(3, 6)), GROUND, over=WATER)
    for start, end in pairwise(islands):
        canvas.paint(canvas.trail(grid.at(*start), grid.at(*end)), BRIDGE, over=WATER + DEEP_WATER)
    shore = [c for c in canvas.having(GROUND) if any(canvas[n] == WATER for n in canvas.sides(c))]
    canvas.paint((cell for cell in shore if chance.one_in(3)), BRUSH)
    canvas.scatter(PIT, 2)
    canvas.scatter(TREE, 5)


def mine(canvas: Canvas) -> None:
    """Square workings off two straight galleries, with pit props and open shafts."""
    _underground(canvas)
    chance, width, height = canvas.chance, canvas.width, canvas.height
    upper, lower = chance.between(2, 3), height - chance.between(4, 5)
    canvas.paint(canvas.box(0, upper, width - 3, 2) + canvas.box(3, lower, width, 2), CAVE_FLOOR)
    for left in range(chance.between(2, 3), width - 3, 7):
        canvas.paint(canvas.box(left + 1, upper, chance.between(1, 2), lower - upper), CAVE_FLOOR)
        top = chance.pick((upper - 1, lower - 3))
        canvas.paint(canvas.box(left, top, min(5, width - left - 1), 5 + (top > upper)), CAVE_FLOOR)
    for x in range(2, width, 4):
        props = (canvas.grid.at(x, y) for y in (upper - 1, upper + 2, lower - 1, lower + 2))
        canvas.paint(props, TIMBER, over=ROCK)
    canvas.paint(canvas.box(0, upper, width - 3, 1) + canvas.box(3, lower + 1, width, 1), BOARDS)
    canvas.scatter(PIT, 2)
    canvas.scatter(CAMPFIRE, 1)
    for _ in range(4):
        heap = canvas.patch(2, chance.pick(canvas.having(CAVE_FLOOR)))
        canvas.paint(heap, RUBBLE, over=CAVE_FLOOR)


def ruin(canvas: Canvas) -> None:
    """A roofless hall with two rows of columns, and what is left of its outbuildings."""
    chance, grid, width, height = canvas.chance, canvas.grid, canvas.width, canvas.height
    for _ in range(width // 5):
        canvas.paint(canvas.patch(chance.between(3, 6)), BRUSH)
    left, top = width // 2 - chance.between(0, 2), chance.between(1, 2)
    across, down = width - left - 1, height - top - chance.between(1, 2)
    canvas.paint(canvas.box(left, top, across, down), GROUND)
    walls = canvas.outline(left, top, across, down)
    walls += canvas.outline(chance.between(3, 5), chance.pick((-1, height - 4)), 5, 5)
    canvas.paint(walls, ROCK)
    for _ in range(len(walls) // 7):
        canvas.paint(canvas.patch(3, chance.pick(walls)), RUBBLE)
    canvas.paint(canvas.box(left, top + down // 2 - 1, 1, 2), GROUND)
    for x in range(left + 3, left + across - 2, 3):
        for y in (top + 2, top + down - 3):
            canvas.paint([grid.at(x, y)], RUBBLE if chance.one_in(4) else ROCK)
    canvas.scatter(PIT, 2)
    canvas.scatter(CAMPFIRE, 1)
    canvas.scatter(TREE, 3)


LANDSCAPES: dict[Habitat, Callable[[Canvas], None]] = {
    "cave": cave, "forest": forest, "village": village, "swamp": swamp, "mine": mine, "ruin": ruin,
}  # fmt: skip
