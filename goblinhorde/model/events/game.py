"""Events of the game as a whole, and its bookkeeping."""

from attrs import frozen

from goblinhorde.core.cards import Card
from goblinhorde.model.content import Content
from goblinhorde.model.event_base import Event
from goblinhorde.model.options import Options
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.scene import Outcome
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Difficulty, Name


@frozen
class Introduced(Event):
    tag = "introduced"
    content: Content


@frozen
class OptionsSet(Event):
    tag = "options-set"
    options: Options


@frozen
class Branched(Event):
    tag = "branched"
    # Empty if the dice stay the same.
    seed: Name = ""


@frozen
class HintTaken(Event):
    tag = "hint-taken"


@frozen
class Tallied(Event):
    """The score of an Ironman game."""

    tag = "tallied"
    parts: tuple[Modifier, ...]

    @property
    def score(self) -> int:
        return sum(part.value for part in self.parts)


@frozen
class ChanceUsed(Event):
    tag = "chance-used"
    counters: dict[str, int]


@frozen
class Suspended(Event):
    """A command ended with this work unfinished."""

    tag = "suspended"
    steps: tuple[Step, ...]


@frozen
class Undone(Event):
    """The last few commands that still stood are cancelled."""

    tag = "undone"
    commands: int


@frozen
class AdventureBegan(Event):
    tag = "adventure-began"
    title: Name
    script: str = ""
    difficulty: Difficulty = "normal"


@frozen
class AdventureEnded(Event):
    tag = "adventure-ended"
    outcome: Outcome


@frozen
class CardDrawn(Event):
    tag = "card-drawn"
    card: Card


@frozen
class DeckShuffled(Event):
    tag = "deck-shuffled"
    # Cards that are still on the table.
    kept_out: tuple[Card, ...] = ()
