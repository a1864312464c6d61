"""A parley: somebody to talk round."""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import FoeGroup, SceneDef, Upshot
from goblinhorde.model.scene_kinds import SceneKind

Pitch = Literal["persuasion", "intimidation", "taunt"]


@frozen(kw_only=True)
class ParleyDef(SceneDef):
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

    @property
    def cast(self) -> Sequence[FoeGroup]:
        return (self.who,)

    @property
    def upshots(self) -> tuple[Upshot, ...]:
        return (*super().upshots, *self.bargain)


@frozen(kw_only=True)
class ParleyScene(ScoredScene):
    """The goblins' score is the margin."""

    act: ParleyDef


KIND = SceneKind(ParleyDef, ParleyScene)
