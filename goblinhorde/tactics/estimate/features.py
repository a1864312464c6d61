"""The numbers that the estimate is made from. None of them knows a creature or a scenario."""

from collections import defaultdict
from math import log, sqrt

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.effects import Adjust
from goblinhorde.model.figure import HIDDEN, PRONE, UNAWARE, WAITING, Figure, UnitId
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Turn
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.affliction_worth import gain_from
from goblinhorde.rules.battle.hangover import HUNG_OVER
from goblinhorde.rules.battle.twists import TWISTED
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.tactics.actions import has_acted
from goblinhorde.tactics.estimate.armies import Army, Fighter, Harm, armies
from goblinhorde.tactics.estimate.errands import errand_features
from goblinhorde.tactics.estimate.matchups import habits
from goblinhorde.tactics.estimate.scales import clamp, log_ratio
from goblinhorde.tactics.estimate.staying_power import staying, staying_by_wounds, wavering
from goblinhorde.tactics.stunt_orders import in_hand

_USUAL_RUN, _MOST_HELP, _LOPSIDED, _LATE = 4, 3, 4.0, 4
# In turns: one who is this far from any foe is no help for now.
_FAR = 3
# In squares: this near to a foe, it matters that one has had one's turn.
_NEAR = 12


def features(view: Game, harm: Harm) -> dict[str, float]:
    """Most are the goblins' figure less the foes'. One that is left out is 0."""
    sides = armies(view, harm)
    ours, theirs = sides["goblins"], sides["foes"]
    edge = log_ratio(ours.rounds, theirs.rounds, _LOPSIDED)
    heads = [sum([one.life for one in army.fighters]) for army in (ours, theirs)]
    found: dict[str, float] = defaultdict(float)
    found["goblins"] = 1.0
    found["outlasting"] = edge
    # The more dice are to be thrown, the surer the favourite is.
    found["outlasting in a big fight"] = edge * log(1 + min(heads))
    found["outnumbering"] = log((heads[0] + 0.5) / (heads[1] + 0.5))
    found["outlasting if picked off"] = log_ratio(staying(ours), staying(theirs), _LOPSIDED)
    found["outlasting by wounds"] = log_ratio(
        staying_by_wounds(ours), staying_by_wounds(theirs), _LOPSIDED
    )
    # A boss strikes for longer than a duel shows, since his gang take blows for him.
    bosses = [one for one in ours.fighters if one.figure and one.figure.role == "boss"]
    found["led by a boss"] = bool(bosses)
    found["bosses' blows"] = sum([one.vigour * one.blows.melee for one in bosses])
    might = [sum([_might(view, one) for one in army.fighters]) for army in (ours, theirs)]
    found["might"] = log((might[0] + 0.2) / (might[1] + 0.2))
    # In a short fight, the next few blows are much of it.
    urgency = 1 / sqrt(max(1.0, min(ours.rounds, theirs.rounds)))
    turn = next((step.unit for step in reversed(view.steps) if isinstance(step, Turn)), "")
    for side in sides:
        sign = 1 if side == "goblins" else -1
        for name, value in _side_features(view, side, sides, turn).items():
            found[name] += sign * value * (urgency if name.startswith("next") else 1)
        found["wavering"] += sign * wavering(view, side, sides[side])
        found["stunts in hand"] += sign * min(1.0, _stunts(view, side) / (1 + heads[sign > 0]))
    return {**found, **errand_features(view, ours, theirs, edge)}


def _stunts(view: Game, side: Side) -> float:
    """What the ground promises a side, in Extras."""
    if not view.board.stunts:
        return 0.0
    able = [one for one in view.standing(side) if one.fighting and not one.has(UNAWARE)]
    total = 0.0
    for cell in view.board.stunts if able else ():
        away = view.grid.distances_from(cell)
        total += in_hand(view, min(able, key=lambda one: away[one.cell]), cell)
    return total


def _blessings(view: Game, figure: Figure) -> float:
    """Less its afflictions. What lasts a turn is counted elsewhere, or is too brief to matter."""
    passing = (
        one.effects
        for one in figure.conditions
        if one.last_round or one.escapable or one.kind in (TWISTED, HUNG_OVER)
    )
    return clamp(sum([gain_from(view, figure, effects) for effects in passing]), -1, 1)


def _might(view: Game, fighter: Fighter) -> float:
    return habits(view, fighter.kind).might * sqrt(fighter.life * fighter.vigour)


def _side_features(
    view: Game, side: Side, sides: dict[Side, Army], turn: UnitId
) -> dict[str, float]:
    """Each is a share of the side's punch, or of how long it would last."""
    army, other = sides[side], sides[OTHER_SIDE[side]]
    found: dict[str, float] = defaultdict(float)
    battle, terrain, distances_from = view.battle, view.board.terrain, view.grid.distances_from
    due = {slot.unit for slot in battle.due} if battle.order else None
    targets = [(one, one.figure) for one in other.fighters if one.figure and one.figure.standing]
    foes = [figure.cell for _, figure in targets]
    # Readiness for one foe of many counts for little, or the chance would leap as he came and went.
    in_sight = sum([one.rounds for one, _ in targets]) / other.rounds
    friends = [one.figure.cell for one in army.fighters if one.figure and one.figure.standing]
    shot_at = sum([one.vigour * one.blows.ranged for one in other.fighters]) / other.punch
    tested = Milestone.HALF_DOWN.passed(view, side)
    for fighter in army.fighters:
        punch, life = (
            fighter.vigour * fighter.blows.best / army.punch,
            fighter.rounds / army.rounds,
        )
        figure, own = fighter.figure, habits(view, fighter.kind)
        # The longer legs, or the longer shot, get the first blow in.
        found["quick"] += punch * log(1 + own.charge)
        found["far-reaching"] += (
            fighter.vigour * fighter.blows.ranged / army.punch * log(1 + own.missile)
        )
        found["casters"] += punch * fighter.kind.can_cast
        found["shooters"] += fighter.vigour * fighter.blows.ranged / army.punch
        found["archers"] += punch * own.has_a_bow
        found["cautious"] += punch * own.caution
        found["sly"] += punch * own.guile
        found["fearless"] += life * own.fearless
        found["wild cards"] += life * fighter.kind.wild_card
        if figure is None or figure.cell == NOWHERE:
            found["absent"] += punch
            late = fighter.force.round - max(1, battle.round) if fighter.force else 0
            found["late"] += punch * clamp(late, 0, _LATE) / _LATE
            continue
        if figure.wild_card:
            found["wounded"] += life * figure.wounds
            found["bombs"] += fighter.vigour * log(1 + _bombs(view, figure))
            found["lucky"] += life * min(luck_left(view, figure), 4)
        elif tested:
            found["stood firm"] += life
        elif (leader := view.figures.get(battle.units[figure.unit].leader)) and not leader.standing:
            found["leaderless"] += life
        found["in cover"] += life * terrain[figure.cell].cover * min(1.0, shot_at)
        if figure.conditions:
            found["unaware"] += punch * figure.has(UNAWARE)
            found["hidden"] += punch * figure.has(HIDDEN)
            found["next: prone"] += life * figure.has(PRONE)
            found["next: rattled"] += life * figure.rattled
            found["blessed"] += punch * _blessings(view, figure)
            found["next: guard"] += life * _guard(figure)
        if not foes:
            continue
        away, when = distances_from(figure.cell), _when(figure, turn, due)
        cell = min(foes, key=away.__getitem__)
        found["spent"] += punch * (when == "later" and away[cell] <= _NEAR)
        if figure.stunned or figure.has(UNAWARE):
            continue
        marching = (away[cell] - 1) / max(1, own.charge, own.missile)
        nearness = clamp((_FAR - marching) / (_FAR - 1), 0, 1)
        found["at hand"] += in_sight * (punch + life) * nearness
        how, share = _how(view, fighter, figure, away[cell], walked=when == "now")
        found[f"next: {how} {when}"] += in_sight * share * fighter.vigour / army.punch
        if away[cell] <= 1:
            beside_it = distances_from(cell)
            help = min(_MOST_HELP, sum([beside_it[friend] == 1 for friend in friends]) - 1)
            found[f"next: ganging up {when}"] += in_sight * punch * help
    return found


def _bombs(view: Game, figure: Figure) -> int:
    return sum([bool(view.content.gear[id].burst) for id in figure.gear])


def _guard(figure: Figure) -> float:
    """In steps of 2, as for defending or a Wild Attack."""
    effects = (effect for condition in figure.conditions for effect in condition.effects)
    return sum([one.add for one in effects if isinstance(one, Adjust) and one.stat == "parry"]) / 2


def _when(figure: Figure, turn: UnitId, due: set[UnitId] | None) -> str:
    if figure.unit == turn and not figure.has(WAITING):
        return "later" if has_acted(figure) else "now"
    return "soon" if due is None or figure.unit in due else "later"


def _how(
    view: Game, fighter: Fighter, figure: Figure, gap: int, *, walked: bool
) -> tuple[str, float]:
    """How it could strike at the nearest foe, and how hard."""
    charge, missile, *_ = habits(view, fighter.kind)
    if walked:
        charge += figure.effort.run - figure.effort.moved
    melee, ranged, _ = fighter.blows
    if gap <= 1:
        return "a blow", melee
    if gap <= charge and melee >= ranged:
        return "a charge", melee
    if gap <= 2 * missile:
        return "a shot", ranged * (1 if gap <= missile else 0.5)
    return "a run", melee * (gap <= charge + _USUAL_RUN)
