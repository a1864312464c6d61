"""The computer player. It keeps no memory, so a resumed game goes on just as it would have."""

from collections.abc import Callable

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import percent
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import PRONE, Effort, Figure, UnitId
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.burrowing import Burrow
from goblinhorde.rules.decide import acting_unit, prompt_of, waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.reducers import fold
from goblinhorde.tactics.actions import best_action, has_acted
from goblinhorde.tactics.decisions import Decision, Place, because
from goblinhorde.tactics.positions import after_walking
from goblinhorde.tactics.positions.choice import falling_back, hurries, place_for
from goblinhorde.tactics.positions.duties import contested_ground
from goblinhorde.tactics.positions.headings import summons
from goblinhorde.tactics.positions.melee import charge
from goblinhorde.tactics.positions.stunts import best_stunt
from goblinhorde.tactics.positions.travel import squares_left
from goblinhorde.tactics.preparations import prepared
from goblinhorde.tactics.scoring import maneuvers_for, supposing, weigh
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_orders import usual_order
from goblinhorde.tactics.threats import striking_distance
from goblinhorde.tactics.timing import can_strike_at_a_run, postponement, safe_distance
from goblinhorde.tactics.valuation import best_choice, is_posted

# Given the view of the side that is to move, picks its next command.
Tactics = Callable[[Game], cmd.Command]

# One who is in a hurry stops for nothing that is worth less than this.
_WORTH_STOPPING = 0.1
_IDLE = Effort()


def choose(view: Game) -> cmd.Command:
    if question := waiting_question(view):
        prompt = prompt_of(view, question)
        return cmd.Answer(best_choice(view, view.figures[question.who], prompt).id)
    return fresh_order(view, acting_unit(view) or "") or as_ordered(view)


def as_ordered(view: Game) -> cmd.Command:
    """The acting unit's next command, under whatever orders stand."""
    decision = unit_decision(view)
    return decision.command if decision else cmd.EndTurn()


def is_untouched(view: Game, unit: UnitId) -> bool:
    return all(figure.effort == _IDLE for figure in view.members(unit))


def fresh_order(view: Game, unit: UnitId) -> cmd.GiveOrder | None:
    """As a turn begins, it sends somebody to use the ground. Other orders are left to stand."""
    if not (view.board.stunts and unit and is_untouched(view, unit)):
        return None
    standing = view.battle.units[unit].order
    wanted = usual_order(view, unit) if standing.kind in ("close", "use") else standing
    return None if wanted == standing else cmd.GiveOrder(unit, wanted)


def unit_decision(view: Game) -> Decision | None:
    """Only with the whole unit in its hands can it put off the unit's turn."""
    able = _able(view, view.members(acting_unit(view) or ""))
    return (postponement(able) or _next_decision(able)) if able else None


def wait_for_the_foe(view: Game) -> Decision | None:
    """The step that puts off the acting unit's whole turn, if that is wise."""
    able = _able(view, view.members(acting_unit(view) or ""))
    return postponement(able) if able else None


def next_decision(view: Game, figures: list[Figure]) -> Decision | None:
    """The next thing for any of these to do, or nothing once they have all finished."""
    return _next_decision(_able(view, figures))


def next_step(view: Game, figures: list[Figure]) -> cmd.FigureCommand | None:
    decision = next_decision(view, figures)
    return decision.command if decision else None


def _able(view: Game, figures: list[Figure]) -> list[Situation]:
    awake = (view.figures[figure.id] for figure in figures if not figure.idle)
    return [Situation(view, figure, order_for(view, figure)) for figure in awake]


def _next_decision(able: list[Situation]) -> Decision | None:
    """Those who fight hand to hand all take up position before anyone strikes, to gang up.

    A shooter needs no help, and moves early only to lead the way.
    """
    if step := _mischief(able):
        return step
    begun = not all(_is_fresh(me.figure) for me in able)
    for me in able:
        leads = me is able[0] and not begun
        if _is_fresh(me.figure) and (leads or not me.standoff) and (step := _move(me)):
            return step
    latest = max((n for n, me in enumerate(able) if me.figure.effort.actions), default=0)
    # Those who were passed over get a last look, in case things have changed meanwhile.
    return next(filter(None, map(_act, able[latest:] + able[:latest])), None)


def _mischief(able: list[Situation]) -> Decision | None:
    """A stunt comes first, before friends can get in its way."""
    for me in able if able and able[0].game.board.stunts else ():
        sent = me.errand != NOWHERE and _is_fresh(me.figure)
        if step := (_move(me) if sent else None) or best_stunt(me):
            return step
    return None


def order_for(view: Game, figure: Figure) -> Order:
    """A boss is not bound by his own orders, but a lone foe runs his own errands."""
    unit = view.battle.units[figure.unit]
    return Order() if figure.id == unit.leader and unit.order.kind != "use" else unit.order


def _is_fresh(figure: Figure) -> bool:
    return not (figure.effort.moved or figure.effort.actions)


def _if_legal(me: Situation, command: cmd.FigureCommand, why: str) -> Decision | None:
    return because(command, why) if legal.allows(me.game, command) else None


def _move(me: Situation) -> Decision | None:
    if me.wants_out and (step := _if_legal(me, cmd.Leave(me.figure.id), "It is time to go.")):
        return step
    able = me.allowance and not (me.figure.has(PRONE) and not me.reach)
    if not able:
        return None
    return _from_below(me) or _walk(me, place_for(me))


def _from_below(me: Situation) -> Decision | None:
    """A burrower that is out for a fight goes the short way."""
    if "burrowing" not in me.known.grants or me.standoff or me.errand != NOWHERE or summons(me):
        return None
    if me.order.kind == "hold" or is_posted(me.game, me.figure):
        return None
    foes = (foe for foe in ([me.quarry] if me.quarry else me.foes) if me.may_fight_from(foe.cell))
    digs = (cmd.Maneuver(me.figure.id, Burrow.kind, foe.id) for foe in foes)
    why = "Nothing underground is in the way, and nobody expects it."
    return next(filter(None, (_if_legal(me, dig, why) for dig in digs)), None)


def _walk(me: Situation, place: Place | None) -> Decision | None:
    if place is None or (place.cell == me.figure.cell and not _must_rise(me)):
        return None
    return because(cmd.Move(me.figure.id, place.cell), place.why)


def _must_rise(me: Situation) -> bool:
    """A shooter may as well lie there, until somebody could come and tread on him."""
    if not me.figure.has(PRONE):
        return False
    return not (me.standoff and me.foes and me.gap > striking_distance(me.game, me.foes[0]))


def _act(me: Situation) -> Decision | None:
    figure, effort = me.figure, me.figure.effort
    called = summons(me) is not None
    # Whoever held the objective may have fallen, or wandered off, since the gang took its places.
    minding = me.stance == "careful" and me.defends != NOWHERE and me.allowance
    if minding and (step := _walk(me, contested_ground(me))):
        return step
    just_ran = effort.run and me.allowance >= effort.run
    if (called or just_ran or (me.standoff and _is_fresh(figure))) and (step := _move(me)):
        return step
    if called and (effort.moved or not me.engaged) and (step := _run(me)):
        return step
    decision = best_action(me)
    if has_acted(figure) or figure.stunned:
        return decision or _walk(me, falling_back(me))
    attack = (
        decision.forecast.check if decision and isinstance(decision.command, cmd.Attack) else None
    )
    striking = attack and ("melee" in attack.tags or me.standoff)
    holding = me.order.kind == "hold" or figure.cell == me.defends
    posted = called or me.raiding or me.standoff or holding
    # If its foe has fallen since it got there, it may have the legs to reach another.
    free = effort.moved and not (posted or striking or me.engaged or safe_distance(me))
    if free and (step := _walk(me, charge(me)) or _running_charge(me, decision)):
        return step
    if decision and _worth_stopping_for(decision):
        return prepared(me, decision)
    if not striking and (step := _run(me)):
        return step
    return prepared(me, decision) if decision else _walk(me, falling_back(me))


def _worth_stopping_for(decision: Decision) -> bool:
    least = _WORTH_STOPPING * (2 if decision.forecast.ploy else 1)
    return (
        decision.value >= least
        or decision.forecast.prelude
        or isinstance(decision.command, cmd.Cast)
    )


def _is_winded(me: Situation) -> bool:
    """Only one who has all but used up its walk has any use for more."""
    effort = me.figure.effort
    return bool(effort.moved) and not effort.run and me.allowance <= 1


def _run(me: Situation) -> Decision | None:
    last_step = me.wants_out and me.figure.cell in me.game.board.ways_out
    if not (_is_winded(me) and (last_step or hurries(me))):
        return None
    return _if_legal(me, cmd.Run(me.figure.id), "There is still a long way to go.")


def _running_charge(me: Situation, rival: Decision | None) -> Decision | None:
    """A hurried blow now, where the rules allow one, beats a good one after the foe's."""
    game, figure, run = me.game, me.figure, cmd.Run(me.figure.id)
    foe = me.quarry or (me.foes[0] if me.foes else None)
    if not (foe and me.matters(foe) and _is_winded(me) and me.may_fight_from(foe.cell)):
        return None
    if (rival and isinstance(rival.command, cmd.Cast)) or not can_strike_at_a_run(me):
        return None
    short = squares_left(me, (foe.cell,)) - me.arms_length - me.allowance
    chance = rules_of(game).sheets.run_chance(game, figure, short)
    if short <= 0 or chance < 0.5:
        return None
    running = ev.ActionTaken(figure.id, run.tag, commits=False), ev.Ran(figure.id, short)
    blow = _blow_after(me, fold(game, running))
    if chance * blow <= max(_WORTH_STOPPING, rival.value if rival else 0):
        return None
    why = f"A run has {percent(chance)} to reach {foe.name} in time to strike."
    return _flying_start(me, run, blow) or because(run, why)


def _flying_start(me: Situation, run: cmd.Run, hurried: float) -> Decision | None:
    """Where luck can buy a run of a fixed length, the blow at the end of it loses nothing."""
    for quicken in maneuvers_for(me, "free-action"):
        price = weigh(me.game, me.figure, quicken)
        blow = _blow_after(me, supposing(supposing(me, quicken), run).game)
        if price and blow + price.value > hurried:
            return because(quicken, "A free run leaves every action die for the blow at its end.")
    return None


def _blow_after(me: Situation, game: Game) -> float:
    """What it could do at the end of a charge, if things stood so."""
    then = Situation(game, game.figures[me.figure.id], me.order)
    if (place := charge(then)) is None:
        return 0.0
    there = after_walking(game, then.figure, then.reach[place.cell])
    decision = best_action(Situation(there, there.figures[me.figure.id], me.order))
    return decision.value if decision else 0.0
