"""Mending wounds in the middle of a fight."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Maneuver, Refusal
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.outlook import Forecast
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.afflictions import expire
from goblinhorde.rules.battle.ground import free_cells
from goblinhorde.rules.battle.targets import vet_adjacent
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.milestones import Milestone
from goblinhorde.rules.ruleset import rules_of
from goblinhorde.rules.table import Sequel, Table
from goblinhorde.rules.technique import NamedManeuver

BLEEDING = "bleeding"


def mending_worth(patient: Figure) -> float:
    return 0.25 if patient.standing else 0.6


def mend(table: Table, patient: Figure, degree: int) -> None:
    """One wound, or two on a raise. For one who is down, getting up counts as the first."""
    mended = min(degree, 2)
    if not mended or patient.status not in ("standing", "down"):
        return
    if patient.standing:
        table.emit(ev.Healed(patient.id, min(mended, patient.wounds)))
        if not table[patient.id].wounds:
            expire(table, table[patient.id], "healed")
        return
    table.lift(patient.id, BLEEDING)
    room = next(free_cells(table.game, patient.cell), None)
    if room is not None:
        if room != patient.cell:
            table.emit(ev.Displaced(patient.id, room, "squeezed"))
        table.emit(ev.Revived(patient.id, max(0, patient.wounds - mended + 1)))
        table.give(patient.id, table.rules.prone)


class FirstAid(NamedManeuver):
    kind = "heal"
    title = "Patch up"
    text = "Healing, less the patient's wounds. Mends one, or two on a raise, once a fight."
    telling = "{name} applies spit and moss to {target}."
    aimed_at = "friend"
    reaches_fallen = True

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return target.wild_card and target.wounds > 0

    def telling_for(self, command: Maneuver) -> str:
        return "{name} licks {his} wounds." if command.target == command.actor else self.telling

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        rules_of(game).vet_action(actor, self.kind)
        vet_adjacent(game, actor, target)
        if Milestone.PATCHED.passed(game, target.id):
            raise Refusal(f"{target.name} has already been patched up in this fight.")

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check = self._check(game, actor, target)
        odds = rules_of(game).odds(game, check)
        return Forecast(
            check=check,
            chances=(("mends", odds.success), ("raise", odds.great)),
            impacts=((target.id, -odds.success * mending_worth(target)),),
        )

    def perform_on(self, table: Table, actor: Figure, target: Figure) -> None:
        check = self._check(table.game, actor, target)
        table.rules.take_action(table, actor.id, self.kind)
        table.first_time(Milestone.PATCHED.of(target.id))
        attempt(table, check, Mending(target.id))

    def _check(self, game: Game, actor: Figure, target: Figure) -> Check:
        extra = (Modifier("the patient's wounds", -target.wounds),)
        return rules_of(game).check(game, actor, "healing", (), target, extra, action=True)


@frozen
class Mending(Sequel):
    tag = "mending"
    patient: FigureId

    def run(self, table: Table, roll: Roll) -> None:
        mend(table, table[self.patient], roll.degree)
