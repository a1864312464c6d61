"""The hint key: what the cunning player would do, as something that Enter can commit to."""

from attrs import evolve, frozen

from goblinhorde.model import commands as cmd
from goblinhorde.presenter.battle import gang
from goblinhorde.presenter.battle.action_finder import ActionFinder
from goblinhorde.presenter.battle.controller import BattleController
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.tactics.cunning_player import wait_for_the_foe
from goblinhorde.tactics.levels import advice


@frozen
class Hint:
    intent: Intent
    reason: str


def hint_for(controller: BattleController) -> Hint:
    """In the player's turn: for whoever is steered, then for the boss, and last for the gang."""
    view = controller.view
    if hold := wait_for_the_foe(view):
        finder = ActionFinder(view, view.figures[hold.command.actor])
        return Hint(finder.intent_for(hold.command), hold.why)
    for id in dict.fromkeys(figure.id for figure in (controller.actor, controller.boss) if figure):
        advised = advice(view, [id])
        command = advised.command
        if isinstance(command, cmd.GiveOrder) and controller.unit:
            return Hint(gang.order_intent(view, controller.unit, command.order), advised.reason)
        if isinstance(command, cmd.FigureCommand):
            if reason := _worth_waiting(controller, command):
                return Hint(controller.gang_first(), reason)
            intent = ActionFinder(view, view.figures[id]).intent_for(command)
            if controller.actor and id != controller.actor.id:
                intent = evolve(intent, title=f"{view.figures[id].name}: {intent.title}")
            if isinstance(command, cmd.Move):
                intent = evolve(intent, cell=command.to)
            return Hint(intent, advised.reason)
    rest = "The rest is up to the gang." if controller.plan else "Nothing more is worth doing."
    return Hint(controller.end_turn(), rest)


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
