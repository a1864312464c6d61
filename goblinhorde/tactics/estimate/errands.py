"""How a battle's objective stands, as numbers for the estimate."""

from collections.abc import Iterable, Sequence
from math import log

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import BOUND, FLEEING, Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import posts
from goblinhorde.rules.battle.objectives import progress, still_wanted
from goblinhorde.rules.battle.routes import distances, plain_distances
from goblinhorde.tactics.estimate.armies import Army, Fighter
from goblinhorde.tactics.estimate.matchups import habits, kind_of
from goblinhorde.tactics.estimate.scales import log_ratio
from goblinhorde.tactics.valuation import temperament

# In rounds: one who is further off than this is as good as never there.
_NEVER = 8.0
_USUAL_RUN = 2
# As a log: more time to spare than this, or less, makes no difference.
_AMPLE = 3.0


def errand_features(view: Game, ours: Army, theirs: Army, edge: float) -> dict[str, float]:
    """Any objective but a rout is a race: can the goblins last until it is done?"""
    kind = view.scenario.objective.kind
    if kind == "rout" and not view.scenario.objective.deadline:
        return {}
    rounds, extra = _ERRANDS[kind](view, ours, theirs)
    hurry = _hurry(view, rounds, theirs, edge)
    if kind == "rout":
        return hurry
    lasting = log_ratio(ours.rounds, rounds + 0.5, _AMPLE)
    found = {"": 1.0, "outlasting": edge, "lasting": lasting, "soon done": 1 / (0.5 + rounds)}
    found["soon done, outlasting"] = edge / (1 + rounds)
    named = {f"{kind}: {name}".rstrip(": "): value for name, value in (found | extra).items()}
    return named | hurry


def _hurry(view: Game, rounds: float, theirs: Army, edge: float) -> dict[str, float]:
    """How a deadline presses on goblins who need so many rounds."""
    if not (deadline := view.scenario.objective.deadline):
        return {}
    battle = view.battle
    due = any(battle.units[slot.unit].side == "goblins" for slot in battle.due)
    left = deadline - max(1, battle.round) + (1.0 if due or not battle.order else 0.3)
    return {
        "hurried": min((rounds + 0.5) / left, 3.0),
        # Beating every foe wins too.
        "time for a rout": log_ratio(left, theirs.rounds + 0.5, _AMPLE),
        "deadline: outlasting": edge,
        "deadline: near": 1 / (0.5 + left),
    }


Errand = tuple[float, dict[str, float]]


def _rout(view: Game, ours: Army, theirs: Army) -> Errand:
    foes = [one.cell for one in _on_the_map(theirs)]
    finding = _rounds_to(view, _on_the_map(ours), foes) if foes else 1.0
    return min(_NEVER, theirs.rounds) + finding, {}


def _hold(view: Game, ours: Army, theirs: Army) -> Errand:
    goal, left = view.battle.goal, view.scenario.objective.count - max(1, view.battle.round) + 1
    holder = next((one for army in (ours, theirs) for one in army.fighters if _at(one, goal)), None)
    held = holder.life if holder and holder.figure and holder.figure.side == "goblins" else 0.0
    taken = holder.life if holder and not held else 0.0
    coming = _rounds_to(view, _on_the_map(theirs), (goal,))
    exposed = max(0.0, 1 - held) * max(0.0, 1 - coming / 2)
    return max(0.0, left), {
        "held": min(1.0, held),
        "taken": min(1.0, taken),
        "open to the foes": exposed,
        "open at the last": exposed / (1 + max(0, left)),
        "out of the foes' reach": float(coming > left),
        "slow to come": sum(
            [
                one.vigour * one.blows.best * min(1.0, _arrival(view, one, goal) / max(left, 0.5))
                for one in theirs.fighters
            ]
        )
        / theirs.punch
        if goal != NOWHERE
        else 0.0,
    }


def _steal(view: Game, ours: Army, theirs: Army) -> Errand:
    exits, goal = view.board.exits, view.battle.goal
    carrier = next(
        (one for one in ours.fighters if one.figure and one.figure.id == view.battle.carrier), None
    )
    if carrier and carrier.figure:
        rounds = _rounds_to(view, [carrier.figure], exits)
        beset = _foes_beside(view, carrier.figure)
        return rounds, {"carried": min(1.0, carrier.life), "carrier beset": min(beset, 3)}
    thieves = _on_the_map(ours)
    if view.battle.carrier or not thieves:
        return 2 * _NEVER, {}
    home = _rounds_to(view, thieves[:1], exits, start=goal)
    return _rounds_to(view, thieves, (goal,)) + home + 0.5, {}


def _slay(view: Game, ours: Army, theirs: Army) -> Errand:
    leaders = [one for one in theirs.fighters if _leads(one)]
    cells = progress(view).goblin_goals
    felling = sum([one.rounds for one in leaders]) if leaders else theirs.rounds
    finding = _rounds_to(view, _on_the_map(ours), cells) if cells else _NEVER / 2
    flighty = max([habits(view, one.kind).flight for one in leaders], default=0.0)
    return min(_NEVER, felling) + finding, {
        "flighty": flighty,
        # However far ahead the goblins are, he may still run.
        "flighty, outlasting": flighty * log_ratio(ours.rounds, theirs.rounds, _AMPLE),
        "getting away": max([_escape(view, one) for one in view.figures.values()]),
    }


def _leads(foe: Fighter) -> bool:
    return foe.figure.role == "leader" if foe.figure else bool(foe.force and foe.force.leader)


def _escape(view: Game, one: Figure) -> float:
    """From 0 to 1, for a leader who is seen to bolt, or is hurt enough to, seen or not."""
    if (one.side, one.role) != ("foes", "leader") or one.status not in ("standing", "unseen"):
        return 0.0
    if not (one.has(FLEEING) or 0 < temperament(view, one).flees_at <= one.wounds):
        return 0.0
    start = one.cell if one.standing else one.last_seen
    return 1 / (1 + _rounds_to(view, [one], view.board.ways_out, start))


def _rescue(view: Game, ours: Army, theirs: Army) -> Errand:
    rescuers, exits = [one for one in _on_the_map(ours) if one.role != "captive"], view.board.exits
    captives = [f for f in view.standing("goblins") if f.role == "captive"]
    journeys = sorted(
        _rounds_to(view, [one], exits)
        + (1 + _rounds_to(view, rescuers, (one.cell,)) if one.has(BOUND) else 0)
        for one in captives
    )
    wanted = still_wanted(view)
    free = [one for one in captives if not one.has(BOUND)]
    return max(journeys[:wanted], default=_NEVER), {
        "to untie": max(0, wanted - len(free)),
        "beset": sum([bool(_foes_beside(view, one)) for one in free]),
        "wanted": wanted,
        "to spare": min(2, len(captives) - wanted),
    }


def _burn(view: Game, ours: Army, theirs: Army) -> Errand:
    goblins, wanted = _on_the_map(ours), still_wanted(view)
    fuel = progress(view).goblin_goals
    stacks = sorted(_rounds_to(view, goblins, (cell,)) for cell in fuel)
    in_reach = sum([any(one.side == "goblins" for one in view.beside(cell)) for cell in fuel])
    return max(stacks[:wanted], default=_NEVER) + wanted / 2, {
        "to light": log(1 + wanted),
        "within reach": min(1.0, in_reach / max(1, wanted)),
    }


_ERRANDS = {
    "rout": _rout,
    "hold": _hold,
    "steal": _steal,
    "slay": _slay,
    "rescue": _rescue,
    "burn": _burn,
}


def _arrival(view: Game, foe: Fighter, goal: Cell) -> float:
    """In how many rounds it could be there."""
    force = foe.force
    cell = foe.figure.cell if foe.figure else posts(view.scenario, force)[0] if force else NOWHERE
    waiting = max(0, force.round - view.battle.round) if force else 0
    squares = 0 if cell == NOWHERE else plain_distances(view.board, (goal,))[cell]
    return waiting + squares / (habits(view, foe.kind).charge + _USUAL_RUN)


def _foes_beside(view: Game, goblin: Figure) -> int:
    return sum([near.side == "foes" for near in view.beside(goblin.cell)])


def _at(fighter: Fighter, cell: Cell) -> bool:
    return fighter.figure is not None and fighter.figure.cell == cell


def _on_the_map(army: Army) -> list[Figure]:
    return [one.figure for one in army.fighters if one.figure and one.figure.standing]


def _rounds_to(
    view: Game, walkers: Sequence[Figure], goals: Iterable[Cell], start: Cell | None = None
) -> float:
    """For the nearest of them. The first one's footing and legs stand for everybody's."""
    if not walkers:
        return _NEVER
    field = distances(view, walkers[0], goals)
    squares = min([field[one.cell] for one in walkers]) if start is None else field[start]
    return min(_NEVER, squares / (habits(view, kind_of(walkers[0])).charge + _USUAL_RUN))
