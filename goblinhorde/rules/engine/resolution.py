"""One command while it is being decided, and the kinds of unfinished work that it runs."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from attrs import frozen

from goblinhorde.core import cards
from goblinhorde.core.dice import Throw
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.forecasts import Prompt, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.tagged import Tagged
from goblinhorde.rules.engine.saga_notes import notes_on
from goblinhorde.rules.reducers import apply_event

T = TypeVar("T")
# Takes a seed, a stream, a counter and a number of choices. Tests script their dice with one.
Chance = Callable[[str, str, int, int], int]


class Resolution:
    """Collects a command's events, and keeps a working state in step with them."""

    def __init__(self, game: Game, chance: Chance) -> None:
        self.game = game
        self.events: list[Event] = []
        self.steps = list(game.steps)
        # The roll that this command picked from a list, until it is made.
        self.picked: Check | None = None
        self._chance = chance
        self._counters: dict[str, int] = {}

    def __getitem__(self, figure: FigureId) -> Figure:
        return self.game.figures[figure]

    def emit(self, *events: Event) -> None:
        for event in events:
            self.game = apply_event(self.game, event)
            self.events.append(event)
            if self.game.saga:
                self.emit(*notes_on(self.game, event))

    def then(self, *steps: Step) -> None:
        """Do these next, in order, before whatever was already waiting."""
        self.steps.extend(reversed(steps))

    def close(self) -> None:
        if self._counters:
            self.emit(ev.ChanceUsed(self._counters))
        if tuple(self.steps) != self.game.steps:
            self.emit(ev.Suspended(tuple(self.steps)))

    def give(self, figure: FigureId, condition: Condition) -> None:
        if condition not in self[figure].conditions:
            self.emit(ev.ConditionGained(figure, condition))

    def lift(self, figure: FigureId, kind: str) -> None:
        if self[figure].has(kind):
            self.emit(ev.ConditionLost(figure, kind))

    def first_time(self, milestone: str) -> bool:
        """True once in a scene."""
        if milestone in self.game.current_scene.passed:
            return False
        self.emit(ev.MilestonePassed(milestone))
        return True

    def pick(self, choices: int, stream: str) -> int:
        return self._chance(self.game.seed, stream, self.advance(stream), choices)

    def used(self, stream: str) -> int:
        return self._counters.get(stream, self.game.counters.get(stream, 0))

    def advance(self, stream: str) -> int:
        """Use up the next place in a stream."""
        place = self.used(stream)
        self._counters[stream] = place + 1
        return place

    def choose(self, options: Sequence[T], stream: str = "tables") -> T:
        return options[self.pick(len(options), stream)]

    def throw(self, sides: int) -> Throw:
        """A die that does not ace."""
        return Throw(sides, (self.pick(sides, "dice") + 1,))

    def ace(self, sides: int) -> Throw:
        """A die that is thrown again, and added, for as long as it shows its top face."""
        faces = [self.pick(sides, "dice") + 1]
        while faces[-1] == sides:
            faces.append(self.pick(sides, "dice") + 1)
        return Throw(sides, tuple(faces))

    def draw_card(self, on_table: Sequence[cards.Card] = ()) -> cards.Card:
        """Draw from the deck, refilling it from the discards if it is empty."""
        if len(self.game.drawn) == len(cards.DECK):
            # With more units than cards, even those on the table must go round again.
            self.emit(ev.DeckShuffled(tuple(on_table) if len(on_table) < len(cards.DECK) else ()))
        card = self.choose([card for card in cards.DECK if card not in self.game.drawn], "cards")
        self.emit(ev.CardDrawn(card))
        return card


@frozen
class Task(Step):
    """A step that the engine takes by itself."""

    def run(self, resolution: Resolution) -> None:
        raise NotImplementedError


@frozen
class AfterScene(Task):
    """A task that waits for its scene to end. Any other unfinished work is then dropped."""


@frozen
class Question(Step):
    """A step that waits for one figure's side. With one choice, the engine answers it."""

    who: FigureId
    # It waits even with one choice, so that what came before can be read.
    turns_page: ClassVar[bool] = False
    # It asks which scene comes next.
    forks: ClassVar[bool] = False

    def prompt(self, game: Game) -> Prompt:
        raise NotImplementedError

    def answer(self, resolution: Resolution, choice: str) -> None:
        raise NotImplementedError

    def answer_in_words(self, resolution: Resolution, choice: str, text: str) -> None:
        """For a choice that takes text."""
        raise NotImplementedError


@frozen
class AfterRoll(Tagged):
    """What follows from a roll, once it stands."""

    def run(self, resolution: Resolution, roll: Roll) -> None:
        raise NotImplementedError

    def stakes(self, game: Game, check: Check) -> Stakes:
        """For any question about the roll. Off the map, the scene's board may say it all."""
        return Stakes()

    def outcome_of(self, game: Game, roll: Roll) -> str:
        """What will follow if this roll stands."""
        outcome = self.stakes(game, roll.check).outcome(roll.degree)
        return f"{outcome}, and a mishap" if outcome and roll.botched else outcome
