"""The state of a scene, as far as the kinds share it. Each kind is in `scene_kinds`."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from attrs import Factory, frozen

from goblinhorde.core.cards import Card
from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.tagged import Tagged
from goblinhorde.model.vocabulary import Light, Side

Outcome = Literal["won", "lost", "drawn"]
OrderKind = Literal["close", "mob", "shoot", "hold", "go", "use", "flee"]
Stance = Literal["careful", "steady", "reckless"]


@frozen
class Order:
    """A gang's standing order."""

    kind: OrderKind = "close"
    target: FigureId = ""
    cell: Cell = NOWHERE


@frozen(kw_only=True)
class Unit:
    """Figures that share a turn: a boss and gang, a Wild Card, or a group of Extras."""

    id: UnitId
    name: str
    side: Side
    leader: FigureId = ""
    order: Order = Order()
    # How much its gang will risk, whatever the order.
    stance: Stance = "steady"
    # It keeps its post until a foe comes this near. With 0, that is up to its temperament.
    guards: int = 0


@frozen
class Slot:
    """A place in the turn order. The label is the ruleset's: a card, or a phase."""

    unit: UnitId
    label: str = ""
    # Where a unit's turn is split over two slots, those who act in this one.
    only: tuple[FigureId, ...] = ()


# Without slots, so that a battle is quick to copy.
@frozen(kw_only=True, slots=False)
class Scene(Tagged):
    """What every kind of scene keeps track of."""

    sky: Light = "lamplight"
    units: dict[UnitId, Unit] = Factory(dict)
    round: int = 0
    order: tuple[Slot, ...] = ()
    foe_luck: int = 0
    # Things that happen once in a scene, such as each test of morale.
    passed: tuple[str, ...] = ()
    outcome: Outcome | None = None

    @property
    def kind(self) -> str:
        return self.tag

    def in_round(self, round: int) -> Self:
        return evolve(self, round=round, order=())


@frozen(kw_only=True)
class MaplessScene(Scene):
    """A scene with no map. Its kinds share one tag, and are told apart by their definitions."""

    tag = "vignette"
    # Whether a new round wipes what the last one showed, so that each is shown by itself.
    shown_by_round: ClassVar[bool] = False
    # Its definition, under the name that it has in saves.
    act: SceneDef

    @property
    def kind(self) -> str:
        return self.act.kind

    def with_card(self, unit: UnitId, card: Card) -> Self:
        raise LookupError(f"no card is drawn in a {self.kind}")

    def unchanged(self, event: Event) -> Self:
        return self

    # What its own state holds, for checking a save that may have been edited.

    def units_named(self) -> Iterable[UnitId]:
        return ()

    def cards_shown(self) -> Iterable[Card]:
        return ()

    def counts(self) -> Iterable[int]:
        return ()


@frozen(kw_only=True)
class ScoredScene(MaplessScene):
    """One that is settled by a count for each side."""

    score: dict[Side, int] = Factory(dict)

    def points(self, side: Side) -> int:
        return self.score.get(side, 0)

    def counts(self) -> Iterable[int]:
        return map(abs, self.score.values())


@frozen(kw_only=True)
class Road(Scene):
    """The time between two scenes."""

    tag = "road"


@frozen(kw_only=True)
class Camp(Road):
    """The time between two adventures of a saga."""

    tag = "camp"
