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
    fresh_order,
    is_untouched,
    next_decision,
    unit_decision,
    wait_for_the_foe,
)
from goblinhorde.tactics.search.appraisal import puts_off
from goblinhorde.tactics.search.options import (
    TIMING,
    Option,
    deeds,
    has_rivals,
    likes_of,
    moves,
    plans,
    waits,
)
from goblinhorde.tactics.search.verdicts import Verdict, picking, picking_in_haste
from goblinhorde.tactics.valuation import patience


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
    return (yield from new_plan(view, unit)) or (yield from next_move(view))


def new_plan(view: Game, unit: Unit) -> Work[Verdict | None]:
    """As a turn begins: fresh orders, if those that stand will not do, or putting the turn off."""
    if not is_untouched(view, unit.id):
        return None
    # Where the cunning player would wait, it is right to, and orders can be given afterwards.
    if wait_for_the_foe(view) and not fresh_order(view, unit.id):
        return None
    plan = yield from _plan(view, unit)
    news = news_in(plan.option, unit)
    return evolve(plan, option=news) if news else None


def next_move(view: Game, only: Figure | None = None) -> Work[Verdict]:
    """Under the orders that stand: for the whole unit, or for the one who is steered by hand."""
    decision = (
        wait_for_the_foe(view) or next_decision(view, [only]) if only else unit_decision(view)
    )
    if decision is None:
        return Verdict((cmd.EndTurn(),))
    usual, actor = decision.command, view.figures[decision.command.actor]
    if actor.effort.actions or puts_off(view, usual):
        return Verdict((usual,))
    if actor.wild_card:
        return (yield from picking(view, [(usual,), *moves(view, actor), *deeds(view, actor)]))
    if _has_a_free_hand(view, actor) and has_rivals(actor, usual):
        return (yield from picking_in_haste(view, usual, likes_of(view, usual)))
    return Verdict((usual,))


def _has_a_free_hand(view: Game, extra: Figure) -> bool:
    """A gang goes by its boss's word, as the player's does. Late on, nobody may dawdle."""
    unit = view.battle.units[extra.unit]
    unordered = unit.order == Order() and unit.stance == "steady"
    return unordered and extra.role == "troop" and extra.fighting and patience(view) == 1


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
        options = plans(bare, units[unit.id]) + waits(bare, units[unit.id])
        last[None] = bare, (yield from picking(bare, options))
    return last[None][1]
