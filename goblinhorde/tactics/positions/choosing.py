"""Choosing among the reasons to move, the most pressing first."""

from goblinhorde.core.grid import Cell
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.battle.routes import FAR
from goblinhorde.tactics.bearings import Bearings
from goblinhorde.tactics.positions import duties
from goblinhorde.tactics.positions.headings import heading, summons
from goblinhorde.tactics.positions.melee import charge, could_shove
from goblinhorde.tactics.positions.shooting import perch
from goblinhorde.tactics.positions.travel import risk, squares_left, toward


def place_for(me: Bearings) -> Cell:
    """Its own cell, or one that it can walk to."""
    game, figure = me.game, me.figure
    cell = _wanted_place(me)
    if cell == figure.cell and endangers(game, figure, cell) and me.reach:
        return min(me.reach, key=lambda other: risk(me, other))
    return cell


def _wanted_place(me: Bearings) -> Cell:
    here = me.figure.cell
    if call := summons(me):
        return toward(me, call)
    if me.order.kind == "hold":
        return here
    for duty in (duties.contested_ground, duties.errand, duties.bedside, duties.bodyguard):
        if (cell := duty(me)) is not None:
            return cell
    if me.standoff and me.raiding and me.gap > me.standoff:
        return toward(me, heading(me))
    if me.standoff and (cell := perch(me)) is not None:
        return cell
    if duties.keeps_post(me) or _well_placed(me):
        return here
    if not me.figure.rattled and (cell := charge(me)) is not None:
        return cell
    if me.engaged or _at_heel(me) or (me.figure.rattled and not me.boss):
        return here
    return toward(me, heading(me))


def _well_placed(me: Bearings) -> bool:
    if me.quarry:
        return me.game.distance(me.figure, me.quarry) <= 1
    return me.engaged and not could_shove(me)


def _at_heel(me: Bearings) -> bool:
    return me.boss is not None and me.game.distance(me.figure, me.boss) <= 1


def hurries(me: Bearings) -> bool:
    """Whether it is still so far from where it is bound that it should run."""
    call = summons(me)
    if call is None and (me.order.kind == "hold" or me.engaged or duties.keeps_post(me)):
        return False
    if call is None and me.standoff and not me.raiding and me.gap <= me.missile_range:
        return False
    way = call or heading(me)
    return way.slack < squares_left(me, way.goals) < FAR
