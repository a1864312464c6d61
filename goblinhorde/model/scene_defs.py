"""What every written scene has, whatever its kind. Each kind is in `scene_kinds`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.text import blanks, did_you_mean
from goblinhorde.model.fallout import Fallout
from goblinhorde.model.scenario import Force, Scenario
from goblinhorde.model.twists import Twist
from goblinhorde.model.vocabulary import Between, CreatureId, Habitat, Id, Light, Name, Pronoun

RollModifier = Annotated[int, Between(-6, 6)]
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
class SceneDef:
    """A scene as it is written. In a file, its `kind` tells which subclass it is."""

    kind: str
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

    @property
    def branches(self) -> dict[str, Branch]:
        """Those that can be taken, by their fields' names."""
        return {"success": self.success, "failure": self.failure}

    @property
    def cast(self) -> Sequence[FoeGroup | Force]:
        """Whoever is in it besides the party."""
        return ()

    @property
    def upshots(self) -> tuple[Upshot, ...]:
        """All that could come of it."""
        return (*self.success.upshots, *self.failure.upshots)

    @property
    def decisive(self) -> bool:
        """Whether there is nothing after it that luck is worth keeping for."""
        return bool(self.success.ends)

    @property
    def layout(self) -> Scenario | None:
        """Its map and who stands on it, if it has one."""
        return None

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        """What would stop it being played. A line about a figure may have `figure_blanks`."""
        yield from ()


def foe_count_flaws(foes: Sequence[FoeGroup]) -> Iterator[str]:
    if not 0 < sum(group.count for group in foes) <= limits.FIGURES // 2:
        yield f"it needs from 1 to {limits.FIGURES // 2} `foes`"


def blank_flaws(lines: Iterable[str], known: Sequence[str]) -> Iterator[str]:
    for blank in (blank for line in lines for blank in blanks(line) if blank not in known):
        yield f"{{{blank}}} is not a blank that can be filled{did_you_mean(blank, known)}"
