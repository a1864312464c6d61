"""An adventure as it is written: a briefing, and scenes that branch on success and failure."""

from attrs import frozen

from goblinhorde.model.entries import Entry
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.vocabulary import (
    Count,
    Difficulty,
    GearId,
    Id,
    Name,
    Rank,
)


@frozen(kw_only=True)
class AdventureDef(Entry):
    """Its `text` is the briefing, which gives nothing away."""

    patron: Name = "Chief Bignose"
    place: Name = ""
    rank: Rank = "novice"
    difficulty: Difficulty = "normal"
    # What is promised, and the gear that a win brings to the first boss.
    reward: str = ""
    prize: GearId | None = None
    # What can be found after a fight, and what a pedlar has.
    loot: tuple[GearId, ...] = ()
    wares: tuple[GearId, ...] = ()
    # The patron's verdict.
    won: str = ""
    lost: str = ""
    # The first scene, or a choice of them. The default is the first one written.
    start: tuple[Id, ...] = ()
    # Lines of scenery for a chase that breaks out when somebody flees a fight.
    flight: tuple[str, ...] = ()
    # The party that the foes were measured for.
    party: Count = 1
    scenes: dict[Id, SceneDef]

    @property
    def openings(self) -> tuple[str, ...]:
        return self.start or tuple(self.scenes)[:1]

    @property
    def maps(self) -> str:
        """Every map in it, run together, for finding the terrain that it needs."""
        return "".join(one.layout.map for one in self.scenes.values() if one.layout)
