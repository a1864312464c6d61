"""The computer player. It keeps no memory, so a resumed game goes on just as it would have."""

from collections.abc import Callable, Collection

from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import BOUND, FLEEING, PRONE, UNAWARE, Figure, FigureId
from goblinhorde.model.state import Game, Order
from goblinhorde.rules import legal
from goblinhorde.rules.battle.routes import allowance, routes
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.rules.evolve import evolve
from goblinhorde.rules.ruleset import WHOLE_TURN
from goblinhorde.tactics.deeds import best_deed, invocation
from goblinhorde.tactics.judgement import best_choice
from goblinhorde.tactics.positions import after_walking, destination, wants_out

# Given the view of the side that is to move, picks its next command.
Tactics = Callable[[Game], cmd.Command]


def choose(view: Game) -> cmd.Command:
    if question := waiting_question(view):
        return cmd.Answer(best_choice(view, view.figures[question.who], question.prompt(view)).id)
    return next_step(view, view.members(acting_unit(view) or "")) or cmd.EndTurn()


def next_step(view: Game, figures: list[Figure]) -> cmd.FigureCommand | None:
    """Everyone takes up position before anyone strikes, so that each has the others' help."""
    able = [figure for figure in figures if not (figure.has(BOUND) or figure.has(UNAWARE))]
    if not any(figure.effort.committed for figure in able):
        gone = max((n + 1 for n, figure in enumerate(able) if figure.effort.moved), default=0)
        for figure in able[gone:]:
            if step := _move(view, figure):
                return step
    done = max((n for n, figure in enumerate(able) if figure.effort.committed), default=0)
    # Those who were passed over get a last look, in case their foe has fallen meanwhile.
    for figure in able[done:] + able[:done]:
        if step := _act(view, figure):
            return step
    return None


def order_for(view: Game, figure: Figure) -> Order:
    """A boss is not bound by his own orders."""
    unit = view.battle.units[figure.unit]
    return Order() if figure.id == unit.leader else unit.order


def _legal(view: Game, command: cmd.FigureCommand) -> cmd.FigureCommand | None:
    return None if legal.refusal(view, command) else command


def _move(view: Game, figure: Figure) -> cmd.FigureCommand | None:
    if figure.effort.actions and not figure.effort.run:
        return None
    goal = destination(view, figure, order_for(view, figure))
    if goal.leaving and goal.cell == figure.cell:
        return _legal(view, cmd.Leave(figure.id))
    if goal.cell == figure.cell and not figure.has(PRONE):
        return None
    return _legal(view, cmd.Move(figure.id, goal.cell))


def _act(view: Game, figure: Figure) -> cmd.FigureCommand | None:
    effort, order = figure.effort, order_for(view, figure)
    if effort.run and allowance(view, figure) >= effort.run:
        return _move(view, figure)
    leaving = wants_out(view, figure, order)
    if leaving and (step := _legal(view, cmd.Leave(figure.id))):
        return step
    if effort.actions:
        return None
    escaping = leaving or figure.id == view.battle.carrier or figure.role == "captive"
    if not effort.moved and not view.beside(figure.cell) and (step := _move(view, figure)):
        return step
    can_run = not legal.refusal(view, cmd.Run(figure.id))
    if escaping and can_run and effort.moved:
        return cmd.Run(figure.id)
    deed = None if figure.has(FLEEING) else best_deed(view, figure, order)
    if deed:
        return invocation(view, figure, deed) or deed.command
    if not effort.moved:
        return _move(view, figure)
    fresh = evolve(view, ev.Ran(figure.id, 3))
    if can_run and destination(fresh, fresh.figures[figure.id], order).hurry:
        return cmd.Run(figure.id)
    return None


def plan(view: Game, figures: Collection[FigureId]) -> list[cmd.FigureCommand]:
    """What these figures mean to do, as far as can be told before the dice are thrown."""
    steps: list[cmd.FigureCommand] = []
    while step := next_step(
        view, [view.figures[id] for id in figures if view.figures[id].standing]
    ):
        steps.append(step)
        view = _suppose(view, step)
    return steps


def _suppose(view: Game, step: cmd.FigureCommand) -> Game:
    actor = view.figures[step.actor]
    match step:
        case cmd.Move(to=to):
            route = routes(view, actor)[to]
            view = evolve(view, ev.ConditionLost(actor.id, PRONE))
            if not route.path:
                return evolve(view, ev.Moved(actor.id, (), route.cost))
            return after_walking(view, actor, route)
        case cmd.Leave():
            return evolve(view, ev.Left(actor.id, "fled"))
    return evolve(view, ev.ActionTaken(actor.id, WHOLE_TURN, not isinstance(step, cmd.Run)))
