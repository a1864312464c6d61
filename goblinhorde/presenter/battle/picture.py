"""The map as a picture: what each cell looks like, in colour names, with no widget in sight."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import set_cell_size

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.board import Board
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.decide import acting_unit

ABYSS = 3
_GLOOM = {"dim": 1, "dark": 2, "pitch-black": ABYSS}
_HEADINGS = {
    (0, -1): "↑", (1, -1): "↗", (1, 0): "→", (1, 1): "↘",
    (0, 1): "↓", (-1, 1): "↙", (-1, 0): "←", (-1, -1): "↖",
}  # fmt: skip
REACH, STOP, BLAST, PRIZE, ITEM, FALLEN_GOBLIN, FALLEN_FOE, RUMOUR = "•●×◆¡†‡?"
SHOT, MENACE = "^", "'"


class Look(NamedTuple):
    """A tuple, because a row of these is the key to its cached strip."""

    # Two columns.
    text: str
    ink: str
    gloom: int = 0
    # A colour that tints the background.
    wash: str = ""
    # At double size, ground is repeated to fill its cell.
    tiled: bool = False
    # Within reach, on ground whose own look must still show.
    dotted: bool = False
    # One column that tells what can strike here.
    threat: str = ""
    # One column that tells what has just passed this way; and a figure that has just traded blows.
    trail: str = ""
    fought: bool = False
    # A figure stands out as a counter, and the cursor in reverse.
    counter: bool = False
    cursor: bool = False


Picture = list[Look]


def ink_of(figure: Figure) -> str:
    return "goblin" if figure.side == "goblins" else "foe"


def mark_of(view: Game, figure: Figure) -> str:
    """Two columns. The second gives way to a condition, and above all to being off balance."""
    glyphs = sorted((c for c in figure.conditions if c.glyph), key=lambda c: not c.rattled)
    second = glyphs[0].glyph if glyphs else PRIZE * (figure.id == view.battle.carrier)
    return set_cell_size(figure.mark[:1] + (second or figure.mark[1:]), 2)


_GROUNDS = Cache[bool, Picture]()


def _ground(board: Board, ascii_only: bool) -> Picture:
    def draw() -> Picture:
        return [
            Look(
                text=ground.ascii if ascii_only else ground.look,
                ink=ground.colour,
                gloom=ABYSS if ground.drop else _GLOOM.get(light, 0),
                tiled=True,
            )
            for ground, light in zip(board.terrain, board.light, strict=True)
        ]

    return list(_GROUNDS.get(board, ascii_only, draw))


def _put(picture: Picture, cell: Cell, text: str, ink: str) -> None:
    if cell != NOWHERE:
        picture[cell] = Look(text.ljust(2), ink, picture[cell].gloom, picture[cell].wash)


def scene(
    view: Game, *, ascii_only: bool = False, walking: Mapping[FigureId, Cell] | None = None
) -> Picture:
    """The ground and all that is on it. `walking` shows figures partway along a path."""
    picture, battle = _ground(view.board, ascii_only), view.battle
    for cell in progress(view).goblin_goals:
        picture[cell] = picture[cell]._replace(wash="gold")
    for figure in view.figures.values():
        if figure.status in ("down", "dead"):
            ours = figure.side == "goblins"
            _put(picture, figure.cell, FALLEN_GOBLIN if ours else FALLEN_FOE, "faint")
        elif figure.status == "unseen":
            _put(picture, figure.last_seen, RUMOUR, "faint")
    for item in battle.items:
        _put(picture, item.cell, ITEM, "gold")
    _put(picture, NOWHERE if battle.carrier else battle.goal, PRIZE, "gold")
    acting = battle.units.get(acting_unit(view) or "")
    # After a battle, one who comes round may share a square. The boss is drawn last, on top.
    standing = (figure for figure in view.figures.values() if figure.standing)
    for figure in sorted(standing, key=lambda one: one.role == "boss"):
        cell, ink = (walking or {}).get(figure.id, figure.cell), ink_of(figure)
        # In a horde, the gang whose turn it is must stand out from the rest.
        if acting and acting.side == figure.side == "goblins" and figure.unit != acting.id:
            ink = "waiting"
        picture[cell] = Look(mark_of(view, figure), ink, picture[cell].gloom, counter=True)
    return picture


def with_reach(picture: Picture, view: Game, reach: Iterable[Cell]) -> Picture:
    picture = list(picture)
    for cell in reach:
        look, ground = picture[cell], view.board.terrain[cell]
        if not look.counter:
            bare = look.tiled and ground.plain and ground.cost == 1 and look.text[1] == " "
            text = f"{REACH} " if bare else look.text
            wash = look.wash or "reach"
            picture[cell] = look._replace(text=text, wash=wash, dotted=look.tiled and not bare)
    return picture


def with_threats(picture: Picture, marks: Mapping[Cell, str]) -> Picture:
    picture = list(picture)
    for cell, mark in marks.items():
        if not picture[cell].counter:
            picture[cell] = picture[cell]._replace(threat=mark)
    return picture


def with_intent(picture: Picture, view: Game, intent: Intent) -> Picture:
    picture = list(picture)
    if intent.refusal:
        return picture
    if (route := intent.route) and route.path:
        _footprints(picture, view, route.path, "gold")
        trace(picture, route.path[-1], STOP, "gold")
        flag(picture, (view.figures[id].cell for id in route.provokes), "*", "fire")
    for cell in intent.area:
        trace(picture, cell, BLAST, "fire")
        picture[cell] = picture[cell]._replace(wash="fire")
    for step in intent.plan:
        if isinstance(step, cmd.Move):
            trace(picture, step.to, f"→{view.figures[step.actor].mark[-1]}", "goblin")
        elif isinstance(step, cmd.Attack | cmd.Maneuver) and step.target:
            flag(picture, [view.figures[step.target].cell], BLAST, "gold")
    return picture


def _footprints(picture: Picture, view: Game, path: Sequence[Cell], ink: str) -> None:
    """An arrow on each square of a path but the last."""
    for cell, onward in pairwise(path):
        trace(picture, cell, _HEADINGS.get(view.grid.heading(cell, onward), STOP), ink)


def trace(picture: Picture, cell: Cell, text: str, ink: str) -> None:
    if not picture[cell].counter:
        _put(picture, cell, text, ink)


def flag(picture: Picture, cells: Iterable[Cell], glyph: str, wash: str) -> None:
    """Single out figures: a glyph in the second column, and a colour behind."""
    for cell in cells:
        if cell != NOWHERE:
            look = picture[cell]
            text = look.text[0] + glyph if glyph and len(look.text) == 2 else look.text
            picture[cell] = look._replace(text=text, wash=wash)


def with_cursor(picture: Picture, cell: Cell) -> Picture:
    picture = list(picture)
    picture[cell] = picture[cell]._replace(cursor=True)
    return picture
