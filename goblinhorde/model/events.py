"""Events: what has happened. Each carries its outcome, so folding one never consults a rule."""

from typing import ClassVar, Literal

from attrs import frozen

from goblinhorde.core.cards import Card
from goblinhorde.core.dice import Throw
from goblinhorde.core.grid import Cell
from goblinhorde.model.board import Zone
from goblinhorde.model.content import Content
from goblinhorde.model.figure import Condition, Figure, FigureId, UnitId
from goblinhorde.model.rolls import Blow, Modifier, Roll
from goblinhorde.model.script import Omen
from goblinhorde.model.state import Battle, Casualty, Options, Order, Outcome, Scene, Slot, Unit
from goblinhorde.model.steps import Step
from goblinhorde.model.tagged import Tagged
from goblinhorde.model.words import Name, Side


@frozen
class Event(Tagged):
    by_tag: ClassVar[dict[str, type["Event"]]] = {}


@frozen
class FigureEvent(Event):
    """Something that one figure did, or that befell it."""

    figure: FigureId


# The game and its bookkeeping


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


# Adventures, and scenes with no map


@frozen
class Narrated(Event):
    """Written lines of the adventure, ready to show."""

    tag = "narrated"
    text: str
    heading: str = ""


@frozen
class ActEntered(Event):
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
class DroppedOut(Event):
    tag = "dropped-out"
    unit: UnitId


@frozen
class TokensRolled(Event):
    """The foes' dice in a quick skirmish. Each that shows `needed` or more is a hit."""

    tag = "tokens-rolled"
    throws: tuple[Throw, ...]
    needed: int


@frozen
class TrapPrepared(FigureEvent):
    tag = "trap-prepared"
    trap: str
    degree: int


@frozen
class TaleTold(FigureEvent):
    tag = "tale-told"
    tale: str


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


@frozen
class PromptDrawn(Event):
    tag = "prompt-drawn"
    table: str
    line: str


@frozen
class Noted(Event):
    tag = "noted"
    text: str


# A battle, its rounds and its ground


@frozen
class BattleBegan(Event):
    tag = "battle-began"
    battle: Battle


@frozen
class UnitArrived(Event):
    tag = "unit-arrived"
    unit: Unit
    figures: tuple[Figure, ...]


@frozen
class RoundBegan(Event):
    tag = "round-began"
    round: int


@frozen
class TurnsOrdered(Event):
    tag = "turns-ordered"
    order: tuple[Slot, ...]


@frozen
class TurnBegan(Event):
    tag = "turn-began"
    unit: UnitId


@frozen
class TurnHeld(Event):
    tag = "turn-held"
    unit: UnitId


@frozen
class HoldEnded(Event):
    tag = "hold-ended"
    unit: UnitId


@frozen
class TurnForeseen(Event):
    tag = "turn-foreseen"


@frozen
class TurnRelived(FigureEvent):
    """The battle is as it was when last foreseen. Dice and cards do not go back."""

    tag = "turn-relived"


@frozen
class OrderGiven(Event):
    tag = "order-given"
    unit: UnitId
    order: Order


@frozen
class MilestonePassed(Event):
    tag = "milestone-passed"
    milestone: str


@frozen
class MoraleTested(Event):
    tag = "morale-tested"
    unit: UnitId
    held: bool


@frozen
class GroundChanged(Event):
    tag = "ground-changed"
    cells: tuple[Cell, ...]
    terrain: str
    how: Literal["opened", "shut", "lit", "spread", "burnt-out", "conjured", "faded"]
    by: FigureId = ""
    # The ground turns back when this round ends, unless it is 0.
    until_round: int = 0


@frozen
class ZoneLaid(Event):
    tag = "zone-laid"
    zone: Zone


@frozen
class BattleEnded(Event):
    tag = "battle-ended"
    outcome: Outcome
    reason: str


# Moving and carrying


@frozen
class Moved(FigureEvent):
    tag = "moved"
    path: tuple[Cell, ...]
    cost: int
    # How many of its last squares were out of the sight of foes who had been watching.
    unwatched: int = 0


@frozen
class Displaced(FigureEvent):
    """Moved by something other than its own legs."""

    tag = "displaced"
    to: Cell
    how: Literal["shoved", "stumbled", "teleported", "squeezed", "dived", "deployed"]
    # Foes who had been watching cannot see where it ends up.
    unwatched: bool = False


@frozen
class Ran(FigureEvent):
    tag = "ran"
    squares: int
    throw: Throw | None = None


@frozen
class Left(FigureEvent):
    tag = "left"
    how: Literal["fled", "escaped", "vanished"]


@frozen
class SightChanged(Event):
    tag = "sight-changed"
    spotted: tuple[FigureId, ...] = ()
    lost: tuple[FigureId, ...] = ()
    # Figures that are no longer where they were last seen.
    cold: tuple[FigureId, ...] = ()


@frozen
class GearLost(FigureEvent):
    tag = "gear-lost"
    gear: str
    # Where it now lies: NOWHERE if it is gone for good.
    cell: Cell


@frozen
class GearGained(FigureEvent):
    tag = "gear-gained"
    gear: str
    # Where it lay: NOWHERE if it was not on the ground.
    cell: Cell


@frozen
class WeaponReadied(FigureEvent):
    tag = "weapon-readied"
    gear: str


@frozen
class PrizeTaken(FigureEvent):
    tag = "prize-taken"


@frozen
class PrizeDropped(FigureEvent):
    tag = "prize-dropped"
    cell: Cell


@frozen
class Enlisted(FigureEvent):
    """Joined another unit: freed, charmed, or come to its senses."""

    tag = "enlisted"
    unit: UnitId
    side: Side


# Acting and rolling


@frozen
class ActionsDeclared(FigureEvent):
    tag = "actions-declared"
    actions: int


@frozen
class ActionTaken(FigureEvent):
    tag = "action-taken"
    action: str
    commits: bool = True


@frozen
class Attacked(FigureEvent):
    tag = "attacked"
    target: FigureId
    weapon: str
    how: Literal["melee", "thrown", "shot"]
    # The variations by name, such as "Wild Attack", or why the attack was free.
    styles: tuple[str, ...] = ()


@frozen
class Maneuvered(FigureEvent):
    tag = "maneuvered"
    name: str
    # A sentence with {name} and {target} to fill in.
    telling: str
    target: FigureId = ""


@frozen
class AreaStruck(FigureEvent):
    tag = "area-struck"
    cause: str
    cells: tuple[Cell, ...]
    drift: int = 0


@frozen
class TraitRolled(Event):
    tag = "trait-rolled"
    roll: Roll


@frozen
class ContestSettled(FigureEvent):
    """An opposed roll is over. A degree of 0 means that the figure who began it lost."""

    tag = "contest-settled"
    other: FigureId
    degree: int


@frozen
class DieRolled(FigureEvent):
    """A roll that is neither a trait nor damage: a table, or a drift."""

    tag = "die-rolled"
    purpose: str
    throws: tuple[Throw, ...]


@frozen
class HindranceInvoked(FigureEvent):
    tag = "hindrance-invoked"
    hindrance: str
    telling: str
    card: Card | None = None


@frozen
class Mishapped(FigureEvent):
    tag = "mishapped"
    telling: str


@frozen
class Remarked(FigureEvent):
    """An Edge, an ability or a rule did something that is worth a sentence."""

    tag = "remarked"
    telling: str


# Harm and resources


@frozen
class DamageRolled(Event):
    tag = "damage-rolled"
    blow: Blow
    throws: tuple[Throw, ...]
    total: int
    # What it had to reach, and what the ruleset calls that.
    resistance: int
    versus: str


@frozen
class MeatShielded(FigureEvent):
    tag = "meat-shielded"
    shield: FigureId


@frozen
class Soaked(FigureEvent):
    tag = "soaked"
    wounds: int


@frozen
class Wounded(FigureEvent):
    tag = "wounded"
    wounds: int
    by: FigureId = ""


@frozen
class Healed(FigureEvent):
    tag = "healed"
    wounds: int


@frozen
class Fatigued(FigureEvent):
    tag = "fatigued"
    levels: int


@frozen
class Fell(FigureEvent):
    tag = "fell"
    cause: str
    by: FigureId = ""


@frozen
class Died(FigureEvent):
    tag = "died"


@frozen
class Revived(FigureEvent):
    tag = "revived"
    wounds: int
    captive: bool = False


@frozen
class Promoted(FigureEvent):
    """A gang member takes a dead boss's place."""

    tag = "promoted"
    succeeds: FigureId
    xp: int


@frozen
class ConditionGained(FigureEvent):
    tag = "condition-gained"
    condition: Condition


@frozen
class ConditionLost(FigureEvent):
    tag = "condition-lost"
    kind: str


@frozen
class LuckChanged(FigureEvent):
    tag = "luck-changed"
    change: int
    reason: str
    # The foes' shared pool paid, not the figure.
    pool: bool = False


@frozen
class PowerPointsChanged(FigureEvent):
    tag = "power-points-changed"
    change: int


@frozen
class KnickKnacksChanged(FigureEvent):
    tag = "knick-knacks-changed"
    change: int


@frozen
class Spent(FigureEvent):
    """Used something that is limited to so many times an adventure, or a round."""

    tag = "spent"
    what: str
    this_round: bool = False


@frozen
class Replenished(FigureEvent):
    tag = "replenished"
    what: str
