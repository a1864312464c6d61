"""What each foe in sight will probably do in its next turn."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import BOUND, UNAWARE, FigureId
from goblinhorde.tactics.outlook import ForeseenTurn
from goblinhorde.tactics.rehearsal import Rehearsed


@frozen
class Intention:
    # From where it stands to where it will stop.
    path: tuple[Cell, ...]
    # The main thing that it will do, besides walking.
    deed: Rehearsed | None = None
    # The goblin who will get the worst of that, if any.
    target: FigureId = ""


def intentions(turns: Iterable[ForeseenTurn]) -> dict[FigureId, Intention]:
    """In the order of their turns. One who is in no state to do anything is left out."""
    found: dict[FigureId, Intention] = {}
    for turn in turns:
        for foe in turn.actors:
            if foe.side == "foes" and not (turn.second or foe.has(UNAWARE) or foe.has(BOUND)):
                own = [step for step in turn.steps if step.command.actor == foe.id]
                found[foe.id] = _intention(foe.cell, own)
    return found


def _intention(start: Cell, steps: Sequence[Rehearsed]) -> Intention:
    path = (start, *(cell for step in steps if step.route for cell in step.route.path))
    deeds = [step for step in steps if not isinstance(step.command, cmd.Move | cmd.Run)]
    # A ploy may come before the blow, and lying down after it.
    deed = max(deeds, key=lambda step: (bool(step.wounds), bool(_target(step))), default=None)
    return Intention(path, deed, _target(deed) if deed else "")


def _target(step: Rehearsed) -> FigureId:
    figures = step.before.figures
    harmed = [
        id for id, impact in sorted(step.forecast.impacts, key=lambda one: -one[1]) if impact > 0
    ]
    named = getattr(step.command, "target", "")
    return next((id for id in (named, *harmed) if id and figures[id].side == "goblins"), "")
