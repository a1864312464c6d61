"""A mass battle: army against army."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from attrs import evolve, frozen

from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import FigureId
from goblinhorde.model.scene import ScoredScene
from goblinhorde.model.scene_defs import FoeGroup, RollModifier, SceneDef
from goblinhorde.model.scene_kinds import SceneKind
from goblinhorde.model.vocabulary import Between, Name, Side

MOST_TROOPS = 1_000_000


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
    modifier: RollModifier
    text: str = ""


@frozen(kw_only=True)
class MassBattleDef(SceneDef):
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

    @property
    def cast(self) -> Sequence[FoeGroup]:
        return (self.commander,)

    @property
    def decisive(self) -> bool:
        return True

    def flaws(self, figure_blanks: Sequence[str]) -> Iterator[str]:
        if self.commander.count > 1:
            yield "an army has one `commander`, so it can have no `count`"


@frozen
class ArmiesMustered(Event):
    tag = "armies-mustered"
    tokens: dict[Side, int]


@frozen
class Sallied(FigureEvent):
    """A boss has waded in, and adds this much to the round's command roll."""

    tag = "sallied"
    bonus: int


@frozen
class ArmiesClashed(Event):
    """The tokens that each side has lost to the other's command roll."""

    tag = "armies-clashed"
    losses: dict[Side, int]


@frozen
class TroopsDeserted(Event):
    """A side has lost a token by failing its morale."""

    tag = "troops-deserted"
    side: Side


@frozen
class Sally:
    """One time that a boss waded into a mass battle, and what it added to the command roll."""

    figure: FigureId
    round: int
    bonus: int


@frozen(kw_only=True)
class MassBattleScene(ScoredScene):
    """Its score is each army's tokens."""

    act: MassBattleDef
    sallies: tuple[Sally, ...] = ()

    def armies_mustered(self, event: ArmiesMustered) -> Self:
        return evolve(self, score=event.tokens)

    def sallied(self, event: Sallied) -> Self:
        return evolve(self, sallies=(*self.sallies, Sally(event.figure, self.round, event.bonus)))

    def armies_clashed(self, event: ArmiesClashed) -> Self:
        return self._less(event.losses)

    def troops_deserted(self, event: TroopsDeserted) -> Self:
        return self._less({event.side: 1})

    def _less(self, losses: dict[Side, int]) -> Self:
        score = {side: tokens - losses.get(side, 0) for side, tokens in self.score.items()}
        return evolve(self, score=score)


KIND = SceneKind(
    MassBattleDef,
    MassBattleScene,
    {
        ArmiesMustered: MassBattleScene.armies_mustered,
        Sallied: MassBattleScene.sallied,
        ArmiesClashed: MassBattleScene.armies_clashed,
        TroopsDeserted: MassBattleScene.troops_deserted,
    },
)
