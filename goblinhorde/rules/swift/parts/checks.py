"""Making, rolling and foreseeing a check."""

from collections.abc import Sequence

from goblinhorde.core.grid import Cell
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Check, Modifier, Odds, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag, Trait
from goblinhorde.rules.battle.mishaps import SufferMishap
from goblinhorde.rules.engine.parts.checks import Checks
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.swift import action_dice, checks
from goblinhorde.rules.swift import dice as swift_dice
from goblinhorde.rules.swift.abilities import rulings
from goblinhorde.rules.swift.complications import invoke_flaw
from goblinhorde.rules.swift.strikes import from_afar, the_drop


class SwiftChecks(Checks):
    def make(
        self, game: Game, figure: Figure, trait: Trait, tags: tuple[Tag, ...] = (),
        other: Figure | None = None, extra: Sequence[Modifier] = (),
        *, action: bool = False, group: bool = False,
    ) -> Check:  # fmt: skip
        pool = 2 if group else action_dice.dice_left(figure) if action else 0
        return checks.make_check(game, figure, trait, tags, other, extra, pool=pool)

    def shot(
        self, game: Game, actor: Figure, trait: Trait, tags: tuple[Tag, ...], cell: Cell,
        bands: Sequence[int], extra: Sequence[Modifier] = (),
    ) -> Check:  # fmt: skip
        target = None if "area" in tags else game.occupants.get(cell)
        situation = [*from_afar(game, actor, cell, bands, target), *extra]
        situation += [the_drop(game, actor, target)] if target else []
        return self.make(game, actor, trait, tags, target, situation, action=True)

    def cover_penalty(self, cover: int) -> int:
        return -(cover // 2)

    def invocation_penalty(self, game: Game) -> int:
        return -rulings(game.content).flaw

    def roll(self, resolution: Resolution, check: Check) -> Roll:
        invoke_flaw(resolution, check)
        return checks.roll(resolution, check)

    def odds(self, game: Game, check: Check, against: Check | None = None) -> Odds:
        return swift_dice.odds(checks.opposed(check, against) if against else check)

    def opposed(self, check: Check, against: Check) -> Check:
        return checks.opposed(check, against)

    def oppose(self, resolution: Resolution, roll: Roll, against: Check, then: AfterRoll) -> None:
        checks.oppose(resolution, roll, against, then)

    def botch(self, check: Check) -> Sequence[Step]:
        return [SufferMishap(check)]


PART = SwiftChecks()
