"""Which part of a large map is in sight, and signs of what lies beyond it."""

from collections import Counter
from typing import NamedTuple

from goblinhorde.core.grid import NOWHERE, Cell, Grid
from goblinhorde.core.text import count
from goblinhorde.presenter.battle.picture import Look, Picture

# Cells kept in sight beyond the one that the camera follows.
_MARGIN = 3
_LEFT, _RIGHT, _UP, _DOWN = "◂▸▴▾"


class Window(NamedTuple):
    left: int
    top: int
    across: int
    down: int


class Camera:
    """It keeps the actor and the cursor in sight. If it cannot, the one that moved last wins."""

    def __init__(self) -> None:
        self.left = self.top = 0
        self._cursor = self._actor = NOWHERE
        self._actor_first = False

    def follow(self, cursor: Cell, actor: Cell = NOWHERE) -> None:
        if (cursor, actor) != (self._cursor, self._actor):
            self._actor_first = actor != self._actor
        self._cursor, self._actor = cursor, actor

    def window(self, grid: Grid, across: int, down: int, *, following: bool) -> Window:
        cells = (self._actor, self._cursor) if self._actor_first else (self._cursor, self._actor)
        if following and (points := [grid.points[cell] for cell in cells if grid.holds(cell)]):
            (x, y), (other_x, other_y) = points[0], points[-1]
            if abs(x - other_x) >= across or abs(y - other_y) >= down:
                # An actor stands at the edge, looking toward the cursor. A cursor roams free.
                other_x, other_y = (other_x, other_y) if self._actor_first else (x, y)
            self.left = _scrolled(self.left, x, other_x, across)
            self.top = _scrolled(self.top, y, other_y, down)
        self.left = max(0, min(self.left, grid.width - across))
        self.top = max(0, min(self.top, grid.height - down))
        return Window(self.left, self.top, across, down)

    def with_signs(self, picture: Picture, grid: Grid, window: Window) -> Picture:
        """On each edge with more map beyond it, an arrow and who is there. It hides only ground."""
        left, top, across, down = window
        if (across, down) == (grid.width, grid.height):
            return picture
        more = {
            _LEFT: left > 0, _RIGHT: left + across < grid.width,
            _UP: top > 0, _DOWN: top + down < grid.height,
        }  # fmt: skip
        beyond = {edge: list[Cell]() for edge in more}
        for cell in (cell for cell, look in enumerate(picture) if look.counter or look.cursor):
            if edge := _edge(window, *grid.points[cell]):
                beyond[edge].append(cell)
        signed = list(picture)
        for edge in filter(more.get, more):
            words, ink = self._sign(picture, beyond[edge])
            for wording in (words, ""):
                text = f"{wording} {edge}" if edge == _RIGHT else f"{edge} {wording}"
                if _post(signed, grid, window, edge, text, ink):
                    break
        return signed

    def _sign(self, picture: Picture, cells: list[Cell]) -> tuple[str, str]:
        there = [picture[cell] for cell in cells if picture[cell].counter]
        heads = Counter("foe" if look.ink == "foe" else "friend" for look in there)
        words = [count(heads[who], who) for who in ("foe", "friend") if heads[who]][:1]
        if self._actor in cells:
            return ", ".join([picture[self._actor].text.strip(), *words[: heads["foe"]]]), "gold"
        if self._cursor in cells:
            return ", ".join(["cursor", *words]), "gold"
        return "".join(words), "foe" if heads["foe"] else "ink"


def _scrolled(start: int, place: int, other: int, span: int) -> int:
    """As little as will show one place, and the other too if there is room."""
    spare = span - 1 - abs(place - other)
    margin = min(_MARGIN, spare // 2 if spare >= 0 else 1, (span - 1) // 2)
    for wanted in (other, place):
        start = max(wanted + margin - span + 1, min(start, wanted - margin))
    return start


def _edge(window: Window, x: int, y: int) -> str:
    """The edge that a point lies furthest beyond, if any."""
    left, top, across, down = window
    gap, edge = max(
        (left - x, _LEFT), (x - left - across + 1, _RIGHT),
        (top - y, _UP), (y - top - down + 1, _DOWN),
    )  # fmt: skip
    return edge if gap > 0 else ""


def _post(picture: Picture, grid: Grid, window: Window, edge: str, text: str, ink: str) -> bool:
    """Write on the stretch of bare ground that is nearest the middle of an edge."""
    left, top, across, down = window
    size = (len(text) + 1) // 2
    if size > across:
        return False
    text = text.rjust(2 * size) if edge == _RIGHT else text.ljust(2 * size)
    if edge in (_LEFT, _RIGHT):
        x = left if edge == _LEFT else left + across - size
        starts = [grid.at(x, y) for y in range(top, top + down)]
    else:
        y = top if edge == _UP else top + down - 1
        starts = [grid.at(x, y) for x in range(left, left + across - size + 1)]
    middle = starts[len(starts) // 2]

    def cost(start: Cell) -> tuple[int, int]:
        return sum(not look.bare for look in picture[start : start + size]), abs(start - middle)

    for start in sorted(starts, key=cost):
        under = picture[start : start + size]
        if all(look.tiled and not (look.cursor or look.threat) for look in under):
            for n, look in enumerate(under):
                picture[start + n] = Look(text[2 * n : 2 * n + 2], ink, look.gloom)
            return True
    return False
