"""Events of a mass battle."""

from attrs import frozen

from goblinhorde.model.events.base import Event, FigureEvent
from goblinhorde.model.vocabulary import Side


@frozen
class ArmiesMustered(Event):
    tag = "armies-mustered"
    tokens: dict[Side, int]


@frozen
class Sallied(FigureEvent):
    """A boss has waded in, and adds this much to the round's command roll."""

    tag = "sallied"
    bonus: int


@frozen
class ArmiesClashed(Event):
    """The tokens that each side has lost to the other's command roll."""

    tag = "armies-clashed"
    losses: dict[Side, int]


@frozen
class TroopsDeserted(Event):
    """A side has lost a token by failing its morale."""

    tag = "troops-deserted"
    side: Side
