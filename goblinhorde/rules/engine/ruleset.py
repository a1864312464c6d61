"""The seam between shared code and a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from attrs import evolve, frozen

from goblinhorde.core import text
from goblinhorde.core.dice import Damage, Throw
from goblinhorde.core.glossary import Glossary
from goblinhorde.core.grid import Cell
from goblinhorde.core.notation import Dice, TraitRoll
from goblinhorde.core.odds import mean_sum, sum_at_least
from goblinhorde.core.text import did_you_mean
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.commands import FigureCommand, Refusal
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Gear
from goblinhorde.model.figure import PRONE, Condition, Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Sheet
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game, Options
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.technique import Technique
from goblinhorde.rules.figures.falling import release_charms

if TYPE_CHECKING:
    from goblinhorde.rules.building.builder import BossBuilder

# Raised when a change of rules could decide an old command differently.
RULES_VERSION = 3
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
class HarmOdds:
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
    # The variation that gives up one's guard for a harder blow, if there is one.
    reckless_styles: tuple[str, ...] = ()
    workshop: Callable[[Content], "BossBuilder"]
    # The keys that lead to nothing under these rules, which help leaves out.
    unused_shortcuts: frozenset[str] = frozenset()
    # What a check must reach, unless something else is said.
    target = 4
    # How many wounds a boss can have and still be standing.
    wounds_borne = 0
    wound_name = "wound"
    # Whether a wound also leaves its bearer off balance.
    wounds_rattle = True
    # By the kind of a finale with no map: the modifier to the goblins' rolls on easy, normal and
    # hard. They spend all of their luck on it, and how far that goes depends on the dice.
    finale_pressure: Mapping[str, tuple[int, int, int]] = MappingProxyType(
        {"chase": (4, 3, 1), "task": (-1, -3, -4), "parley": (4, 2, 1)}
    )
    # Shared code and content are written in the words of the first ruleset. These are its own.
    glossary = Glossary({})
    prone = Condition(PRONE, "Prone", glyph="_", text="On the floor. Rising costs movement.")

    # Content

    def adapt(self, content: Content) -> Content:
        """Content as it is played and shown under these rules."""
        if content.ruleset == self.name:
            return content
        if ("adapted", self.name) not in content.memo:
            content.memo["adapted", self.name] = self.convert(self._playable(content))
        adapted: Content = content.memo["adapted", self.name]
        return adapted

    def _playable(self, content: Content) -> Content:
        def sheets(written: dict[str, Creature]) -> dict[str, Creature]:
            fitting = (one for one in written.values() if not self.misfit(content, one))
            return {one.id: self.convert_sheet(content, one) for one in fitting}

        lore = {id: page for id, page in content.lore.items() if page.ruleset in ("", self.name)}
        creatures, bosses = sheets(content.creatures), sheets(content.bosses)
        return evolve(content, lore=lore, creatures=creatures, bosses=bosses)

    def convert(self, content: Content) -> Content:
        """All but the sheets, which have been converted already."""
        return content

    def convert_sheet(self, content: Content, creature: Creature) -> Creature:
        return creature

    def misfit(self, content: Content, creature: Creature) -> str:
        """Why a sheet, as it was written, cannot be converted. Nothing if it can."""
        return ""

    def conversion_notice(self, content: Content, boss: Creature) -> str:
        """What converting a sheet, as it was written, makes of it. Nothing if there is no need."""
        return ""

    def adapt_script(self, adventure_def: AdventureDef) -> AdventureDef:
        return self.convert(Content(adventures={adventure_def.id: adventure_def})).adventures[
            adventure_def.id
        ]

    def vet_party(self, content: Content, bosses: Sequence[str]) -> str:
        """Refuse a boss who cannot be converted, and say what has been done to the rest."""
        sheets = [content.sheets[id] for id in dict.fromkeys(bosses) if id in content.sheets]
        for sheet in sheets:
            if cause := self.misfit(content, sheet):
                raise Refusal(f"{sheet.name} cannot be played under {self.title}: {cause}")
        return "\n".join(filter(None, (self.conversion_notice(content, one) for one in sheets)))

    # Sheets

    @abstractmethod
    def sheet(self, game: Game, figure: Figure) -> Sheet: ...

    def trait_name(self, trait: Trait) -> str:
        """What is rolled where content names a trait."""
        return text.title(trait)

    @abstractmethod
    def gang_size(self, game: Game, boss: Figure) -> int:
        """Before Edges and Hindrances."""

    @abstractmethod
    def pace(self, game: Game, figure: Figure) -> int:
        """Squares that it can walk this turn, before running."""

    def starting_luck(self, game: Game, figure: Figure) -> int:
        return 0

    def knick_knacks(self, game: Game, boss: Figure) -> int:
        """What a boss has to spend, before buying gear."""
        return 0

    def cover_penalty(self, cover: int) -> int:
        return -cover

    def run_chance(self, game: Game, figure: Figure, squares: int) -> float:
        """The chance that running adds at least this many squares."""
        return 0.0

    # Turn order. Only the first of these is needed for a game.

    @abstractmethod
    def order_turns(self, resolution: Resolution, surprised: Sequence[UnitId]) -> None:
        """Emit `TurnsOrdered` for a new round, or leave that to a step of `start_round`."""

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
        self, resolution: Resolution, figure: FigureId, action: str,
        *, whole_turn: bool = False, rolled: bool = True,
    ) -> None:  # fmt: skip
        """After an action with no trait roll, another can still follow without being declared."""
        release_charms(resolution, figure)
        resolution.emit(
            ev.ActionTaken(figure, WHOLE_TURN if whole_turn else action, commits=rolled)
        )

    def free_attack(self, attacker: FigureId, target: FigureId, why: str) -> Sequence[Step]:
        return ()

    def trap_offer(self, maker: FigureId, mover: FigureId) -> Step | None:
        """The question of whether to spring a trap, if it is not the usual one."""
        return None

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
    def roll(self, resolution: Resolution, check: Check) -> Roll: ...

    @abstractmethod
    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds: ...

    def typed_dice(self, dice: Dice) -> Dice:
        """What dice, as somebody has typed them, mean under these rules. Raises Refusal."""
        return dice

    def typed_degrees(self, dice: Dice, throws: Sequence[Throw], target: int) -> list[int] | None:
        """How well each of their totals does. None is a critical failure."""
        return [int(total >= target) for total in dice.totals(throws)]

    def typed_odds(self, dice: Dice, target: int) -> dict[str, float]:
        """The chances, by name, of dice as somebody has typed them."""
        if isinstance(dice, TraitRoll):
            raise Refusal(f"{self.title} has no trait dice")
        return {"success": dice.at_least(target)}

    def opposed(self, check: Check, against: Check) -> Check:
        """The check as it is rolled when opposed: it changes if the other party has no roll."""
        return check

    @abstractmethod
    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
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
    def harm_odds(self, game: Game, blow: Blow) -> HarmOdds: ...

    def damage_at_least(self, blow: Blow, damage: int) -> float:
        """The chance that a blow's damage roll comes to this much. By default its dice ace."""
        return sum_at_least(blow.dice, damage - total(blow.modifiers)) if damage > 0 else 1.0

    def mean_damage(self, blow: Blow) -> float:
        """What that roll comes to on average. It is never below 0."""
        return mean_sum(blow.dice, total(blow.modifiers))

    @abstractmethod
    def rattle(self, resolution: Resolution, figure: FigureId) -> None:
        """Knock a figure off balance, with no wound."""

    def after_felling(self, victor: FigureId) -> Sequence[Step]:
        return ()

    def wound(self, game: Game, figure: Figure, cause: str) -> Step:
        """The step that deals about one wound, in a scene too quick for damage rolls."""
        return self.harm(self.plain_blow(figure.id, Damage((6, 6)), cause))

    def chase_round(self, game: Game) -> Sequence[Step]:
        """One round of a chase, which scores for whoever gains ground."""
        return ()

    def chase_rules(self, options: Options) -> str:
        """The same round, in a few sentences for a printed adventure."""
        return ""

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
_SHIPPED = {"savage": "Savage Worlds Deluxe", "swift": "Swift d12"}
_loaded: dict[str, Ruleset] = {}


def register(ruleset: Ruleset) -> None:
    _loaded[ruleset.name] = ruleset


def ruleset_names() -> list[str]:
    return list(_SHIPPED)


def ruleset_title(name: str) -> str:
    """Without loading it."""
    return _SHIPPED[name]


def known_ruleset(name: str) -> str:
    """The same name, or a Refusal. It loads nothing either."""
    if name not in _SHIPPED and name not in _loaded:
        raise Refusal(f"there is no ruleset {name!r}{did_you_mean(name, _SHIPPED)}")
    return name


def ruleset_named(name: str) -> Ruleset:
    if known_ruleset(name) not in _loaded:
        register(import_module(f"goblinhorde.rules.{name}").RULESET)
    return _loaded[name]


def rules_of(game: Game) -> Ruleset:
    return _loaded.get(game.ruleset) or ruleset_named(game.ruleset)


def rules_behind(content: Content) -> Ruleset:
    """Those that content has been adapted to, or else those that it is written in."""
    return ruleset_named(content.ruleset or next(iter(_SHIPPED)))


def worded(game: Game, words: str) -> str:
    """Shared text, in the words of a game's rules."""
    return rules_of(game).glossary(words, (figure.name for figure in game.figures.values()))


def worded_for(content: Content, words: str) -> str:
    """The same, where there is no game."""
    kinds = (content.sheets, content.edges, content.hindrances, content.abilities, content.gear)
    names = (entry.name for entries in kinds for entry in entries.values())
    return rules_behind(content).glossary(words, names)
