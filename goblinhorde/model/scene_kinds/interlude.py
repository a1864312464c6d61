"""An interlude: a tale, and no danger."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self

from attrs import Factory, evolve, frozen

from goblinhorde.core.cards import Card
from goblinhorde.model.event_base import FigureEvent
from goblinhorde.model.figure import UnitId
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_defs import Branch, SceneDef, blank_flaws
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Name

Suit = Literal["clubs", "spades", "hearts", "diamonds"]


@frozen(kw_only=True)
class Tale:
    suit: Suit
    name: Name
    # With {name}, {his} and the like to fill in.
    text: str


@frozen(kw_only=True)
class InterludeDef(SceneDef):
    """It cannot fail."""

    kind: Literal["interlude"]
    failure: Branch = Branch()
    tales: tuple[Tale, ...] = ()

    @property
    def branches(self) -> dict[str, Branch]:
        return {"success": self.success}

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        yield from blank_flaws([tale.text for tale in self.tales], figure_blanks)


@frozen
class TaleTold(FigureEvent):
    tag = "tale-told"
    tale: str


@frozen(kw_only=True)
class InterludeScene(MaplessScene):
    act: InterludeDef
    # The teller's card, whose suit sets the kind of tale.
    hands: dict[UnitId, Card] = Factory(dict)

    @property
    def card(self) -> Card:
        return next(iter(self.hands.values()), "")

    def with_card(self, unit: UnitId, card: Card) -> Self:
        return evolve(self, hands={unit: card})

    def units_named(self) -> Iterable[UnitId]:
        return self.hands

    def cards_shown(self) -> Iterable[Card]:
        return self.hands.values()


KIND = SceneKind(InterludeDef, InterludeScene, {TaleTold: InterludeScene.unchanged})
