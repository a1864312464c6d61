"""The computer player. It keeps no memory, so a resumed game goes on just as it would have."""

from collections.abc import Callable, Collection

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import PRONE, Figure, FigureId
from goblinhorde.model.state import Game, Order
from goblinhorde.rules import legal
from goblinhorde.rules.battle.interacting import use_of
from goblinhorde.rules.battle.routes import allowance, routes
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.evolve import evolve, fold
from goblinhorde.rules.ruleset import WHOLE_TURN
from goblinhorde.tactics.bearings import Bearings
from goblinhorde.tactics.deeds import Deed, deed_for, has_acted, invocation
from goblinhorde.tactics.errands import lying_at
from goblinhorde.tactics.judgement import best_choice
from goblinhorde.tactics.positions import after_walking
from goblinhorde.tactics.positions.choosing import hurries, place_for
from goblinhorde.tactics.positions.headings import summons
from goblinhorde.tactics.positions.melee import charge

# Given the view of the side that is to move, picks its next command.
Tactics = Callable[[Game], cmd.Command]

# One who is in a hurry stops for nothing that is worth less than this.
_WORTH_STOPPING = 0.1


def choose(view: Game) -> cmd.Command:
    if question := waiting_question(view):
        return cmd.Answer(best_choice(view, view.figures[question.who], question.prompt(view)).id)
    return next_step(view, view.members(acting_unit(view) or "")) or cmd.EndTurn()


def next_step(view: Game, figures: list[Figure]) -> cmd.FigureCommand | None:
    """The next thing for any of these to do, or nothing once they have all finished.

    Those who fight hand to hand take up position before anyone strikes, so that each has the
    others' help. A shooter needs no help, and moves early only to lead the way.
    """
    able = [
        Bearings(view, view.figures[figure.id], order_for(view, figure))
        for figure in figures
        if not figure.idle
    ]
    begun = not all(_is_fresh(me.figure) for me in able)
    for me in able:
        leads = me is able[0] and not begun
        if _is_fresh(me.figure) and (leads or not me.standoff) and (step := _move(me)):
            return step
    latest = max((n for n, me in enumerate(able) if me.figure.effort.actions), default=0)
    # Those who were passed over get a last look, in case things have changed meanwhile.
    return next(filter(None, map(_act, able[latest:] + able[:latest])), None)


def order_for(view: Game, figure: Figure) -> Order:
    """A boss is not bound by his own orders."""
    unit = view.battle.units[figure.unit]
    return Order() if figure.id == unit.leader else unit.order


def _is_fresh(figure: Figure) -> bool:
    return not (figure.effort.moved or figure.effort.actions)


def _legal(me: Bearings, command: cmd.FigureCommand) -> cmd.FigureCommand | None:
    return None if legal.refusal(me.game, command) else command


def _move(me: Bearings) -> cmd.FigureCommand | None:
    if me.wants_out and (step := _legal(me, cmd.Leave(me.figure.id))):
        return step
    able = allowance(me.game, me.figure) and not (me.figure.has(PRONE) and not me.reach)
    return _walk(me, place_for(me)) if able else None


def _walk(me: Bearings, cell: Cell | None) -> cmd.Move | None:
    if cell is None or (cell == me.figure.cell and not me.figure.has(PRONE)):
        return None
    return cmd.Move(me.figure.id, cell)


def _act(me: Bearings) -> cmd.FigureCommand | None:
    game, figure, effort = me.game, me.figure, me.figure.effort
    called = summons(me) is not None
    just_ran = effort.run and allowance(game, figure) >= effort.run
    if (called or just_ran or (me.standoff and _is_fresh(figure))) and (step := _move(me)):
        return step
    if called and (effort.moved or not me.engaged) and (step := _run(me)):
        return step
    deed = deed_for(me)
    if deed and _worth_stopping_for(deed):
        return invocation(game, figure, deed) or deed.command
    if has_acted(figure) or figure.stunned:
        return deed.command if deed else None
    striking = deed and isinstance(deed.command, cmd.Attack) and (me.gap <= 2 or me.standoff)
    posted = called or me.raiding or me.standoff or me.order.kind == "hold"
    # If its foe has fallen since it got there, it may have the legs to reach another.
    if effort.moved and not (posted or striking) and (step := _walk(me, charge(me))):
        return step
    return (None if striking else _run(me)) or (deed.command if deed else None)


def _worth_stopping_for(deed: Deed) -> bool:
    least = _WORTH_STOPPING * (2 if deed.forecast.ploy else 1)
    return deed.value >= least or deed.forecast.prelude or isinstance(deed.command, cmd.Cast)


def _run(me: Bearings) -> cmd.FigureCommand | None:
    """Only one who has all but used up its walk has any use for more."""
    figure = me.figure
    winded = figure.effort.moved and allowance(me.game, figure) <= 1 and not figure.effort.run
    last_step = me.wants_out and figure.cell in me.game.board.ways_out
    return _legal(me, cmd.Run(figure.id)) if winded and (last_step or hurries(me)) else None


def plan(view: Game, figures: Collection[FigureId]) -> list[cmd.FigureCommand]:
    """What these figures mean to do, as far as can be told before the dice are thrown."""
    steps: list[cmd.FigureCommand] = []
    waiting = list(figures)
    while step := next_step(
        view, [view.figures[id] for id in waiting if view.figures[id].standing]
    ):
        if step in steps:
            # It is something free, whose effect cannot be supposed.
            waiting.remove(step.actor)
        else:
            steps.append(step)
            view = _suppose(view, step)
    return steps


def _suppose(view: Game, step: cmd.FigureCommand) -> Game:
    actor = view.figures[step.actor]
    match step:
        case cmd.Move(to=to):
            route = routes(view, actor)[to]
            if actor.has(PRONE):
                view = evolve(view, ev.ConditionLost(actor.id, PRONE))
            if not route.path:
                return evolve(view, ev.Moved(actor.id, (), route.cost))
            return after_walking(view, actor, route)
        case cmd.Leave():
            return evolve(view, ev.Left(actor.id, "fled"))
        case cmd.Interact(cell=cell) if use_of(view, actor, cell) == "pick-up":
            gained = ev.GearGained(actor.id, lying_at(view, cell), cell)
            return fold(view, (ev.Moved(actor.id, (), 1), gained))
    return evolve(view, ev.ActionTaken(actor.id, WHOLE_TURN))
