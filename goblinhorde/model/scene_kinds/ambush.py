"""An ambush: traps that are laid for the foes of the next fight."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal, Self

from attrs import Factory, evolve, frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model.event_base import FigureEvent
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_defs import (
    FoeGroup,
    RollModifier,
    SceneDef,
    blank_flaws,
    foe_count_flaws,
)
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Between, Name, Trait


@frozen(kw_only=True)
class Trap:
    name: Name
    # Told when it is sprung, with {target} to fill in.
    text: str
    trait: Trait
    modifier: RollModifier = 0
    damage: Damage = Damage((6, 6))
    victims: Annotated[int, Between(1, 3)] = 1


@frozen(kw_only=True)
class AmbushDef(SceneDef):
    """Whatever the traps do to these foes, the same creatures suffer in the next fight."""

    kind: Literal["ambush"]
    foes: tuple[FoeGroup, ...]
    traps: tuple[Trap, ...]

    @property
    def cast(self) -> Sequence[FoeGroup]:
        return self.foes

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        yield from foe_count_flaws(self.foes)
        yield from blank_flaws([trap.text for trap in self.traps], ("target",))
        if not self.traps:
            yield "it needs `traps`"
        for trap in (trap for trap in self.traps if trap.damage.strength):
            yield f"the damage of {trap.name} cannot add Str: a trap has no Strength"


@frozen
class TrapPrepared(FigureEvent):
    tag = "trap-prepared"
    trap: str
    degree: int


@frozen(kw_only=True)
class AmbushScene(MaplessScene):
    act: AmbushDef
    # How well each trap was made, by its place among the definition's.
    traps: dict[str, int] = Factory(dict)

    def trap_prepared(self, event: TrapPrepared) -> Self:
        return evolve(self, traps=self.traps | {event.trap: event.degree})

    def counts(self) -> Iterable[int]:
        return self.traps.values()


KIND = SceneKind(AmbushDef, AmbushScene, {TrapPrepared: AmbushScene.trap_prepared})
