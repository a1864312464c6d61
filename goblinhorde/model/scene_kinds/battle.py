"""A battle: a fight on a map."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from attrs import field, frozen

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.board import Tiles, Zone
from goblinhorde.model.figure import FigureId, UnitId
from goblinhorde.model.scenario import START, Force, Legend, Objective, Scenario
from goblinhorde.model.scene import Scene, Slot
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Side


@frozen(kw_only=True)
class BattleDef(SceneDef):
    kind: Literal["battle"]
    objective: Objective = Objective()
    ambush: Side | None = None
    map: str
    legend: Legend = field(factory=dict, hash=False)
    forces: tuple[Force, ...]

    def scenario(self, id: str) -> Scenario:
        return Scenario(
            id=id, name=self.name, text=self.text, light=self.light, habitat=self.habitat,
            ambush=self.ambush, objective=self.objective, map=self.map, forces=self.forces,
            legend=self.legend,
        )  # fmt: skip

    @property
    def cast(self) -> Sequence[Force]:
        return self.forces

    @property
    def layout(self) -> Scenario:
        return self.scenario("")

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        if START not in self.map:
            yield f"its map needs a {START} for the bosses to start on"


@frozen
class Item:
    """Gear that lies on the map."""

    cell: Cell
    gear: str


@frozen
class Patch:
    """Ground that turns back into `terrain` when a round ends."""

    cell: Cell
    terrain: str
    until_round: int


@frozen(kw_only=True, slots=False)
class Battle(Scene):
    tag = "battle"
    scenario: str
    tiles: Tiles
    zones: tuple[Zone, ...] = ()
    patches: tuple[Patch, ...] = ()
    items: tuple[Item, ...] = ()
    # The prize or the place to defend, and who is carrying it.
    goal: Cell = NOWHERE
    carrier: FigureId = ""
    # Units whose turn has come this round, and those that are putting it off.
    called: tuple[UnitId, ...] = ()
    holding: tuple[UnitId, ...] = ()

    @property
    def uncalled(self) -> list[Slot]:
        waiting = list(self.order)
        for unit in self.called:
            if slot := next((slot for slot in waiting if slot.unit == unit), None):
                waiting.remove(slot)
        return waiting

    @property
    def due(self) -> list[Slot]:
        """All who have yet to act in this round. Those on Hold come first."""
        dealt = [slot for slot in self.uncalled if slot.unit not in self.holding]
        return [*map(Slot, self.holding), *dealt]

    def in_round(self, round: int) -> Self:
        zones = tuple(zone for zone in self.zones if zone.until_round >= round)
        return evolve(self, round=round, order=(), called=(), zones=zones)


# Its events change figures too, so they are in `model.events` and have their reducers in `rules`.
KIND = SceneKind(BattleDef, Battle)
