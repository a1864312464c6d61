"""The hint key: what the master would do, as something that Enter can commit to."""

from attrs import evolve, frozen

from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.scene import Unit
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle import gang, hint_reasons
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.gang_plan import followers
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.tactics.advice import Advice, advice
from goblinhorde.tactics.cunning_player import wait_for_the_foe
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.master_player import deliberating, new_plan, news_in, next_move
from goblinhorde.tactics.reasons import reason_to_order
from goblinhorde.tactics.search.appraisal import appraising
from goblinhorde.tactics.search.options import Option, plans
from goblinhorde.tactics.search.verdicts import Verdict, picking

# Nobody wants to be told of a smaller gain than this, nor of any with so good a chance already.
_WORTH_TELLING, _ALL_BUT_WON = 0.01, 0.97


@frozen
class Hint:
    # In a question, its one command is the answer.
    intent: Intent
    reason: str


def hinting(controller: BattleController) -> Work[Hint]:
    """The gang's orders; then whoever is steered, then the boss, and last the gang."""
    view, unit = controller.view, controller.unit
    if prompt := controller.driver.prompt:
        return (yield from _answer(view, prompt))
    if unit and (hint := (yield from _plan(controller, unit))):
        return hint
    steered = {figure.id: figure for figure in (controller.actor, controller.boss) if figure}
    # A gang with no boss may still do well to wait.
    for figure in steered.values() or [None]:
        if unit and (hint := (yield from _step(controller, figure))):
            return hint
    rest = "The rest is up to the gang." if controller.plan else "Nothing more is worth doing."
    return Hint(controller.end_turn(), rest)


def _matters(verdict: Verdict) -> bool:
    """Whether the master has a reason to part company with the cunning player."""
    usual = as_chance(verdict.usual)
    return usual < _ALL_BUT_WON and as_chance(verdict.value) >= usual + _WORTH_TELLING


def _answer(view: Game, prompt: Prompt) -> Work[Hint]:
    verdict, usual = (yield from deliberating(view)), advice(view)
    if not _matters(verdict):
        return Hint(Intent(title="", commands=(usual.command,)), usual.reason)
    rival = next(one for one in prompt.choices if cmd.Answer(one.id) == usual.command)
    return Hint(Intent(title="", commands=verdict.option), hint_reasons.for_answer(rival, verdict))


def _plan(controller: BattleController, unit: Unit) -> Work[Hint | None]:
    view = controller.view
    if not (verdict := (yield from new_plan(view, unit))):
        return None
    if isinstance(hold := verdict.option[0], cmd.Maneuver) and _matters(verdict):
        if _matters(verdict := (yield from _against_the_standing_order(view, verdict.option))):
            intent = ActionFinder(view, view.figures[hold.actor]).intent_for(hold)
            return Hint(intent, hint_reasons.for_waiting(verdict))
        return None
    return (yield from _orders(controller, unit, verdict)) if followers(view, unit) else None


def _against_the_standing_order(view: Game, option: Option) -> Work[Verdict]:
    """The master compared it with no order at all, but the player has one to give up."""
    return Verdict(option, (yield from appraising(view, option)), (yield from appraising(view, ())))


def _orders(controller: BattleController, unit: Unit, verdict: Verdict) -> Work[Hint | None]:
    view = controller.view
    if not (option := verdict.option if _matters(verdict) else news_in(plans(view, unit)[0], unit)):
        return None
    verdict = yield from _against_the_standing_order(view, option)
    standing = as_chance(verdict.usual)
    # However well it is going, a gang that has been left standing about is called back.
    busy = any(isinstance(step, cmd.Move | cmd.Attack) for step in controller.plan)
    if standing >= _ALL_BUT_WON and busy:
        return None
    # An order of the player's own is left to stand, if it passes the master's tests.
    if verdict.usual > verdict.value and (yield from picking(view, [option, ()])).option == ():
        return None
    intent = gang.orders_intent(view, unit, option)
    for weighed in gang.weighing(view, intent):
        intent = weighed
        yield
    intent = evolve(intent, detail=intent.detail or "They stay as they are, for now.")
    if not _matters(verdict):
        if isinstance(first := option[0], cmd.GiveOrder) and first.order.kind == "use":
            return Hint(intent, reason_to_order(view, first))
        return Hint(intent, hint_reasons.STALE_ORDER)
    return Hint(intent, (yield from hint_reasons.for_orders(view, unit, verdict)))


def _step(controller: BattleController, figure: Figure | None) -> Work[Hint | None]:
    view = controller.view
    verdict = yield from next_move(view, figure)
    command, usual = verdict.option[0], _usual(view, figure)
    if not _matters(verdict):
        command = usual.command
    if not isinstance(command, cmd.FigureCommand):
        return None
    actor = view.figures[command.actor]
    intent = ActionFinder(view, actor).intent_for(command)
    if figure is None and intent.shortcut != "hold":
        return None
    if reason := _worth_waiting(controller, command):
        return Hint(controller.gang_first(), reason)
    if controller.actor and actor.id != controller.actor.id and intent.shortcut != "hold":
        intent = evolve(intent, title=f"{actor.name}: {intent.title}")
    if isinstance(command, cmd.Move):
        intent = evolve(intent, cell=command.to)
    if command == usual.command or not isinstance(usual.command, cmd.FigureCommand):
        return Hint(intent, usual.reason)
    return Hint(intent, (yield from hint_reasons.for_step(view, command, usual.command, verdict)))


def _usual(view: Game, figure: Figure | None) -> Advice:
    if hold := wait_for_the_foe(view):
        return Advice(hold.command, hold.why)
    return advice(view, [figure.id] if figure else None)


def _worth_waiting(controller: BattleController, command: cmd.FigureCommand) -> str:
    """The computer has a gang close in before its boss strikes, and so should the player."""
    view, boss = controller.view, controller.boss
    if not (boss and isinstance(command, cmd.Attack) and command.actor == boss.id):
        return ""
    foe = view.figures[command.target]
    around = view.grid.neighbours[foe.cell]
    joining = any(
        isinstance(step, cmd.Move) and step.to in around
        for step in controller.plan
        if view.figures[step.actor].cell not in around
    )
    hand_to_hand = boss.cell in around
    return f"{foe.name} is easier to hit once surrounded." * (joining and hand_to_hand)
