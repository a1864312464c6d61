"""The master: it tries the cunning player's choice against a few others, over the estimate.

It keeps no memory either. What it settles for a whole turn, it puts into the state as an order.
"""

from goblinhorde.core.caching import Cache
from goblinhorde.core.copying import evolve
from goblinhorde.core.work import Work, finish
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import Order, Unit
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.cunning_player import (
    choose,
    is_untouched,
    next_decision,
    unit_decision,
    wait_for_the_foe,
)
from goblinhorde.tactics.search.options import TIMING, Option, deeds, moves, plans, waits
from goblinhorde.tactics.search.verdicts import Verdict, picking


def choose_masterfully(view: Game) -> cmd.Command:
    return verdict(view).option[0]


def verdict(view: Game) -> Verdict:
    return finish(deliberating(view))


def deliberating(view: Game) -> Work[Verdict]:
    """The verdict, in slices, so that a screen can answer keys between."""
    if question := waiting_question(view):
        prompt, usual = question.prompt(view), choose(view)
        searched = prompt.choices if prompt.topic == TIMING else ()
        return (yield from picking(view, [(usual,), *((cmd.Answer(one.id),) for one in searched)]))
    unit = view.battle.units[acting_unit(view) or ""]
    return (yield from new_orders(view, unit)) or (yield from next_move(view, unit))


def new_orders(view: Game, unit: Unit) -> Work[Verdict | None]:
    """Orders are given as a turn begins, if those that stand will not do."""
    if not is_untouched(view, unit.id):
        return None
    plan = yield from _plan(view, unit)
    news = news_in(plan.option, unit)
    return evolve(plan, option=news) if news else None


def next_move(view: Game, unit: Unit, only: Figure | None = None) -> Work[Verdict]:
    """Under the orders that stand: for the whole unit, or for the one who is steered by hand."""
    rivals = waits(view, unit) if is_untouched(view, unit.id) else []
    decision = (
        wait_for_the_foe(view) or next_decision(view, [only]) if only else unit_decision(view)
    )
    if decision is None:
        return Verdict((cmd.EndTurn(),))
    actor = view.figures[decision.command.actor]
    if actor.wild_card and not actor.effort.actions:
        rivals += (*moves(view, actor), *deeds(view, actor))
    return (yield from picking(view, [(decision.command,), *rivals]))


def news_in(plan: Option, unit: Unit) -> Option:
    standing = cmd.GiveOrder(unit.id, unit.order), cmd.SetStance(unit.id, unit.stance)
    return tuple(command for command in plan if command not in standing)


_LAST_PLAN = Cache[None, tuple[Game, Verdict]]()


def _plan(view: Game, unit: Unit) -> Work[Verdict]:
    """It does not depend on the standing order, so once that is given it need not be remade."""
    units = view.battle.units | {unit.id: evolve(unit, order=Order(), stance="steady")}
    bare, last = (
        evolve(view, scene=evolve(view.battle, units=units)),
        view.content.caches[_LAST_PLAN],
    )
    if not last or last[None][0] != bare:
        last[None] = bare, (yield from picking(bare, plans(bare, units[unit.id])))
    return last[None][1]
