"""Events of an adventure, and of scenes with no map."""

from attrs import frozen

from goblinhorde.core.cards import Card
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.scene import Outcome, Scene
from goblinhorde.model.scene_defs import Omen
from goblinhorde.model.state import Casualty
from goblinhorde.model.vocabulary import Side


@frozen
class Narrated(Event):
    """Written lines of the adventure, ready to show."""

    tag = "narrated"
    text: str
    heading: str = ""


@frozen
class SceneEntered(Event):
    tag = "act-entered"
    act: str


@frozen
class SceneBegan(Event):
    """Any scene but a battle. The figures that are not kept have departed."""

    tag = "scene-began"
    scene: Scene
    kept: tuple[FigureId, ...] = ()


@frozen
class SceneEnded(Event):
    tag = "scene-ended"
    outcome: Outcome
    reason: str


@frozen
class Scored(Event):
    tag = "scored"
    side: Side
    points: int


@frozen
class CardShown(Event):
    tag = "card-shown"
    unit: UnitId
    card: Card


@frozen
class OmenNoted(Event):
    tag = "omen-noted"
    omen: Omen


@frozen
class CasualtyNoted(Event):
    tag = "casualty-noted"
    casualty: Casualty


@frozen
class OmensFulfilled(Event):
    tag = "omens-fulfilled"


@frozen
class Rewarded(FigureEvent):
    tag = "rewarded"
    xp: int
    # More XP, on top of that.
    mayhem: int


@frozen
class OracleAnswered(Event):
    tag = "oracle-answered"
    question: str
    likelihood: str
    answer: str
    twist: str = ""
    # What follows its "and" or its "but".
    rider: str = ""


@frozen
class PromptDrawn(Event):
    tag = "prompt-drawn"
    table: str
    line: str


@frozen
class Noted(Event):
    tag = "noted"
    text: str
