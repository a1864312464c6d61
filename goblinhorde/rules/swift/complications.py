"""Complication dice: 2d6 beside a check. A double forces a second check, to avoid a drawback."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import INVOKING, FigureId
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.words import Trait
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.hindrances import cash_in
from goblinhorde.rules.mishaps import Blundering
from goblinhorde.rules.swift.checks import make_check
from goblinhorde.rules.table import Sequel, Table, Task


def throw_complication_dice(table: Table, check: Check, then: Sequel) -> None:
    """They never explode and are never rerolled. Any second check waits for the first to end."""
    throws = (table.throw(6), table.throw(6))
    table.emit(ev.DieRolled(check.actor, "complication dice", throws))
    if throws[0] == throws[1]:
        table.then(Complicating(check.actor, check.trait, check.pool, throws[0].total, then))


@frozen
class Complicating(Task):
    tag = "swift-complicating"
    figure: FigureId
    trait: Trait
    pool: int
    face: int
    then: Sequel

    def run(self, table: Table) -> None:
        figure = table[self.figure]
        if figure.standing:
            table.emit(
                ev.Remarked(figure.id, f"Double {self.face}: a complication for {figure.name}!")
            )
            penalty = (Modifier("complication", -self.face),)
            check = make_check(table.game, figure, self.trait, extra=penalty, pool=self.pool)
            attempt(table, check, self.then)


@frozen
class Backfiring(Sequel):
    """The drawback of an invoked Flaw is one of its mishaps."""

    tag = "swift-backfiring"
    spoiled: Check

    def run(self, table: Table, roll: Roll) -> None:
        # A critical failure has brought a mishap already.
        if not (roll.degree or roll.botched):
            table.then(Blundering(self.spoiled))


def invoke_flaw(table: Table, check: Check) -> None:
    if check.invoked and table[check.actor].has(INVOKING):
        cash_in(table, check, table.game.content.hindrances[check.invoked])
        throw_complication_dice(table, check, Backfiring(check))
