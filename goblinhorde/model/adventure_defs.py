"""An adventure as it is written: a briefing, and scenes that branch on success and failure."""

from collections.abc import Collection, Iterable
from typing import Literal, get_args

from attrs import Factory, frozen

from goblinhorde.model.entries import Entry
from goblinhorde.model.facts import Fact
from goblinhorde.model.scene_defs import Days, SceneDef
from goblinhorde.model.scene_kinds.dilemma import DilemmaDef, Option
from goblinhorde.model.vocabulary import (
    Count,
    Difficulty,
    GearId,
    Id,
    Name,
    Rank,
)

# Each asks for a different kind of decision, and has a board of its own.
Form = Literal["trail", "site", "heist", "siege", "hunt"]
FORMS: tuple[Form, ...] = get_args(Form)


@frozen(kw_only=True)
class AdventureDef(Entry):
    """Its `text` is the briefing, which gives nothing away."""

    # With none it is shown as a trail, and only the player's own inventions stir up trouble.
    form: Form | None = None
    patron: Name = "Chief Bignose"
    place: Name = ""
    # For whoever runs it at a table: what the villain wants, and does if nobody interferes.
    scheme: str = ""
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
    drawn: str = ""
    lost: str = ""
    # The first scene, or a choice of them. The default is the first one written.
    start: tuple[Id, ...] = ()
    # Lines of scenery for the chases that break out when somebody flees a fight: five for each.
    flight: tuple[str, ...] = ()
    # The party that the foes were measured for.
    party: Count = 1
    # What there is to spend on the scenes that take any.
    days: Days = 0
    # The scenes that trouble can bring on, between any two others.
    interruptions: tuple[Id, ...] = ()
    facts: dict[Id, Fact] = Factory(dict)
    scenes: dict[Id, SceneDef]

    def days_left(self, path: Iterable[str]) -> int:
        return self.days - sum(self.scenes[id].days for id in path)

    def is_the_reckoning(self, scene_def: SceneDef) -> bool:
        """Whether what has been saved up is spent here. With a form, a getaway may still follow."""
        return bool(scene_def.success.ends or (self.form and scene_def.finale))

    @property
    def clues(self) -> set[str]:
        return {clue for scene_def in self.scenes.values() for clue in scene_def.clues}

    @property
    def guesses(self) -> list[DilemmaDef]:
        return [one for one in self.scenes.values() if isinstance(one, DilemmaDef) and one.clues]

    def suspects(self, held: Collection[str]) -> list[Option]:
        """The options of its guesses that no clue in hand rules out."""
        return [
            option
            for guess in self.guesses
            for option in guess.options
            if guess.clues.intersection(held) <= set(option.clues)
        ]

    @property
    def openings(self) -> tuple[str, ...]:
        return self.start or tuple(self.scenes)[:1]

    @property
    def maps(self) -> str:
        """Every map in it, run together, for finding the terrain that it needs."""
        return "".join(one.layout.map for one in self.scenes.values() if one.layout)
