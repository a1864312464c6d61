"""An adventure as it is written: a briefing, and acts that branch on success and failure.

An act is the plan for one scene. In TOML, acts are the `scenes`, told apart by their `kind`.
"""

from typing import Annotated, Literal

from attrs import field, frozen

from goblinhorde.core import limits
from goblinhorde.core.dice import Damage
from goblinhorde.model.effects import Effect
from goblinhorde.model.entries import Entry
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.scenario import Force, Objective, Scenario
from goblinhorde.model.vocabulary import (
    Between,
    Count,
    CreatureId,
    GearId,
    Habitat,
    Id,
    Light,
    Name,
    Pronoun,
    Rank,
    Side,
    Tag,
    Trait,
)

Difficulty = Literal["easy", "normal", "hard"]
Suit = Literal["clubs", "spades", "hearts", "diamonds"]
Pitch = Literal["persuasion", "intimidation", "taunt"]
Slant = Annotated[int, Between(-6, 6)]
MOST_TROOPS = 1_000_000

# These wait for the next fight: the goblins strike first, or the foes do; the foes are awake
# and one more; or they are one fewer.
Omen = Literal["surprise", "ambushed", "alert", "thin-foes"]
# The rest happen at once, to each boss. A pedlar offers the adventure's wares.
Upshot = Literal[
    Omen, "tired", "wounded", "lose-goblin", "gain-goblin", "lose-knick-knack",
    "gain-knick-knack", "lose-luck", "gain-luck", "loot", "pedlar",
]  # fmt: skip


@frozen(kw_only=True)
class Branch:
    """What follows a scene. With several scenes `next`, the player picks the way."""

    text: str = ""
    upshots: tuple[Upshot, ...] = ()
    next: tuple[Id, ...] = ()
    ends: Literal["won", "lost"] | None = None
    fallout: Fallout | None = None


@frozen(kw_only=True)
class Twist:
    """A surprise that is told as a scene starts, with effects that last until it ends."""

    name: Name
    text: str
    text_for: dict[Id, str] = field(factory=dict, hash=False)
    goblins: tuple[Effect, ...] = ()
    foes: tuple[Effect, ...] = ()


@frozen(kw_only=True)
class FoeGroup:
    """Foes in a scene with no map."""

    creature: CreatureId
    count: Annotated[int, Between(1, limits.FIGURES)] = 1
    name: Name = ""
    pronoun: Pronoun | None = None
    wild_card: bool = False

    def as_force(self) -> Force:
        return Force(
            creature=self.creature, at="", count=self.count, name=self.name, pronoun=self.pronoun,
            wild_card=self.wild_card,
        )  # fmt: skip


@frozen(kw_only=True)
class BaseSceneDef:
    name: Name
    text: str = ""
    # How it is offered, where there is a choice of ways.
    lure: str = ""
    habitat: Habitat = "plains"
    light: Light = "daylight"
    twist: Twist | None = None
    # A finale cannot be settled as a quick skirmish, and has a pressure of its own.
    finale: bool = False
    success: Branch
    failure: Branch


@frozen(kw_only=True)
class BattleDef(BaseSceneDef):
    kind: Literal["battle"]
    objective: Objective = Objective()
    ambush: Side | None = None
    map: str
    forces: tuple[Force, ...]

    def scenario(self, id: str) -> Scenario:
        return Scenario(
            id=id, name=self.name, text=self.text, light=self.light, habitat=self.habitat,
            ambush=self.ambush, objective=self.objective, map=self.map, forces=self.forces,
        )  # fmt: skip


@frozen(kw_only=True)
class ChaseDef(BaseSceneDef):
    kind: Literal["chase"]
    goblins: Literal["quarry", "pursuers"]
    foes: tuple[FoeGroup, ...]
    # Ten rounds in place of five.
    extended: bool = False
    rough: bool = False
    afloat: bool = False
    # One line of scenery for each round.
    moments: tuple[str, ...] = ()


@frozen(kw_only=True)
class TaskDef(BaseSceneDef):
    kind: Literal["task"]
    # The best of these is rolled.
    traits: tuple[Trait, ...]
    modifier: Slant = 0
    # One line for each round, as the pressure mounts.
    moments: tuple[str, ...] = ()


@frozen(kw_only=True)
class QuickSkirmishDef(BaseSceneDef):
    kind: Literal["quick-skirmish"]
    foes: tuple[FoeGroup, ...]


@frozen(kw_only=True)
class Trap:
    name: Name
    # Told when it is sprung, with {target} to fill in.
    text: str
    trait: Trait
    modifier: Slant = 0
    damage: Damage = Damage((6, 6))
    victims: Annotated[int, Between(1, 3)] = 1


@frozen(kw_only=True)
class AmbushDef(BaseSceneDef):
    """Whatever the traps do to these foes, the same creatures suffer in the next fight."""

    kind: Literal["ambush"]
    foes: tuple[FoeGroup, ...]
    traps: tuple[Trap, ...]


@frozen(kw_only=True)
class ParleyDef(BaseSceneDef):
    kind: Literal["parley"]
    who: FoeGroup
    # A sentence that hints at what will work.
    wants: str = ""
    likes: Pitch | None = None
    hates: Pitch | None = None
    # What is said to a good pitch and to a bad one, and what a wide margin adds to the deal.
    pleased: tuple[str, ...] = ()
    displeased: tuple[str, ...] = ()
    bargain: tuple[Upshot, ...] = ("gain-knick-knack",)


@frozen(kw_only=True)
class Approach:
    """One way past a hazard, with its own prize and its own price."""

    name: Name
    trait: Trait
    tags: tuple[Tag, ...] = ()
    modifier: Slant = 0
    passed: str = ""
    failed: str = ""
    prize: tuple[Upshot, ...] = ()
    price: tuple[Upshot, ...] = ()


@frozen(kw_only=True)
class HazardDef(BaseSceneDef):
    kind: Literal["hazard"]
    approaches: tuple[Approach, ...]


@frozen(kw_only=True)
class Tale:
    suit: Suit
    name: Name
    # With {name}, {his} and the like to fill in.
    text: str


@frozen(kw_only=True)
class InterludeDef(BaseSceneDef):
    """It cannot fail."""

    kind: Literal["interlude"]
    failure: Branch = Branch()
    tales: tuple[Tale, ...] = ()


@frozen(kw_only=True)
class Army:
    name: Name
    size: Annotated[int, Between(1, MOST_TROOPS)]


@frozen(kw_only=True)
class Contingent:
    """Troops who join the horde as a mass battle starts, or, if negative, are lost to it."""

    name: Name
    size: Annotated[int, Between(-MOST_TROOPS, MOST_TROOPS)]
    text: str = ""


@frozen(kw_only=True)
class Boon:
    """A named modifier on the goblins' command roll."""

    name: Name
    modifier: Slant
    text: str = ""


@frozen(kw_only=True)
class MassBattleDef(BaseSceneDef):
    kind: Literal["mass-battle"]
    horde: Army
    enemy: Army
    commander: FoeGroup
    # One line for each round, as the day wears on.
    moments: tuple[str, ...] = ()
    contingents: tuple[Contingent, ...] = ()
    boons: tuple[Boon, ...] = ()

    @property
    def mustered(self) -> int:
        """The horde with its contingents. However many desert, somebody is left."""
        return max(1, self.horde.size + sum(one.size for one in self.contingents))


MaplessSceneDef = (
    ChaseDef
    | TaskDef
    | QuickSkirmishDef
    | AmbushDef
    | ParleyDef
    | HazardDef
    | InterludeDef
    | MassBattleDef
)
SceneDef = BattleDef | MaplessSceneDef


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
