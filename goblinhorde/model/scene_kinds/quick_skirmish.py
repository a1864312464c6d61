"""A quick skirmish: a fight with no map."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from goblinhorde.core.dice import Throw
from goblinhorde.model.event_base import Event
from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import FoeGroup, SceneDef, foe_count_flaws
from goblinhorde.model.scene_kinds import SceneKind


@frozen(kw_only=True)
class QuickSkirmishDef(SceneDef):
    kind: Literal["quick-skirmish"]
    foes: tuple[FoeGroup, ...]

    @property
    def cast(self) -> Sequence[FoeGroup]:
        return self.foes

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        yield from foe_count_flaws(self.foes)


@frozen
class TokensRolled(Event):
    """The foes' dice in a quick skirmish. Each that shows `needed` or more is a hit."""

    tag = "tokens-rolled"
    throws: tuple[Throw, ...]
    needed: int


@frozen(kw_only=True)
class QuickSkirmishScene(ScoredScene):
    """The foes' score is their tokens."""

    act: QuickSkirmishDef


KIND = SceneKind(QuickSkirmishDef, QuickSkirmishScene, {TokensRolled: QuickSkirmishScene.unchanged})
