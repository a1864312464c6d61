"""A chase: one side runs, and the other runs after it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self

from attrs import Factory, evolve, frozen

from goblinhorde.core.cards import Card
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import UnitId
from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import FoeGroup, SceneDef, foe_count_flaws
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Name, Side, VehicleId

ChaseRole = Literal["quarry", "pursuers"]


@frozen(kw_only=True)
class PlacedVehicle:
    vehicle: VehicleId
    # The side that starts aboard. With none, it is there for the goblins to steal.
    driver: Side | None = None


@frozen(kw_only=True)
class ChaseDef(SceneDef):
    kind: Literal["chase"]
    goblins: ChaseRole
    foes: tuple[FoeGroup, ...]
    # Ten rounds in place of five.
    extended: bool = False
    rough: bool = False
    afloat: bool = False
    # One line of scenery for each round.
    moments: tuple[str, ...] = ()
    vehicles: tuple[PlacedVehicle, ...] = ()
    # What the first of the quarry carries, as in a sentence: "the bell".
    prize: Name = ""

    @property
    def cast(self) -> Sequence[FoeGroup]:
        return self.foes

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        yield from foe_count_flaws(self.foes)
        if self.afloat and self.vehicles:
            yield "`vehicles` cannot be driven `afloat`"


@frozen
class DroppedOut(Event):
    tag = "dropped-out"
    unit: UnitId


@frozen(kw_only=True)
class ChaseScene(ScoredScene):
    """Its score is the ground that each side has gained."""

    shown_by_round = True
    act: ChaseDef
    # This round's card for each unit that has drawn; empty for one that got none.
    hands: dict[UnitId, Card] = Factory(dict)
    # Units that can run no further.
    out: tuple[UnitId, ...] = ()

    def in_round(self, round: int) -> Self:
        return evolve(self, round=round, order=(), hands={})

    def with_card(self, unit: UnitId, card: Card) -> Self:
        return evolve(self, hands=self.hands | {unit: card})

    def dropped_out(self, event: DroppedOut) -> Self:
        return evolve(self, out=(*self.out, event.unit))

    def units_named(self) -> Iterable[UnitId]:
        return (*self.hands, *self.out)

    def cards_shown(self) -> Iterable[Card]:
        return self.hands.values()


KIND = SceneKind(ChaseDef, ChaseScene, {DroppedOut: ChaseScene.dropped_out})
