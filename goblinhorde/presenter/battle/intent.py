"""An intent: something the player could commit to, with all that is shown beforehand."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.commands import Command, FigureCommand
from goblinhorde.presenter.standing_answers import StandingAnswer
from goblinhorde.rules.battle.routes import Route

# "commands" submits them in turn. "dash" runs, then goes as far toward `cell` as the die allows.
# "steer" takes the figure in `cell` by hand. "menu" opens `rows`. "action" is the screen's affair.
# "finish" hands the fight to the computer.
Kind = Literal["commands", "dash", "gang-first", "end-turn", "finish", "steer", "menu", "action"]


@frozen(kw_only=True)
class Intent:
    title: str
    # The roll with its modifiers, or what the thing does.
    detail: str = ""
    # What it risks: free attacks, fire, friends in the blast.
    warning: str = ""
    chances: tuple[tuple[str, float], ...] = ()
    # For an order: what the gang would make of it this turn, once that has been worked out.
    outlook: str = ""
    # Why it cannot be done, if it cannot.
    refusal: str = ""
    # The key-map action that leads to it.
    shortcut: str = ""

    kind: Kind = "commands"
    commands: tuple[Command, ...] = ()
    cell: Cell = NOWHERE
    rows: tuple["Intent", ...] = ()
    standing: tuple[StandingAnswer, ...] = ()

    # To draw on the map.
    route: Route | None = None
    area: tuple[Cell, ...] = ()
    plan: tuple[FigureCommand, ...] = ()
    # Harm to foes less harm to friends, in figures. It picks among ways to attack.
    worth: float = 0.0
