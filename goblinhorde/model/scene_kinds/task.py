"""A task: a job to finish before time runs out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self

from attrs import Factory, evolve, frozen

from goblinhorde.core.cards import Card
from goblinhorde.model.figure import UnitId
from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import RollModifier, SceneDef
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Trait


@frozen(kw_only=True)
class TaskDef(SceneDef):
    kind: Literal["task"]
    # The best of these is rolled.
    traits: tuple[Trait, ...]
    modifier: RollModifier = 0
    # One line for each round, as the pressure mounts.
    moments: tuple[str, ...] = ()

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        if not self.traits:
            yield "it needs `traits` to roll"


@frozen(kw_only=True)
class TaskScene(ScoredScene):
    """The goblins' score is their successes."""

    act: TaskDef
    # The worker's card for this round, once it is drawn.
    hands: dict[UnitId, Card] = Factory(dict)

    @property
    def card(self) -> Card:
        return next(iter(self.hands.values()), "")

    def in_round(self, round: int) -> Self:
        return evolve(self, round=round, order=(), hands={})

    def with_card(self, unit: UnitId, card: Card) -> Self:
        return evolve(self, hands={unit: card})

    def units_named(self) -> Iterable[UnitId]:
        return self.hands

    def cards_shown(self) -> Iterable[Card]:
        return self.hands.values()


KIND = SceneKind(TaskDef, TaskScene)
