"""What every event is."""

from attrs import frozen

from goblinhorde.model.figure import FigureId
from goblinhorde.model.tagged import Tagged


@frozen
class Event(Tagged):
    """It carries its outcome, so that applying it consults no rule."""


@frozen
class FigureEvent(Event):
    """Something that one figure did, or that befell it."""

    figure: FigureId
