"""Making a landscape fit to fight in: joining it up, and marking who and what stands where."""

from collections.abc import Sequence
from itertools import cycle

from goblinhorde.core.grid import Cell
from goblinhorde.generation.maps.canvas import (
    COVER,
    DEEP_WATER,
    FLOORS,
    HAZARDS,
    PIT,
    ROCK,
    RUBBLE,
    TIMBER,
    WATER,
    Canvas,
)
from goblinhorde.generation.maps.shapes import Site
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import GOAL, START, Force, Objective, Terrain

_LEAST_COVER, _PATCHES = 6, 6


def join_up(canvas: Canvas, site: Site) -> None:
    """Open a way to every pocket, without the narrow way, which a stunt may shut."""
    reached = set(canvas.walk(site.camp))
    for cell in range(len(canvas.symbols)):
        if canvas.passable(cell) and cell not in reached:
            if way := _way_to(canvas, cell, reached):
                canvas.paint(way, RUBBLE, over=ROCK + TIMBER)
                canvas.paint(way, canvas.floor, over=canvas.blocking)
                reached = set(canvas.walk(site.camp))
            else:
                canvas.paint([cell], ROCK)
    aside = canvas.chance.shuffled(sorted(reached - canvas.reserved))
    bare = [cell for cell in aside if canvas[cell] in FLOORS]
    canvas.paint(bare[: max(0, _LEAST_COVER - len(canvas.having(COVER)))], RUBBLE)
    if not canvas.having(HAZARDS):
        canvas.paint([cell for cell in bare if canvas.can_fill(cell)][-1:], PIT)


def _way_to(canvas: Canvas, start: Cell, reached: set[Cell]) -> list[Cell]:
    """The shortest, through anything but the barrier."""
    ways = {start: [start]}
    queue = [start]
    for cell in queue:
        if cell in reached:
            return ways[cell]
        for near in canvas.sides(cell):
            if near not in ways and near not in canvas.barrier:
                ways[near] = [*ways[cell], near]
                queue.append(near)
    return []


def place_forces(
    canvas: Canvas,
    content: Content,
    site: Site,
    objective: Objective,
    forces: Sequence[Force],
    bosses: int,
) -> None:
    grid = canvas.grid

    def mark(symbol: str, wanted: Cell) -> None:
        """On the nearest free floor."""
        (x, y), free = grid.points[wanted], filter(canvas.passable, canvas.having(FLOORS))
        gaps = {c: (grid.points[c][0] - x) ** 2 + (grid.points[c][1] - y) ** 2 for c in free}
        cell = min(gaps, key=gaps.__getitem__)
        canvas.paint([cell], symbol)
        # A mark stands on whatever is commonest around it.
        shore = (near for near in grid.neighbours[cell] if near not in canvas.barrier)
        canvas.paint(shore, canvas.floor, over=DEEP_WATER + WATER)

    road = grid.points[site.camp][1]
    if objective.kind == "hold":
        mark(GOAL, grid.at(2, road))
    elif objective.kind == "steal":
        mark(GOAL, site.lair)
    for place in range(bosses):
        mark(START, grid.shifted(site.camp, 0, (place + 1) // 2 * (-1) ** place))
    # The second group stands off toward the way round, so that no one stunt catches them all.
    between = grid.between(site.post, site.lair)
    posts = cycle((site.post, between[len(between) // 2], site.post))
    entrances = cycle((grid.at(canvas.width - 2, road), grid.shifted(site.lair, 2, 0)))
    for force in forces:
        if force.side == "goblins" and not force.captive:
            mark(force.at, grid.at(1, road))
        elif force.round > 1:
            mark(force.at, next(entrances))
        else:
            mark(force.at, site.lair if force.leader or force.captive else next(posts))
    if objective.kind == "burn" and objective.terrain:
        _stack(canvas, site, content.terrain[objective.terrain], objective.count + 1)


def _stack(canvas: Canvas, site: Site, fuel: Terrain, stacks: int) -> None:
    """Around the lair, too far apart for one fire to do, and never so as to block a way."""
    grid, symbol, far_side = canvas.grid, canvas.mark_for(fuel), canvas.grid.points[site.post][0]
    spots = [c for c in canvas.chance.shuffled(canvas.having(FLOORS)) if c not in canvas.reserved]
    spots.sort(key=lambda c: (grid.points[c][0] < far_side, grid.distance(c, site.lair) // 3))
    stacked: list[Cell] = []
    for apart in (3, 1):
        for cell in spots:
            spaced = all(grid.distance(cell, other) >= apart for other in stacked)
            if len(stacked) < stacks and spaced and canvas.can_fill(cell):
                canvas.fill(cell, symbol)
                stacked.append(cell)


def strew(canvas: Canvas, terrain: Terrain) -> None:
    """Put patches in the most open ground, where they can cut no way off and spoil no stunt."""
    symbol, patches = canvas.mark_for(terrain), 0
    for cell in canvas.chance.shuffled(canvas.having(FLOORS)):
        if patches < _PATCHES and canvas.can_fill(cell):
            patches += 1
            spread = () if symbol in canvas.blocking else canvas.sides(cell)
            canvas.paint([cell, *spread], symbol, over=FLOORS)
