"""Events of a battle: its rounds, its units and its ground."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.model.board import Zone
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import Figure, FigureId, MaybeFigureId, UnitId
from goblinhorde.model.scene import Order, Outcome, Slot, Stance, Unit
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.vocabulary import TerrainId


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
class StanceSet(Event):
    tag = "stance-set"
    unit: UnitId
    stance: Stance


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
    terrain: TerrainId
    how: Literal[
        "opened", "shut", "lit", "spread", "burnt-out", "conjured", "faded", "broken", "wrecked"
    ]
    by: MaybeFigureId = ""
    # The ground turns back when this round ends, unless it is 0.
    until_round: int = 0


@frozen
class StuntDone(FigureEvent):
    """It has worked, with these in its area. What it does to them has events of its own."""

    tag = "stunt-done"
    terrain: TerrainId
    caught: tuple[FigureId, ...] = ()


@frozen
class ZoneLaid(Event):
    tag = "zone-laid"
    zone: Zone


@frozen
class BattleEnded(Event):
    tag = "battle-ended"
    outcome: Outcome
    reason: str
