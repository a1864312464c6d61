"""Maneuvers that only a certain Edge, Hindrance or setting rule allows."""

from attrs import evolve, frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.figure import PRONE, Condition, Figure, UnitId
from goblinhorde.model.forecasts import Forecast, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.condition_notes import condition_note
from goblinhorde.rules.battle.morale import RUNNING_AWAY
from goblinhorde.rules.battle.shared_maneuver import SharedManeuver
from goblinhorde.rules.battle.targets import vet_adjacent
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.falling import fell

DANGLING = Condition(
    "dangling",
    "a knick-knack",
    "next-turn",
    (Bonus(2, on=("trick", "test-of-will", "persuasion")),),
    once=True,
)


class Dangle(SharedManeuver):
    kind = "dangle"
    title = "Spend a knick-knack"
    text = "Free. +2 on your next Trick or Test of Will this turn."
    telling = "{name} produces something shiny and distracting."
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return actor.knick_knacks > 0

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        if actor.has(DANGLING.kind):
            raise Refusal(f"{actor.name} already has one out.")
        rules_of(game).actions.vet(actor, "trick")

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.emit(ev.KnickKnacksChanged(actor.id, -1))
        note = condition_note(rules_of(resolution.game).terms, DANGLING.kind)
        resolution.give(actor.id, evolve(DANGLING, text=note))


class MakeAnExample(SharedManeuver):
    kind = "make-an-example"
    title = "Make an example"
    text = "Free, once. Lose this goblin; on an Intimidation success the rest have +1, or +2."
    telling = "{name} explains the importance of morale, using {target}."
    aimed_at = "friend"

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        able = granted(game, actor, "extreme-inspiration") and self.kind not in actor.spent
        return bool(able) and target in game.gang(actor)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_adjacent(game, actor, target)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check = self._check(game, actor)
        odds = rules_of(game).checks.odds(game, check)
        boost = -0.3 * (odds.success + odds.great)
        rest = ((member.id, boost) for member in game.gang(actor) if member.id != target.id)
        chances = (("+1", odds.success), ("+2", odds.great))
        return Forecast(check=check, chances=chances, impacts=((target.id, 1.0), *rest))

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.emit(ev.Spent(actor.id, self.kind))
        fell(resolution, target.id, "management", actor.id)
        resolution.emit(ev.Died(target.id))
        attempt(resolution, self._check(resolution.game, resolution[actor.id]), ResolveExample())

    def _check(self, game: Game, actor: Figure) -> Check:
        return rules_of(game).checks.make(game, actor, "intimidation")


@frozen
class ResolveExample(AfterRoll):
    tag = "inspiring"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        bonus = min(roll.degree, 2)
        text = condition_note(rules_of(resolution.game).terms, f"inspired-{max(bonus, 1)}")
        inspired = Condition("inspired", "Inspired", effects=(Bonus(bonus),), text=text)
        for member in resolution.game.gang(resolution[roll.check.actor]):
            if roll.degree:
                resolution.give(member.id, inspired)
            elif roll.botched:
                resolution.give(member.id, RUNNING_AWAY)
            else:
                rules_of(resolution.game).harm.rattle(resolution, member.id)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes(
            "Setting an example",
            ("the gang is {term:Shaken}", "the gang has +1", "the gang has +2"),
        )


def _can_foresee(game: Game, figure: Figure) -> bool:
    return bool(granted(game, figure, "second-sight")) and WakeFromVision.kind not in figure.spent


def foresee(resolution: Resolution, unit: UnitId) -> None:
    """Remember the battle as it stands, if anyone in the unit could wish to come back to it."""
    if any(_can_foresee(resolution.game, member) for member in resolution.game.members(unit)):
        resolution.emit(ev.MilestonePassed(_foresight(resolution.game, unit)), ev.TurnForeseen())


def _foresight(game: Game, unit: UnitId) -> str:
    return Milestone.FORESEEN.of(unit, str(game.battle.round))


def _went_badly(game: Game, seer: Figure) -> bool:
    """He ends it stunned or on the floor, or has had his go at a Wild Card and left no mark."""
    near = (one for one in game.beside(seer.cell) if one.side != seer.side and one.wild_card)
    unscathed = any(foe.seen and not (foe.rattled or foe.wounds) for foe in near)
    return seer.stunned or seer.has(PRONE) or (seer.effort.committed and unscathed)


class WakeFromVision(SharedManeuver):
    kind = "second-sight"
    title = "It was only a vision"
    text = "Once. Take this turn again from its start. The dice will fall afresh."
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return _can_foresee(game, actor)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        # The vision is that of the latest turn to be foreseen, which a side's view can tell too.
        if Milestone.FORESEEN.latest(game) != _foresight(game, actor.unit):
            raise Refusal(f"{actor.name} did not foresee this turn.")
        if not (actor.effort.moved or actor.effort.actions):
            raise Refusal(f"{actor.name} has done nothing yet to regret.")

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        regret = 0.3 * _went_badly(game, actor)
        reason = "This turn has gone badly, and can be taken again."
        return Forecast(impacts=((actor.id, -regret),), reason=reason)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.emit(ev.TurnRelived(actor.id), ev.Spent(actor.id, self.kind))
        foresee(resolution, actor.unit)
