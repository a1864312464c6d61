"""A scenario's drawn map: where its marks are, and its tiles."""

from collections import Counter
from functools import lru_cache

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.board import Tiles
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Scenario, Terrain

_TILES = Cache[object, Tiles](keep=16)


def marks(scenario: Scenario, mark: str) -> list[Cell]:
    return _marks_on(scenario.map).get(mark, []).copy()


@lru_cache(maxsize=16)
def _marks_on(drawing: str) -> dict[str, list[Cell]]:
    cells: dict[str, list[Cell]] = {}
    for cell, mark in enumerate("".join(drawing.split())):
        cells.setdefault(mark, []).append(cell)
    return cells


def symbols(content: Content, scenario: Scenario) -> dict[str, Terrain]:
    """What each character of a map would stand for, unless it is the mark of a figure."""
    usual = {ground.symbol: ground for ground in content.terrain.values() if ground.symbol}
    return usual | {mark: content.terrain[id] for mark, id in scenario.legend.items()}


def lay_out(content: Content, scenario: Scenario) -> Tiles:
    """A drawn map as tiles. Under each mark is the commonest plain ground around it."""
    return _TILES.get(
        content, (scenario.map, *scenario.legend.items()), lambda: _lay_out(content, scenario)
    )


def _lay_out(content: Content, scenario: Scenario) -> Tiles:
    by_symbol = symbols(content, scenario)
    plain = {symbol for symbol, ground in by_symbol.items() if ground.plain}
    rows = scenario.rows
    commonest = Counter(mark for row in rows for mark in row if mark in plain)
    if not commonest:
        raise Refusal(f"The map of {scenario.name} has no plain ground to stand on.")

    def under(x: int, y: int) -> str:
        around = "".join(row[max(0, x - 1) : x + 2] for row in rows[max(0, y - 1) : y + 2])
        near = Counter(mark for mark in around if mark in plain)
        return (near or commonest).most_common(1)[0][0]

    tiles = tuple(
        "".join(mark if mark in by_symbol else under(x, y) for x, mark in enumerate(row))
        for y, row in enumerate(rows)
    )
    return Tiles(tiles, {mark: by_symbol[mark].id for mark in sorted(set("".join(tiles)))})
