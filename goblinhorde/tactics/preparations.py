"""What is worth doing before a deed, to make the most of it: each is tried out on the view."""

from attrs import evolve

from goblinhorde.core.text import percent
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import INVOKING, Effort
from goblinhorde.rules import legal
from goblinhorde.rules.battle.special_maneuvers import Dangle
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Use
from goblinhorde.rules.figures.effects import fits
from goblinhorde.rules.figures.hindrances import unspent_hindrances
from goblinhorde.rules.reducers.registry import with_figures
from goblinhorde.tactics.decisions import Decision, because
from goblinhorde.tactics.scoring import best_of, maneuvers_for, supposing, weigh
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import striking_distance
from goblinhorde.tactics.valuation import patience

# A roll this likely can afford a Hindrance, or a second action. One this unlikely needs aiming.
_SAFE_ROLL, _LONG_SHOT = 0.8, 0.25
# Aiming costs a turn, in which the target may well move, so it must more than double the shot.
_AIMED = 2.2
_KNICK_KNACK, _KNICK_KNACKS_KEPT = 0.08, 1
_PLOYS: tuple[Use, ...] = ("trick", "taunt", "push")


def prepared(me: Situation, decision: Decision) -> Decision:
    """The deed itself, or whatever should come just before it."""
    decision = _opening(me, decision) or decision
    if not (decision.forecast.check and decision.forecast.chances):
        return decision
    first = (
        _invocation(me, decision)
        or _aim(me, decision)
        or _bribe(me, decision)
        or _flurry(me, decision)
    )
    return first or decision


def _opening(me: Situation, blow: Decision) -> Decision | None:
    """With actions to spare, a ploy goes before the blow that it may help."""
    spare = me.figure.effort.declared - len(me.figure.effort.actions) > 1
    return next(iter(_ploys(me)), None) if spare and isinstance(blow.command, cmd.Attack) else None


def _ploys(me: Situation) -> list[Decision]:
    """The best of each kind that counts as a different action, best first."""
    kinds = ([one for foe in me.foes[:2] for one in maneuvers_for(me, k, foe)] for k in _PLOYS)
    return sorted(filter(None, (best_of(me, kind) for kind in kinds)), key=lambda one: -one.value)


def _chance(decision: Decision) -> float:
    return decision.forecast.chances[0][1]


def _invocation(me: Situation, decision: Decision) -> Decision | None:
    """A boss who is short of luck lets a Hindrance spoil a roll that has plenty to spare."""
    game, actor, check = me.game, me.figure, decision.forecast.check
    short = actor.role == "boss" and actor.luck <= 1 and not actor.has(INVOKING)
    if not (short and check and _chance(decision) > _SAFE_ROLL):
        return None
    for hindrance in unspent_hindrances(game, actor):
        command = cmd.Invoke(actor.id, hindrance.id)
        if fits(hindrance.spoils, (check.trait, *check.tags)) and legal.allows(game, command):
            luck, odds = rules_of(game).terms.luck_name[0], percent(_chance(decision))
            return because(command, f"At {odds} the next roll can spare it, and it earns a {luck}.")
    return None


def _aim(me: Situation, shot: Decision) -> Decision | None:
    game = me.game
    if not isinstance(shot.command, cmd.Attack) or _chance(shot) > _LONG_SHOT:
        return None
    if not (me.standoff and patience(game)) or me.gap <= striking_distance(game, me.foes[0]):
        return None
    for aim in maneuvers_for(me, "aim", game.figures[shot.command.target]):
        after = supposing(me, aim)
        rested = evolve(after.figure, effort=Effort())
        aimed = weigh(with_figures(after.game, rested), rested, shot.command)
        if aimed and aimed.value > _AIMED * shot.value:
            now, then = percent(_chance(shot)), percent(_chance(aimed))
            return because(aim, f"A shot hits only {now} of the time now, and {then} once aimed.")
    return None


def _bribe(me: Situation, ploy: Decision) -> Decision | None:
    dangle = cmd.Maneuver(me.figure.id, Dangle.kind)
    affordable = ploy.forecast.ploy and me.figure.knick_knacks > _KNICK_KNACKS_KEPT
    if not (affordable and legal.allows(me.game, dangle)):
        return None
    after = supposing(me, dangle)
    helped = weigh(after.game, after.figure, ploy.command)
    if helped is None or helped.value < ploy.value + _KNICK_KNACK:
        return None
    title, now, then = legal.label(me.game, ploy.command).title, _chance(ploy), _chance(helped)
    return because(dangle, f"It lifts the {title} from {percent(now)} to {percent(then)}.")


def _flurry(me: Situation, blow: Decision) -> Decision | None:
    """A Wild Card who can hardly miss has time for a ploy or two as well."""
    actor = me.figure
    able = (
        actor.wild_card
        and me.nature.guile
        and actor.effort.declared == 1
        and not actor.effort.actions
    )
    ways = [blow, *filter(None, [blow.instead_of])]
    if not (able and isinstance(blow.command, cmd.Attack) and max(map(_chance, ways)) > _SAFE_ROLL):
        return None
    best, most = None, blow.value
    for extra, declaring in enumerate(maneuvers_for(me, "more-actions"), start=1):
        after = supposing(me, declaring)
        hurried = best_of(after, (way.command for way in ways))
        ploys = [ploy.value for ploy in _ploys(after)]
        if not hurried or len(ploys) < extra or hurried.value + sum(ploys[:extra]) <= most:
            break
        most, odds = hurried.value + sum(ploys[:extra]), percent(_chance(hurried))
        best = because(declaring, f"The attack still hits {odds} of the time, with a ploy besides.")
    return best
