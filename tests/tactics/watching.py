"""Watching the computer play a drawn scene."""

from goblinhorde.model.commands import EndTurn, GiveOrder, Run
from goblinhorde.model.content import Content
from goblinhorde.model.scene import Order
from goblinhorde.rules import legal
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.rehearsal import rehearse
from tests.support.drawn import custom, entry


def seen(fight):
    return view(fight.game, legal.side_to_move(fight.game))


def intends(fight, figures):
    """The plan of the figures with these marks. What follows a run hangs on its die."""
    steps = []
    for step in rehearse(seen(fight), list(figures)):
        if Run(step.command.actor) not in steps:
            steps.append(step.command)
    return steps


def only(kind, steps):
    return [step for step in steps if isinstance(step, kind)]


def ends_at(fight, steps, figure):
    """Where a figure is standing once a plan is done."""
    moves = (step.to for step in reversed(steps) if step.tag == "move" and step.actor == figure)
    return next(moves, fight[figure].cell)


def gap_after(fight, steps, one, other):
    return fight.game.grid.distance(ends_at(fight, steps, one), ends_at(fight, steps, other))


def ordered(fight, kind, **details):
    return fight.do(GiveOrder("@", Order(kind, **details)))


def play_turn(fight, tactics=choose):
    """Really play one turn, dice and all, and return its commands."""
    played = []
    while not fight.game.outcome and (command := tactics(seen(fight))) != EndTurn():
        played.append(command)
        fight.do(command)
    return played


def natured(figure=None, *, gear=("short-sword",), skills=None, **nature):
    """Arguments for `given`, which make `x` an ordinary figure with a temperament of its own."""
    skills = {"fighting": "d6", "shooting": "d6", **(skills or {})}
    return {
        "x": custom(figure, temperament="tested", gear=list(gear), skills=skills),
        "extra": Content(temperaments={"tested": entry("temperaments", "tested", **nature)}),
        "turn": "x",
    }
