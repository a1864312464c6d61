"""Complication dice: 2d6 beside a check. A double forces a second check, to avoid a drawback."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import INVOKING, FigureId
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.battle.mishaps import SufferMishap
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.hindrances import cash_in
from goblinhorde.rules.swift.checks import make_check


def throw_complication_dice(resolution: Resolution, check: Check, then: AfterRoll) -> None:
    """They never explode and are never rerolled. Any second check waits for the first to end."""
    throws = (resolution.throw(6), resolution.throw(6))
    resolution.emit(ev.DieRolled(check.actor, "complication dice", throws))
    if throws[0] == throws[1]:
        resolution.then(
            RollComplication(check.actor, check.trait, check.pool, throws[0].total, then)
        )


@frozen
class RollComplication(Task):
    tag = "swift-complicating"
    figure: FigureId
    trait: Trait
    pool: int
    face: int
    then: AfterRoll

    def run(self, resolution: Resolution) -> None:
        figure = resolution[self.figure]
        if figure.standing:
            resolution.emit(
                ev.Remarked(figure.id, f"Double {self.face}: a complication for {figure.name}!")
            )
            penalty = (Modifier("complication", -self.face),)
            check = make_check(resolution.game, figure, self.trait, extra=penalty, pool=self.pool)
            attempt(resolution, check, self.then)


@frozen
class ResolveFlawDrawback(AfterRoll):
    """The drawback of an invoked Flaw is one of its mishaps."""

    tag = "swift-backfiring"
    spoiled: Check

    def run(self, resolution: Resolution, roll: Roll) -> None:
        # A critical failure has brought a mishap already.
        if not (roll.degree or roll.botched):
            resolution.then(SufferMishap(self.spoiled))

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("A Flaw's complication", ("a mishap", "no harm done"))


def invoke_flaw(resolution: Resolution, check: Check) -> None:
    if check.invoked and resolution[check.actor].has(INVOKING):
        cash_in(resolution, check, resolution.game.content.hindrances[check.invoked])
        throw_complication_dice(resolution, check, ResolveFlawDrawback(check))
