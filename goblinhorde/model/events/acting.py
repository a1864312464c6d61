"""Events of acting and rolling."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.cards import Card
from goblinhorde.core.dice import Throw
from goblinhorde.core.grid import Cell
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import MaybeFigureId
from goblinhorde.model.rolls import Roll


@frozen
class ActionsDeclared(FigureEvent):
    tag = "actions-declared"
    actions: int


@frozen
class ActionTaken(FigureEvent):
    tag = "action-taken"
    action: str
    commits: bool = True


@frozen
class Attacked(FigureEvent):
    tag = "attacked"
    target: MaybeFigureId
    weapon: str
    how: Literal["melee", "thrown", "shot"]
    # The variations by name, such as "Wild Attack", or why the attack was free.
    styles: tuple[str, ...] = ()


@frozen
class Maneuvered(FigureEvent):
    tag = "maneuvered"
    name: str
    # A sentence with {name} and {target} to fill in.
    telling: str
    target: MaybeFigureId = ""


@frozen
class AreaStruck(FigureEvent):
    tag = "area-struck"
    cause: str
    cells: tuple[Cell, ...]
    drift: int = 0


@frozen
class TraitRolled(Event):
    tag = "trait-rolled"
    roll: Roll


@frozen
class ContestSettled(FigureEvent):
    """An opposed roll is over. A degree of 0 means that the figure who began it lost."""

    tag = "contest-settled"
    other: MaybeFigureId
    degree: int


@frozen
class DieRolled(FigureEvent):
    """A roll that is neither a trait nor damage: a table, or a drift."""

    tag = "die-rolled"
    purpose: str
    throws: tuple[Throw, ...]


@frozen
class HindranceInvoked(FigureEvent):
    tag = "hindrance-invoked"
    hindrance: str
    telling: str
    card: Card | None = None


@frozen
class Mishapped(FigureEvent):
    tag = "mishapped"
    telling: str


@frozen
class Remarked(FigureEvent):
    """An Edge, an ability or a rule did something that is worth a sentence."""

    tag = "remarked"
    telling: str
