"""A move as a few frames of animation, showing only what the goblins could see."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import picture

# In seconds, at the brisk speed.
_STEP, _DEED = 0.025, 0.45
# With more figures than this, each gets less time, down to a share of the usual.
_CROWD, _LEAST_SHARE = 16, 0.35


@frozen
class Frame:
    picture: picture.Picture
    # What the map should keep in sight.
    cell: Cell
    seconds: float
    # It shows how the move ended.
    last: bool = False


def _share(view: Game) -> float:
    return max(_LEAST_SHARE, _CROWD / max(_CROWD, len(view.occupants)))


def _in_sight(view: Game, id: str) -> bool:
    return id in view.figures and view.figures[id].cell != NOWHERE


def frames(record: Record, before: Game, after: Game, *, ascii_only: bool) -> Iterator[Frame]:
    for event in record.events:
        if isinstance(event, ev.Moved) and _in_sight(before, event.figure):
            hidden = event.unwatched * (before.figures[event.figure].side == "foes")
            for cell in event.path[: len(event.path) - hidden]:
                scene = picture.scene(before, ascii_only=ascii_only, walking={event.figure: cell})
                yield Frame(scene, cell, _STEP * _share(before))
    yield outcome(record, after, ascii_only=ascii_only)


def outcome(record: Record, after: Game, *, ascii_only: bool) -> Frame:
    """The map after a move, with those who struck or were struck lit up."""
    involved: list[str] = []
    struck: list[Cell] = []
    for event in record.events:
        match event:
            case ev.Attacked() | ev.Maneuvered():
                involved += event.figure, event.target
            case ev.DamageRolled(blow):
                involved.append(blow.victim)
            case ev.AreaStruck(cells=cells):
                struck += cells
    struck += (after.figures[id].cell for id in involved if _in_sight(after, id))
    scene = picture.scene(after, ascii_only=ascii_only)
    picture.flag(scene, struck, "", "fire")
    if not struck:
        return Frame(scene, NOWHERE, 0, last=True)
    return Frame(scene, struck[-1], _DEED * _share(after), last=True)
