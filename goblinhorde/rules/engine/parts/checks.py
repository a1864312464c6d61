"""Making, rolling and foreseeing a check."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from goblinhorde.core.grid import Cell
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, Odds, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution


class Checks(ABC):
    @abstractmethod
    def make(
        self,
        game: Game,
        figure: Figure,
        trait: Trait,
        tags: tuple[Tag, ...] = (),
        other: Figure | None = None,
        extra: Sequence[Modifier] = (),
        *,
        action: bool = False,
        group: bool = False,
    ) -> Check:
        """A check with all its modifiers. `action` is for one that is about to be taken as such."""

    def shot(
        self,
        game: Game,
        actor: Figure,
        trait: Trait,
        tags: tuple[Tag, ...],
        cell: Cell,
        bands: Sequence[int],
        extra: Sequence[Modifier] = (),
    ) -> Check:
        """The check for an action that must hit a cell, or whoever is in it, from afar."""
        return self.make(game, actor, trait, tags, game.occupants.get(cell), extra, action=True)

    def failing_on_ones(self, check: Check) -> Check:
        """The check, where a 1 on its trait die is to fail it. Not all rules have such a die."""
        return check

    def cover_penalty(self, cover: int) -> int:
        return -cover

    def cover_in_words(self, cover: int) -> str:
        """Cover that is too slight to spoil a shot is still somewhere to hide."""
        penalty = self.cover_penalty(cover)
        return f"cover {penalty}" if penalty else "a hiding place" * bool(cover)

    def invocation_penalty(self, game: Game) -> int:
        return -2

    @abstractmethod
    def roll(self, resolution: Resolution, check: Check) -> Roll: ...

    @abstractmethod
    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds: ...

    def opposed(self, check: Check, against: Check) -> Check:
        """The check as it is rolled when opposed: it changes if the other party has no roll."""
        return check

    @abstractmethod
    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
        """Set a roll against another figure's check, and pass on what is left of it."""

    def botch(self, check: Check) -> Sequence[Step]:
        """What a Wild Card's critical failure leads to, once it stands."""
        return ()
