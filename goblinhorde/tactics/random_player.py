"""The random player: any legal command is as good as any other."""

from goblinhorde.core.chance import Stream
from goblinhorde.model import commands as cmd
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.decide import acting_unit, technique_for
from goblinhorde.rules.engine.technique import NamedManeuver


def choose_randomly(view: Game) -> cmd.Command:
    """It picks a figure, and then one of that figure's commands, or the end of the turn."""
    dice, unit = Stream(_fingerprint(view), "haphazard"), acting_unit(view)
    if unit is None:
        # Among so many places to deploy, it would hardly ever get round to beginning.
        return dice.pick([one for one in legal.legal_commands(view) if type(one) is cmd.Answer])
    # A turn that has been put off once is not put off again, or that could go on for ever.
    may_wait = view.battle.called[-1:] == (unit,)
    for figure in dice.shuffled(view.members(unit)):
        commands: list[cmd.Command] = [
            command
            for command in legal.legal_for(view, figure)
            if may_wait or not _waits(view, command)
        ]
        if commands:
            return dice.pick([*commands, cmd.EndTurn()])
    return cmd.EndTurn()


def _waits(view: Game, command: cmd.FigureCommand) -> bool:
    technique = technique_for(view, command)
    return isinstance(technique, NamedManeuver) and technique.use == "wait"


def _fingerprint(view: Game) -> str:
    """A view has no seed, so the pick hangs on whatever changes from one command to the next."""
    figures = [
        (f.name, f.cell, f.effort, f.wounds, f.luck, f.knick_knacks, f.gear, len(f.conditions))
        for f in view.figures.values()
    ]
    steps = [step.tag for step in view.steps]
    return repr((view.current_adventure.path, view.current_scene.round, view.drawn, steps, figures))
