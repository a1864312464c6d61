"""What would follow if the turn ended after an intent: the foes' intentions, and the danger."""

from collections.abc import Iterator, Mapping

from attrs import Factory, evolve, frozen

from goblinhorde.core.caching import Cache
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.gang_plan import followers
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.special_maneuvers import WakeFromVision
from goblinhorde.rules.decide import acting_unit
from goblinhorde.tactics.danger import danger
from goblinhorde.tactics.intentions import Intention, intentions
from goblinhorde.tactics.outlook import turns_ahead

Commands = tuple[cmd.FigureCommand, ...]


@frozen
class Prospect:
    intentions: Mapping[FigureId, Intention] = Factory(dict)
    # To each of the unit whose turn it is.
    dangers: Mapping[FigureId, float] = Factory(dict)

    @property
    def targets(self) -> dict[FigureId, FigureId]:
        return {foe: one.target for foe, one in self.intentions.items() if one.target}


_PROSPECTS = Cache[Commands, Prospect](keep=200)


def supposed(intent: Intent, actor: FigureId) -> Commands:
    """What is done before the turn ends. For a look at a sheet, or a refusal, that is nothing."""
    if intent.refusal:
        return ()
    if intent.kind == "dash" and intent.route:
        return cmd.Run(actor), cmd.Move(actor, intent.route.path[-1])
    return tuple(one for one in intent.commands if isinstance(one, cmd.FigureCommand))


def known_prospect(view: Game, commands: Commands = ()) -> Prospect | None:
    return view.caches[_PROSPECTS].get(commands)


def foreseeing(view: Game, commands: Commands = ()) -> Iterator[bool]:
    """Works a prospect out a turn at a time. It yields True once there is something to show."""
    unit = view.battle.units.get(acting_unit(view) or "")
    if not unit or unit.side != "goblins" or known_prospect(view, commands):
        return
    # One who is sent somewhere by hand is judged where he is put.
    gang = [id for id in followers(view, unit) if all(id != one.actor for one in commands)]
    turns = []
    for turn in turns_ahead(view, commands, gang):
        turns.append(turn)
        yield False
    dangers = {one.id: danger(turns, one.id) for one in view.members(unit.id)}
    _PROSPECTS.get(view, commands, lambda: Prospect(intentions(turns), dangers))
    yield True


def with_danger(view: Game, intent: Intent, actor: FigureId) -> Intent:
    """For a deed, or for ending the turn, once it is known."""
    commands = supposed(intent, actor)
    prospect = known_prospect(view, commands) if is_judged(intent, actor) else None
    return evolve(intent, danger=prospect.dangers.get(actor)) if prospect else intent


def is_judged(intent: Intent, actor: FigureId) -> bool:
    """Going on Hold, or waking from a vision, ends nothing: the turn is still to come."""
    commands = supposed(intent, actor)
    relived = cmd.Maneuver(actor, WakeFromVision.kind) in commands
    deed = commands and intent.shortcut != "hold" and not relived
    return bool(actor and (deed or intent.kind == "end-turn"))
