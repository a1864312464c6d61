"""Making, rolling and foreseeing a check."""

from collections.abc import Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import Cell
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, Odds, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.battle.mishaps import SufferMishap
from goblinhorde.rules.engine.parts.checks import Checks
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.savage import (
    aiming,
    rolls,
)
from goblinhorde.rules.savage.odds import check_odds


class SavageChecks(Checks):
    def make(
        self,
        game: Game,
        figure: Figure,
        trait: Trait,
        tags: tuple[Tag, ...] = (),
        other: Figure | None = None,
        extra: Sequence[Modifier] = (),
        *,
        action: bool = False,
        group: bool = False,
    ) -> Check:
        return rolls.make_check(game, figure, trait, tags, other, extra, action=action, group=group)

    def shot(
        self,
        game: Game,
        actor: Figure,
        trait: Trait,
        tags: tuple[Tag, ...],
        cell: Cell,
        bands: Sequence[int],
        extra: Sequence[Modifier] = (),
    ) -> Check:
        return aiming.shot_check(game, actor, trait, tags, cell, bands, extra)

    def failing_on_ones(self, check: Check) -> Check:
        return evolve(check, ones_fail=True)

    def roll(self, resolution: Resolution, check: Check) -> Roll:
        return rolls.roll(resolution, check)

    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds:
        return check_odds(game, check, against)

    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
        rolls.oppose(resolution, roll, against, then)

    def botch(self, check: Check) -> Sequence[Step]:
        return [SufferMishap(check)]


PART = SavageChecks()
