"""A site: its floor plan, as far as it has been seen."""

from textual.content import Content

from goblinhorde.core.text import count
from goblinhorde.model.floor_plans import Spot
from goblinhorde.model.state import Game
from goblinhorde.presenter.adventure_boards import SiteRoom, site_plan
from goblinhorde.ui.adventure.boards.drawing import Board, Room, centred, in_the_middle
from goblinhorde.ui.widgets.text import styled

_WIDEST = 22
# Each state has a mark, for a screen with no colour.
_LOOKS = {
    "here": ("@ ", "bold $goblin"), "visited": ("", "$faint"), "open": ("? ", "bold $gold"),
    "locked": ("# ", "bold $bad"),
}  # fmt: skip


def board(game: Game, room: Room) -> Board:
    rooms, doors = site_plan(game)
    if not rooms:
        return Board("", [])
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*rooms, strict=True))
    width = min(_WIDEST, (room.width + 1) // len(columns) - 1)

    def door(here: Spot, there: Spot) -> bool:
        return frozenset((here, there)) in doors

    lines = []
    for y in rows:
        line = Content("")
        for x in columns:
            west, east = (door((x, y), (x + step, y)) for step in (-1, 1))
            line += _box(rooms.get((x, y)), width, west=west, east=east)
            line += styled("─" if east else " ", "$faint") if x != columns[-1] else ""
        down = (styled("│" * door((x, y), (x, y + 1)), "$faint") for x in columns)
        lines += [line, Content(" ").join(centred(mark, width) for mark in down)]
    visited = sum(one.state in ("here", "visited") for one in rooms.values())
    standing = f"{count(visited, 'room')} explored   ? unexplored  # locked"
    return Board(standing, in_the_middle(lines[:-1], room.width))


def _box(room: SiteRoom | None, width: int, *, west: bool, east: bool) -> Content:
    if room is None:
        return Content(" " * width)
    mark, ink = _LOOKS[room.state]
    name = styled(mark + room.name.removeprefix("The "), ink).truncate(width - 2, ellipsis=True)
    box = Content.assemble(("[", ink), name, ("]", ink))
    left = (width - box.cell_length) // 2
    right = width - box.cell_length - left
    sides = ("─" if west else " ") * left, ("─" if east else " ") * right
    return styled(sides[0], "$faint") + box + styled(sides[1], "$faint")
