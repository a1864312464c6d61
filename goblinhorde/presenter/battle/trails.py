"""Trails: where figures walked and shots flew, drawn faintly, and never over a figure's mark."""

from collections.abc import Sequence

from goblinhorde.core.grid import NOWHERE, Cell, Grid
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.picture import Picture
from goblinhorde.presenter.moves.happenings import Happening, Strike, Walk

TRACKS = "¨"
# More shots than this would hatch the whole map, so only their ends are drawn.
_SHOTS = 3
# By the heading of a shot, east or south of where it started.
_LINES = {(1, 0): "╌", (0, 1): "╎", (1, 1): "╲", (1, -1): "╱"}


def flight(grid: Grid, strike: Strike) -> list[Cell]:
    """The squares that it flies over, in order."""
    if strike.start == NOWHERE or strike.how in ("melee", "taunt"):
        return []
    over = grid.between(strike.start, strike.end)
    return sorted(over, key=lambda cell: grid.distance(strike.start, cell))


def line_of(grid: Grid, strike: Strike) -> str:
    dx, dy = grid.heading(strike.start, strike.end)
    return _LINES.get((dx, dy)) or _LINES.get((-dx, -dy), TRACKS)


def with_trails(picture: Picture, view: Game, seen: Sequence[Happening]) -> Picture:
    """Both parties to an attack are tinted, where they stand now."""
    picture = list(picture)
    trails: dict[Cell, str] = {}
    volley = sum(bool(flight(view.grid, one)) for one in seen if isinstance(one, Strike)) > _SHOTS
    for one in seen:
        if isinstance(one, Walk):
            trails = dict.fromkeys(one.path[:-1], TRACKS) | trails
        elif isinstance(one, Strike):
            way = flight(view.grid, one)
            trails |= {
                cell: line_of(view.grid, one) for cell in (way[:1] + way[-2:] if volley else way)
            }
            for party in filter(None, (one.attacker, one.target)):
                now = view.figures.get(party.id)
                if now and now.cell != NOWHERE:
                    picture[now.cell] = picture[now.cell]._replace(wash="trail")
    for cell, glyph in trails.items():
        # The dot that shows a square to be within reach wants the same column.
        if picture[cell].tiled and not picture[cell].dotted:
            picture[cell] = picture[cell]._replace(trail=glyph)
    return picture
