"""Places where a figure has a job to do: the objective, a patient, a post, the boss's side."""

from collections.abc import Iterable

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import Figure
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.tactics.actions import has_acted
from goblinhorde.tactics.decisions import Place
from goblinhorde.tactics.interactions import errand_value, is_disarmed
from goblinhorde.tactics.positions.melee import charge
from goblinhorde.tactics.positions.travel import FREE_ATTACK, after_walking, risk
from goblinhorde.tactics.scoring import best_of, maneuvers
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.valuation import is_posted, patience

# After this round, a guard with nothing special to guard goes for any foe that he can see.
_WATCH = 3
# What a blow is usually worth, which is given up by going to one who is down.
_KNEELING = 0.3


def contested_ground(me: Situation) -> Place | None:
    """The place that one side must hold and the other take.

    A gang leaves that to its boss, unless it is careful.
    """
    game, goal = me.game, me.game.battle.goal
    excused = me.quarry or (me.boss and me.stance != "careful")
    if game.scenario.objective.kind != "hold" or goal == NOWHERE or excused:
        return None
    place = Place(goal, "Whoever stands here as the round ends decides the fight.")
    if goal == me.figure.cell:
        return place
    near = goal not in game.occupants and _within_a_walk(me, goal)
    return place if near and goal in me.reach and risk(me, goal) < 3 * FREE_ATTACK else None


def errand(me: Situation) -> Place | None:
    """A place beside something that the objective needs, or a weapon that it does."""
    game, figure = me.game, me.figure
    if figure.stunned or me.quarry:
        return None
    goals = me.goals if figure.side == "goblins" else ()
    spent = me.order.kind == "shoot" and not me.missile_range
    needy = game.battle.items and (spent or is_disarmed(game, figure))
    lying = [item.cell for item in game.battle.items] if needy else []
    if not (goals or lying):
        return None

    def worth_going_to(cell: Cell) -> bool:
        near = _within_a_walk(me, cell)
        return near and bool(errand_value(game, figure, cell)) and not _claimed(me, cell)

    job = _beside(me, filter(worth_going_to, goals), "From there the objective is within reach.")
    return job or _beside(me, filter(worth_going_to, lying), "There is a weapon to pick up there.")


def bedside(me: Situation) -> Place | None:
    """For one who heals by touch: beside the Wild Card who needs it most."""
    figure = me.figure
    if figure.stunned or not any(p.does == "heal" and p.target == "friend" for p in me.powers):
        return None
    patients = [
        friend
        for friend in me.game.figures.values()
        if friend.side == figure.side and friend.wild_card and friend.wounds
        if friend.status in ("standing", "down") and friend is not figure
        if _within_a_walk(me, friend.cell)
    ]
    worst = max(patients, key=lambda patient: patient.wounds, default=None)
    return _beside(me, [worst.cell], f"From there {worst.name} can be healed.") if worst else None


def the_fallen(me: Situation) -> Place | None:
    """Beside a Wild Card who is down, if something is well worth doing to him: aid, or a meal."""
    game, figure = me.game, me.figure
    if len(game.occupants) == len(game.figures) or figure.stunned or me.engaged or me.quarry:
        return None
    for body in [one for one in game.figures.values() if one.wild_card and one.status == "down"]:
        if _within_a_walk(me, body.cell) and any(maneuvers(me, body)):
            place = _beside(me, [body.cell], f"From there {body.name} can be seen to.")
            if place and _worth_kneeling(me, place.cell, body):
                return place
    return None


def _worth_kneeling(me: Situation, cell: Cell, body: Figure) -> bool:
    game = after_walking(me.game, me.figure, me.reach[cell])
    there = Situation(game, game.figures[me.figure.id], me.order)
    decision = best_of(there, maneuvers(there, body))
    return decision is not None and decision.value > _KNEELING


def keeps_post(me: Situation) -> bool:
    game, figure = me.game, me.figure
    besieging = figure.side == "foes" and game.scenario.objective.kind == "hold"
    if game.battle.units[figure.unit].guards:
        return is_posted(game, figure)
    if not me.nature.guards or figure.role not in ("troop", "leader") or besieging:
        return False
    stirred = Milestone.PROVOKED.passed(game, figure.unit) or game.battle.carrier
    relieved = (game.battle.round > _WATCH and me.foes and not me.goals) or not patience(game)
    return not (stirred or relieved) and me.gap > me.nature.guards


def bodyguard(me: Situation) -> Place | None:
    """Somebody has to be the Meat Shield.

    The job goes to the first who can fight from the boss's side, or the last who can get there.
    """
    game, figure, boss = me.game, me.figure, me.boss
    if me.stance == "reckless":
        return None
    if boss is None or not me.foes or any(_shields(me, near) for near in game.beside(boss.cell)):
        return None
    if not _within_a_walk(me, boss.cell) or (me.engaged and game.distance(figure, boss) > 1):
        return None
    ring = game.grid.neighbours[boss.cell]
    places = [cell for cell in ring if cell in me.reach and risk(me, cell) < FREE_ATTACK]
    if not places:
        return None
    why = f"Somebody has to be {boss.name}'s Meat Shield."
    if not figure.stunned and (post := charge(me, places)):
        return Place(post.cell, why)
    gang = game.members(figure.unit)
    for mate in gang[gang.index(figure) + 1 :]:
        his = Situation(game, mate, me.order)
        free = not (mate.effort.moved or his.engaged or his.homeward)
        if free and mate.fighting and _within_a_walk(his, boss.cell, margin=0):
            return None
    foe = me.foes[0].cell
    return Place(min(places, key=lambda c: (c != figure.cell, game.grid.distance(c, foe))), why)


def _shields(me: Situation, other: Figure) -> bool:
    return other.unit == me.figure.unit and other is not me.figure and other.role != "captive"


def _within_a_walk(me: Situation, cell: Cell, margin: int = 1) -> bool:
    return me.game.grid.distance(me.figure.cell, cell) <= me.allowance + margin


def _claimed(me: Situation, job: Cell) -> bool:
    """Whether another of its unit is already there to do it."""
    game, figure = me.game, me.figure
    if game.grid.distance(figure.cell, job) <= 1:
        return False
    mates = (f for f in game.beside(job) if f.unit == figure.unit and f.role != "captive")
    ready = (mate for mate in mates if mate.fighting and not (mate.stunned or has_acted(mate)))
    return any(errand_value(game, mate, job) for mate in ready)


def _beside(me: Situation, cells: Iterable[Cell], why: str) -> Place | None:
    places = [
        (risk(me, place), place)
        for cell in cells
        for place in me.game.grid.burst(cell, 1)
        if place in me.reach and me.may_fight_from(place)
    ]
    return Place(min(places)[1], why) if places and min(places)[0] < 2 * FREE_ATTACK else None
