"""Making a landscape fit to fight in: joining it up, and marking who and what stands where."""

from collections.abc import Sequence

from goblinhorde.core.grid import Cell
from goblinhorde.generation.maps.canvas import (
    BARRICADE,
    BLOCKING,
    BOARDS,
    COVER,
    EXIT,
    FLOORS,
    HAYSTACK,
    HAZARDS,
    PIT,
    ROCK,
    RUBBLE,
    TIMBER,
    Canvas,
)
from goblinhorde.model.scenario import GOAL, START, Force, Objective

_LEAST_COVER = 6
# Steps from the goblins to the nearest foes: far enough to plan, near enough to meet in round 2.
_OPENING_GAP = 13


def join_up(canvas: Canvas) -> Cell:
    """Open a way in from each end and to every pocket. Returns the way in from the west."""
    grid, floor = canvas.grid, canvas.having(FLOORS)
    doors = []
    for x in (0, canvas.width - 1):
        middle = grid.at(x, canvas.height // 2)
        nearest = min(floor, key=lambda c: (abs(grid.points[c][0] - x), grid.distance(c, middle)))
        doors.append(grid.at(x, min(grid.points[nearest][1], canvas.height - 2)))
        canvas.paint(canvas.widened(canvas.trail(doors[-1], nearest)), canvas.floor, over=BLOCKING)
    while True:
        reached = canvas.walk(doors[0])
        cut_off = [
            c for c, s in enumerate(canvas.symbols) if s not in BLOCKING and c not in reached
        ]
        if not cut_off:
            break
        nearest = min(reached, key=lambda cell: grid.distance(cell, cut_off[0]))
        way = canvas.trail(cut_off[0], nearest)
        canvas.paint(way, RUBBLE, over=ROCK + TIMBER)
        canvas.paint(way, canvas.floor, over=BLOCKING)
    canvas.scatter(PIT, not canvas.having(HAZARDS))
    bare = canvas.chance.shuffled(canvas.having(FLOORS))
    canvas.paint(bare[: max(0, _LEAST_COVER - len(canvas.having(COVER)))], RUBBLE)
    return doors[0]


def place_forces(
    canvas: Canvas, way_in: Cell, objective: Objective, forces: Sequence[Force], bosses: int
) -> None:
    grid = canvas.grid
    canvas.paint(canvas.widened([way_in]), EXIT)
    if objective.kind == "burn":
        _stack_hay(canvas, objective.count + 1)
    steps = canvas.walk(way_in)
    depth = max(steps.values())

    def mark(symbol: str, at_step: int, beside: Cell | None = None) -> Cell:
        """On free floor about so many steps in, or as near as can be to another cell."""

        def misfit(cell: Cell) -> int:
            if beside is not None:
                return grid.distance(cell, beside) + abs(steps[cell] - steps[beside])
            indoors = canvas[cell] == BOARDS and symbol == GOAL
            cramped = sum(canvas[near] in BLOCKING for near in grid.neighbours[cell]) > 5
            aside = abs(grid.points[cell][1] - canvas.height // 2) // 2
            return abs(steps[cell] - at_step) + aside + 3 * (cramped - indoors)

        free = [cell for cell in steps if canvas[cell] in FLOORS] or list(steps)
        cell = min(canvas.chance.shuffled(free), key=misfit)
        canvas.paint([cell], symbol)
        return cell

    for _ in range(bosses):
        camp = mark(START, 5 if objective.kind == "hold" else 3)
    # What the goblins have come for lies deeper than its guards, but not so deep as to drag.
    lair = min(depth - 2, steps[camp] + _OPENING_GAP + 4)
    goal = None
    if objective.kind == "hold":
        mark(GOAL, 3)
        _barricade(canvas, steps, steps[camp] + 3)
    elif objective.kind == "steal":
        goal = mark(GOAL, lair)
    for place, force in enumerate(forces):
        if force.side == "goblins" and not force.captive:
            mark(force.at, 1)
        elif force.round > 1:
            mark(force.at, lair + 2)
        elif force.leader or force.captive:
            cell = mark(force.at, lair, goal)
            goal = cell if goal is None else goal
        else:
            mark(force.at, min(lair, steps[camp] + _OPENING_GAP + place))


def _stack_hay(canvas: Canvas, stacks: int) -> None:
    """In the eastern half if there is room, and never so as to block a way."""
    for least_x in (canvas.width // 2, canvas.width // 4):
        for cell in canvas.open_floor():
            wanted = len(canvas.having(HAYSTACK)) < stacks
            canvas.paint([cell] * (wanted and canvas.grid.points[cell][0] >= least_x), HAYSTACK)
    for cell in reversed(canvas.having(ROCK + TIMBER + HAZARDS)):
        reachable = any(canvas[near] in FLOORS for near in canvas.sides(cell))
        canvas.paint([cell] * (reachable and len(canvas.having(HAYSTACK)) < stacks), HAYSTACK)


def _barricade(canvas: Canvas, steps: dict[Cell, int], at_step: int) -> None:
    line = [cell for cell, step in steps.items() if step == at_step]
    canvas.paint((cell for cell in line if not canvas.chance.one_in(3)), BARRICADE, over=FLOORS)
