"""Doing a stunt: where to stand for it, and whether its moment has come."""

from collections.abc import Iterator
from math import inf

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.commands import DoStunt
from goblinhorde.rules.battle.stunt_areas import area_of
from goblinhorde.rules.battle.stunts import is_behind
from goblinhorde.tactics.actions import has_acted
from goblinhorde.tactics.decisions import Decision, Place
from goblinhorde.tactics.positions.travel import FREE_ATTACK, risk
from goblinhorde.tactics.scoring import weigh
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_worth import Promise, at_best, promise, promises

# In Extras; and as a share of what it could do to every foe at once.
_NOW_OR_NEVER, _PLENTY, _A_CROWD = 0.4, 1.5, 0.3
_AT_THE_DOOR, _AIMS_WEIGHED = 3, 3


def stunt_place(me: Situation, cell: Cell) -> Place | None:
    """Beside the thing in a cell, if that is within a walk: behind it, and out of its way."""
    game, stunt = me.game, me.game.board.stunt_at(cell)
    ring = game.grid.neighbours[cell]
    places = [one for one in ring if one in me.reach and risk(me, one) < 3 * FREE_ATTACK]
    aims = promises(game, me.figure.side, cell) or [Promise(0.0, _way_foes_come(me))]
    home = me.defends if me.defends != NOWHERE else me.boss.cell if me.boss else me.figure.cell

    def loss(place: Cell) -> tuple[float, int]:
        worth = max((one.worth for one in aims if _suits(me, place, cell, one.at)), default=-1.0)
        # Whoever shuts a way wants to end up on the same side of it as everybody else.
        apart = 0 if stunt.aimed else game.grid.distance(place, home)
        return round(risk(me, place) - worth, 1), apart * 100 + me.reach[place].cost

    best = min(places, key=loss, default=None)
    return (
        None if best is None else Place(best, f"From there it is in reach: {stunt.name.lower()}.")
    )


def _way_foes_come(me: Situation) -> Cell:
    return me.foes[0].cell if me.foes else NOWHERE


def _suits(me: Situation, place: Cell, cell: Cell, at: Cell) -> bool:
    board, stunt = me.game.board, me.game.board.stunt_at(cell)
    if stunt.shape in ("lane", "fan"):
        return at != NOWHERE and is_behind(me.game, place, cell, at)
    unseen = stunt.aimed and at != NOWHERE and not board.clear(place, at)
    return not unseen and (stunt.helps or place not in area_of(board, cell, at))


def stunts_here(me: Situation, cell: Cell) -> Iterator[DoStunt]:
    """The likeliest ways to use a thing that is alongside. Some may be refused."""
    here = me.figure.cell
    if me.game.grid.distance(here, cell) <= 1:
        aims = [one.at for one in promises(me.game, me.figure.side, cell)]
        suited = [at for at in aims if at == NOWHERE or _suits(me, here, cell, at)]
        yield from (DoStunt(me.figure.id, cell, at) for at in suited[:_AIMS_WEIGHED])


def _least_worth(me: Situation, cell: Cell) -> float:
    """A thing can be used only once, so it is kept for a crowd, unless time has run out."""
    game, stunt = me.game, me.game.board.stunt_at(cell)
    if stunt.shape == "none":
        return -inf if cell == me.errand else _NOW_OR_NEVER
    if me.gap <= _AT_THE_DOOR or stunt.helps:
        return _NOW_OR_NEVER
    return max(_NOW_OR_NEVER, min(_PLENTY, _A_CROWD * at_best(game, me.figure.side, cell)))


def best_stunt(me: Situation) -> Decision | None:
    """From where it stands. One of a gang touches nothing that he was not sent to."""
    game, figure, best = me.game, me.figure, None
    if figure.stunned or not figure.fighting or has_acted(figure):
        return None
    for cell in game.board.stunts:
        sent = cell == me.errand
        if game.grid.distance(figure.cell, cell) > 1 or (figure.role == "gang" and not sent):
            continue
        least = _least_worth(me, cell)
        if promise(game, figure.side, cell) < least:
            continue
        for command in stunts_here(me, cell):
            decision = weigh(game, figure, command)
            # The exact odds have the last word, but only on whether it does more good than harm.
            if (
                decision
                and decision.value > least / 3
                and (not best or decision.value > best.value)
            ):
                best = decision
    return best
