"""A hazard: an obstacle, and several ways past it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_defs import RollModifier, SceneDef, Upshot
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Name, Tag, Trait


@frozen(kw_only=True)
class Approach:
    """One way past a hazard, with its own prize and its own price."""

    name: Name
    trait: Trait
    tags: tuple[Tag, ...] = ()
    modifier: RollModifier = 0
    passed: str = ""
    failed: str = ""
    prize: tuple[Upshot, ...] = ()
    price: tuple[Upshot, ...] = ()


@frozen(kw_only=True)
class HazardDef(SceneDef):
    kind: Literal["hazard"]
    approaches: tuple[Approach, ...]

    @property
    def upshots(self) -> tuple[Upshot, ...]:
        stakes = (one for way in self.approaches for one in (*way.prize, *way.price))
        return (*super().upshots, *stakes)

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        if not self.approaches:
            yield "it needs at least one of its `approaches`"


@frozen(kw_only=True)
class HazardScene(MaplessScene):
    act: HazardDef


KIND = SceneKind(HazardDef, HazardScene)
