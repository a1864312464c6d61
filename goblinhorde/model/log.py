"""What a save holds: a header, then one record for each command."""

from typing import Literal

from attrs import frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.events import Event
from goblinhorde.model.state import Game, Options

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
    branched_from: str = ""

    def first_state(self) -> Game:
        return Game(seed=self.seed, ruleset=self.ruleset, options=self.options)


@frozen
class Record:
    number: int
    by: Author
    command: Command
    events: tuple[Event, ...]
    # The version of the rules from this record on, where that has changed. Otherwise 0.
    rules: int = 0
