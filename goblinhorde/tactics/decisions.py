"""A command, or a place to be, together with the reason that it was picked."""

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.forecasts import Forecast


@frozen
class Decision:
    """Something to do from where one stands, and what it is worth."""

    command: cmd.FigureCommand
    value: float
    forecast: Forecast = Forecast()
    # The plain attack that it was preferred to, if there was one.
    instead_of: "Decision | None" = None
    # Left empty where the forecast tells the story, which is put into words only when asked for.
    why: str = ""


@frozen
class Place:
    cell: Cell
    why: str


def because(command: cmd.FigureCommand, why: str) -> Decision:
    """A step that is not weighed against any other."""
    return Decision(command, 0.0, why=why)
