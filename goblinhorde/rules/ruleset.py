"""The seam between shared code and a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import Cell
from goblinhorde.core.odds import mean_sum, sum_at_least
from goblinhorde.core.text import did_you_mean
from goblinhorde.model import events as ev
from goblinhorde.model.commands import FigureCommand, Refusal
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import PRONE, Condition, Figure, FigureId, UnitId
from goblinhorde.model.outlook import Sheet
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.words import Tag, Trait
from goblinhorde.rules.falling import release_charms
from goblinhorde.rules.table import Sequel, Table
from goblinhorde.rules.technique import Technique

# Raised when a change of rules could decide an old command differently.
RULES_VERSION = 1
# Recorded in place of an action that leaves room for no other.
WHOLE_TURN = "whole-turn"


@frozen
class Odds:
    """The chances of a success, and of a raise or critical, which is also a success."""

    success: float
    great: float

    @property
    def shares(self) -> tuple[float, float, float]:
        """The chances of a failure, a plain success, and a great one."""
        return 1 - self.success, self.success - self.great, self.great


@frozen
class Harm:
    """The chance that blows wound, and the share of the victim's strength they should cost."""

    wound: float
    impact: float


class Ruleset(ABC):
    """Supplies turn order, checks, attacks, harm, luck points and how a sheet reads."""

    name: str
    title: str
    luck_name: tuple[str, str]
    # By the tag of the command, or the kind of the maneuver, that each one decides.
    techniques: Mapping[str, Technique[Any]]
    # Variations of an attack that seldom pay, which only a cunning computer player weighs.
    finicky_styles: frozenset[str] = frozenset()
    # How many wounds a boss can have and still be standing.
    wounds_borne = 0
    prone = Condition(PRONE, "Prone", glyph="_", text="On the floor. Rising costs movement.")

    # Sheets

    @abstractmethod
    def sheet(self, game: Game, figure: Figure) -> Sheet: ...

    @abstractmethod
    def gang_size(self, game: Game, boss: Figure) -> int:
        """Before Edges and Hindrances."""

    @abstractmethod
    def pace(self, game: Game, figure: Figure) -> int:
        """Squares that it can walk this turn, before running."""

    def starting_luck(self, figure: Figure) -> int:
        return 0

    def knick_knacks(self, game: Game, boss: Figure) -> int:
        """What a boss has to spend, before buying gear."""
        return 0

    def run_chance(self, game: Game, figure: Figure, squares: int) -> float:
        """The chance that running adds at least this many squares."""
        return 0.0

    # Turn order. Only the first of these is needed for a game.

    @abstractmethod
    def order_turns(self, table: Table, surprised: Sequence[UnitId]) -> None:
        """Emit `TurnsOrdered` for a new round."""

    def start_turn(self, game: Game, figure: Figure) -> Sequence[Step]:
        return ()

    def start_round(self, game: Game) -> Sequence[Step]:
        return ()

    def between_turns(self, game: Game) -> Sequence[Step]:
        return ()

    def interruptions(self, game: Game, command: FigureCommand) -> Sequence[Step]:
        """What may happen before a command takes effect."""
        return ()

    # Actions

    @abstractmethod
    def vet_action(self, figure: Figure, action: str, *, whole_turn: bool = False) -> None:
        """Refuse, unless the figure can still take this action in its turn."""

    def take_action(
        self, table: Table, figure: FigureId, action: str,
        *, whole_turn: bool = False, rolled: bool = True,
    ) -> None:  # fmt: skip
        """After an action with no trait roll, another can still follow without being declared."""
        release_charms(table, figure)
        table.emit(ev.ActionTaken(figure, WHOLE_TURN if whole_turn else action, commits=rolled))

    def free_attack(self, attacker: FigureId, target: FigureId, why: str) -> Sequence[Step]:
        return ()

    # Checks

    @abstractmethod
    def check(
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
        return self.check(game, actor, trait, tags, game.occupants.get(cell), extra, action=True)

    @abstractmethod
    def roll(self, table: Table, check: Check) -> Roll: ...

    @abstractmethod
    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds: ...

    @abstractmethod
    def oppose(self, table: Table, roll: Roll, against: Check, then: Sequel) -> None:
        """Set a roll against another figure's check, and pass on what is left of it."""

    # Harm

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

    def volley_wounds(self, game: Game, check: Check, plain: Blow, raised: Blow) -> float | None:
        """The chance that a roll of several attack dice wounds, if the ruleset can tell."""
        return None

    @abstractmethod
    def harm(self, blow: Blow) -> Step:
        """The step that rolls a blow's damage and sees it through."""

    @abstractmethod
    def harm_odds(self, game: Game, blow: Blow) -> Harm: ...

    def damage_at_least(self, blow: Blow, damage: int) -> float:
        """The chance that a blow's damage roll comes to this much. By default its dice ace."""
        return sum_at_least(blow.dice, damage - total(blow.modifiers)) if damage > 0 else 1.0

    def mean_damage(self, blow: Blow) -> float:
        """What that roll comes to on average. It is never below 0."""
        return mean_sum(blow.dice, total(blow.modifiers))

    @abstractmethod
    def rattle(self, table: Table, figure: FigureId) -> None:
        """Knock a figure off balance, with no wound."""

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        """The step that deals about one wound, in a scene too quick for damage rolls."""
        return self.harm(self.plain_blow(figure.id, Damage((6, 6)), cause))

    def chase_round(self, game: Game) -> Sequence[Step]:
        """One round of a chase, which scores for whoever gains ground."""
        return ()

    def after_battle(self, game: Game, fallen: Figure) -> Sequence[Step]:
        """Settle what becomes of one of the party who is down."""
        return ()

    def on_the_road(self, game: Game, figure: Figure) -> Sequence[ev.Event]:
        """What one of the party puts right between scenes, at no cost."""
        return ()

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


# Named, not imported, so that shared code depends on no ruleset.
_SHIPPED = {"savage": "goblinhorde.rules.savage"}
_loaded: dict[str, Ruleset] = {}


def register(ruleset: Ruleset) -> None:
    _loaded[ruleset.name] = ruleset


def ruleset_names() -> list[str]:
    return list(_SHIPPED)


def ruleset_named(name: str) -> Ruleset:
    if name not in _loaded:
        if name not in _SHIPPED:
            raise Refusal(f"there is no ruleset {name!r}{did_you_mean(name, _SHIPPED)}")
        register(import_module(_SHIPPED[name]).RULESET)
    return _loaded[name]


def rules_of(game: Game) -> Ruleset:
    return _loaded.get(game.ruleset) or ruleset_named(game.ruleset)
