"""Damage: what a blow is, its odds, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.odds import mean_sum, sum_at_least
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import PRONE, Condition, Figure, FigureId
from goblinhorde.model.rolls import Blow, Check, Modifier, total
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.engine.resolution import Resolution


@frozen
class HarmOdds:
    """The chance that blows wound, and the share of the victim's strength they should cost."""

    wound: float
    impact: float


class Harm(ABC):
    # How many wounds a boss can have and still be standing.
    wounds_borne = 0
    # Whether a wound also leaves its bearer off balance.
    wounds_rattle = True
    prone = Condition(PRONE, "Prone", glyph="_", text="On the floor. Rising costs movement.")

    def stops_the_unstoppable(self, attacker: Figure) -> bool:
        return False

    @abstractmethod
    def weapon_blow(
        self,
        game: Game,
        attacker: Figure,
        victim: Figure,
        weapon: Gear,
        tags: tuple[Tag, ...] = ("melee",),
    ) -> Blow:
        """A hit with a weapon. The tags say how it was dealt, and "raise" how well.

        With "attack", it was aimed at this victim, and so can take it by surprise.
        """

    def plain_blow(
        self,
        victim: FigureId,
        damage: Damage,
        cause: str,
        attacker: FigureId = "",
        tags: tuple[Tag, ...] = (),
    ) -> Blow:
        """Damage that owes nothing to anyone's Strength or Edges, such as a fall."""
        modifiers = (Modifier(cause, damage.plus),) if damage.plus else ()
        return Blow(
            victim=victim, attacker=attacker, cause=cause, dice=damage.dice,
            modifiers=modifiers, tags=tags,
        )  # fmt: skip

    def volley_wounds(self, game: Game, check: Check, plain: Blow, raised: Blow) -> float | None:
        """The chance that a roll of several attack dice wounds, if the ruleset can tell."""
        return None

    @abstractmethod
    def deal(self, blow: Blow) -> Step:
        """The step that rolls a blow's damage and sees it through."""

    @abstractmethod
    def odds(self, game: Game, blow: Blow) -> HarmOdds: ...

    def damage_at_least(self, blow: Blow, damage: int) -> float:
        """The chance that a blow's damage roll comes to this much. By default its dice ace."""
        return sum_at_least(blow.dice, damage - total(blow.modifiers)) if damage > 0 else 1.0

    def mean_damage(self, blow: Blow) -> float:
        """What that roll comes to on average. It is never below 0."""
        return mean_sum(blow.dice, total(blow.modifiers))

    @abstractmethod
    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        """Knock a figure off balance, with no wound."""

    def against_damage(self, check: Check, damage: int) -> Check:
        """A check to hold on through a hit. By default, a harder hit makes it no harder."""
        return check

    def before_dive(self, game: Game, dive: Check, at_stake: float, cause: str) -> Sequence[Step]:
        """Any way for one who is too rattled to dive clear to recover in time."""
        return ()

    def after_felling(self, victor: FigureId) -> Sequence[Step]:
        return ()

    def after_falling(self, resolution: Resolution, figure: FigureId, by: FigureId) -> None:
        """What follows for one who went down with no blow, as it would have from a blow."""
        return

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        """The step that deals about one wound, in a scene too quick for damage rolls."""
        return self.deal(self.plain_blow(figure.id, Damage((6, 6)), cause))

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        """Settle what becomes of one of the party who is down."""
        return ()
