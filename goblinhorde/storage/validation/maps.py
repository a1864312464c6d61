"""Whether the goblins can walk to whatever a battle is about."""

from collections.abc import Iterable, Iterator

from goblinhorde.core.grid import Cell
from goblinhorde.model.board import Board
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import GOAL, START, Force, Scenario
from goblinhorde.rules.battle.layout import lay_out, marks
from goblinhorde.rules.battle.muster import posts


def walking_flaws(content: Content, scenario: Scenario, party: int) -> Iterator[str]:
    """The map must be sound in every other way. `party` counts the bosses and their gangs."""
    tiles = lay_out(content, scenario)
    terrain = tuple(content.terrain[tiles.legend[mark]] for row in tiles.rows for mark in row)
    board = Board(len(tiles.rows[0]), terrain, scenario.light)
    walked: set[Cell] = set()
    for start in marks(scenario, START):
        if start not in walked:
            region = _region(board, start)
            walked |= region
            for what in _cut_off(scenario, board, region):
                yield f"{what} cannot be walked to from the {START} at {_place(board, start)}"
    yield from _crowding(scenario, board, party)


def _crowding(scenario: Scenario, board: Board, party: int) -> Iterator[str]:
    """The forces are set out first, and must leave room on the party's side of any wall."""
    starts = marks(scenario, START)
    if not starts:
        return
    area = _region(board, starts[0], safe_only=False)
    room = sum(board.safe(cell) and not board.terrain[cell].opaque for cell in area)
    forces = (force for force in scenario.forces if force.round == 1)
    figures = sum(cell in area for force in forces for cell in posts(scenario, force))
    figures += max(1, party if area.issuperset(starts) else 0)
    if figures > room:
        around = f"around the {START} at {_place(board, starts[0])}"
        yield f"it starts with {figures} figures {around}, where there is room for {room}"


def _region(board: Board, start: Cell, *, safe_only: bool = True) -> set[Cell]:
    region, edge = {start}, [start]
    for cell in edge:
        unmet = (near for near in board.steps[cell] if near not in region)
        fresh = [near for near in unmet if board.safe(near) or not safe_only]
        region.update(fresh)
        edge += fresh
    return region


def _place(board: Board, cell: Cell) -> str:
    return f"row {cell // board.width + 1}, column {cell % board.width + 1}"


def _cut_off(scenario: Scenario, board: Board, region: set[Cell]) -> Iterator[str]:
    objective = scenario.objective

    def first_lost(what: str, cells: Iterable[Cell]) -> list[str]:
        return [f"{what} at {_place(board, cell)}" for cell in cells if cell not in region][:1]

    yield from first_lost(f"the {GOAL}", marks(scenario, GOAL))
    for force in (force for force in scenario.forces if _is_sought(scenario, force)):
        yield from first_lost(f"the {force.creature}", marks(scenario, force.at))
    if objective.kind in ("steal", "rescue") and region.isdisjoint(board.exits):
        yield from first_lost("the exit", board.exits)
    if objective.kind == "burn":
        fuel = (cell for cell, ground in enumerate(board.terrain) if ground.id == objective.terrain)
        near = [cell for cell in fuel if not region.isdisjoint(board.grid.neighbours[cell])]
        # Fire spreads, so one square may be enough to start with.
        if not near:
            yield f"the {objective.terrain} to burn"


def _is_sought(scenario: Scenario, force: Force) -> bool:
    match scenario.objective.kind:
        case "rout":
            return force.side == "foes" and not force.captive
        case "slay":
            return force.leader
        case "rescue":
            return force.captive
    return False
