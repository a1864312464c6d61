"""What a save holds: a header, then one record for each command."""

from typing import Literal

from attrs import evolve, frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.event_base import Event
from goblinhorde.model.events import ChapterBegan
from goblinhorde.model.options import Options
from goblinhorde.model.state import Game

# "gang" is a step of a plan that the player accepted.
Author = Literal["player", "gang", "computer", "story"]


@frozen(kw_only=True)
class Header:
    format: int
    rules: int
    seed: str
    ruleset: str
    options: Options = Options()
    date: str
    # The name of the save that this one began as a copy of, and the date in its header.
    branched_from: str = ""
    original_date: str = ""

    def first_state(self) -> Game:
        options = self.options
        if options.ironman:
            options = evolve(options, hard_to_squash=False)
        return Game(seed=self.seed, ruleset=self.ruleset, options=options)


@frozen
class Record:
    number: int
    by: Author
    command: Command
    events: tuple[Event, ...]
    # The version of the rules from this record on, where that has changed. Otherwise 0.
    rules: int = 0
    # Likewise, the format of the save from this line on.
    format: int = 0

    @property
    def opens_a_chapter(self) -> bool:
        return any(isinstance(event, ChapterBegan) for event in self.events)


@frozen(kw_only=True)
class Bookmark:
    """What all the records before one of a saga's later chapters come to."""

    game: Game
    # How many they are, how many events those that stand have, and the versions of the last.
    records: int
    events: int
    rules: int
    format: int
    # Those that the player wrote in the journal, or put to the oracle.
    asides: tuple[Record, ...] = ()

    @property
    def chapter(self) -> int:
        return len(self.game.current_saga.chapters) + 1
