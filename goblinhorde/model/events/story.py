"""Events of what an adventure remembers: facts, trouble, and what the player made up."""

from attrs import frozen

from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.facts import Aim, Fact
from goblinhorde.model.vocabulary import Trait


@frozen
class FactGained(Event):
    tag = "fact-gained"
    id: str
    fact: Fact


@frozen
class FactLost(Event):
    tag = "fact-lost"
    id: str


@frozen
class FactRecalled(Event):
    """A fact bears on the scene that is about to begin."""

    tag = "fact-recalled"
    id: str
    text: str
    # What it does, unless later events will say.
    effect: str = ""


@frozen
class TroubleChanged(Event):
    tag = "trouble-changed"
    change: int


@frozen
class Improvised(FigureEvent):
    tag = "improvised"
    words: str
    trait: Trait
    aim: Aim


@frozen
class OracleConsulted(Event):
    """One of the questions that the game can make true has been used up."""

    tag = "oracle-consulted"
    question: str


@frozen
class EndingReached(Event):
    tag = "ending-reached"
    ending: str
