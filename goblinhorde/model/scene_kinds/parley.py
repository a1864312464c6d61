"""A parley: somebody to talk round."""

from collections.abc import Sequence
from typing import Literal

from attrs import field, frozen

from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import FoeGroup, SceneDef, Upshot
from goblinhorde.model.scene_kinds import SceneKind

Pitch = Literal["persuasion", "intimidation", "taunt"]
LineId = Literal["flatter", "lie", "threaten", "mock"]
# What is said to each line when it works, and when it does not.
Replies = dict[LineId, tuple[str, str]]


@frozen(kw_only=True)
class ParleyDef(SceneDef):
    kind: Literal["parley"]
    who: FoeGroup
    # A sentence that hints at what will work.
    wants: str = ""
    likes: Pitch | None = None
    hates: Pitch | None = None
    # Those two have to be found out.
    reticent: bool = False
    replies: Replies = field(factory=dict, hash=False)
    # For a line with no replies: what is said when the liked pitch works, and the hated one fails.
    pleased: tuple[str, ...] = ()
    displeased: tuple[str, ...] = ()
    # What a wide margin adds to the deal.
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
