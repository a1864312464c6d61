"""Choosing among the reasons to move, the most pressing first."""

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.battle.routes import FAR, gaps_to
from goblinhorde.tactics.decisions import Place
from goblinhorde.tactics.positions import duties
from goblinhorde.tactics.positions.headings import heading, summons
from goblinhorde.tactics.positions.melee import charge, could_shove
from goblinhorde.tactics.positions.shooting import shooting_position
from goblinhorde.tactics.positions.stunts import stunt_place
from goblinhorde.tactics.positions.travel import Heading, risk, squares_left, toward
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.targeting import has_them_lined_up
from goblinhorde.tactics.threats import striking_distance
from goblinhorde.tactics.timing import gives_ground, oncoming, safe_distance
from goblinhorde.tactics.valuation import is_posted

# It does not run for the sake of this many squares.
_RUN = 1
_DUTIES = (
    duties.contested_ground, duties.errand, duties.bedside, duties.the_fallen, duties.bodyguard
)  # fmt: skip


def place_for(me: Situation) -> Place:
    """Its own cell, or one that it can walk to."""
    game, figure = me.game, me.figure
    place = _wanted_place(me) or Place(figure.cell, "Lying down is no way to fight.")
    if place.cell == figure.cell and endangers(game, figure, place.cell) and me.reach:
        safest = min(me.reach, key=lambda other: risk(me, other))
        return Place(safest, "It hurts to stand here.")
    return place


def _wanted_place(me: Situation) -> Place | None:
    """Nothing, if it is content where it is."""
    if me.errand != NOWHERE and not me.wants_out and (place := stunt_place(me, me.errand)):
        return place
    if call := summons(me):
        return _on_the_way(me, call)
    if me.order.kind == "hold" or is_posted(me.game, me.figure):
        return None
    for duty in _DUTIES:
        if place := duty(me):
            return place
    if me.standoff and me.raiding and me.gap > me.standoff:
        return _on_the_way(me, heading(me))
    if me.standoff and (place := shooting_position(me)):
        return place
    if duties.keeps_post(me) or _well_placed(me) or has_them_lined_up(me):
        return None
    if safe_distance(me):
        return _keeping_clear(me) if me.gap > safe_distance(me) else None
    if not me.figure.stunned and (place := charge(me)):
        return place
    if me.engaged or _at_heel(me) or (me.figure.stunned and not me.boss):
        return None
    return _on_the_way(me, heading(me))


def _on_the_way(me: Situation, way: Heading) -> Place:
    return Place(toward(me, way), way.why)


def falling_back(me: Situation) -> Place | None:
    """Once it has thrown what it had to throw."""
    if me.figure.effort.moved or me.engaged or me.order.kind == "hold" or not gives_ground(me):
        return None
    posted = duties.keeps_post(me) or me.defends != NOWHERE or me.errand != NOWHERE
    return _keeping_clear(me) if not posted and me.gap < safe_distance(me) else None


def _keeping_clear(me: Situation) -> Place:
    game, way, grid, gap = me.game, heading(me), me.game.grid, safe_distance(me)
    if me.gap - me.allowance >= gap or not me.reach:
        return _on_the_way(me, way)
    foes = oncoming(me)
    cell, foe = toward(me, way, _clear_of(me, [foe.cell for foe in foes], gap)), foes[0]
    if grid.distance(cell, foe.cell) <= striking_distance(game, foe):
        return Place(cell, f"Give ground to {foe.name}, and keep the rest together.")
    return Place(cell, f"{foe.name} cannot charge that far, so the first blow can be yours.")


def _clear_of(me: Situation, foes: list[Cell], gap: int) -> list[Cell]:
    """Where it can stop that is so far from them all, or else as far as can be."""
    gaps = gaps_to(me.game.grid, frozenset(foes))
    wanted = min(gap, max(map(gaps.__getitem__, me.reach)))
    return [cell for cell in me.reach if gaps[cell] >= wanted]


def _well_placed(me: Situation) -> bool:
    if me.quarry:
        return me.game.distance(me.figure, me.quarry) <= 1
    return me.engaged and not could_shove(me)


def _at_heel(me: Situation) -> bool:
    return me.boss is not None and me.game.distance(me.figure, me.boss) <= 1


def hurries(me: Situation) -> bool:
    """Whether it is still so far from where it is bound that it should run."""
    call = summons(me)
    if call is None and (me.order.kind == "hold" or me.engaged or duties.keeps_post(me)):
        return False
    if call is None and me.standoff and not me.raiding and me.gap <= me.missile_range:
        return False
    if call is None and safe_distance(me):
        return me.gap > safe_distance(me) + _RUN
    way = call or heading(me)
    return way.slack < squares_left(me, way.goals) < FAR
