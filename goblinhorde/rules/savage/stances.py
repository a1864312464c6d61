"""Maneuvers that prepare rather than strike: defending, aiming, lying down and reloading."""

from attrs import evolve, frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Adjust, Bonus
from goblinhorde.model.figure import MOUNTED, PRONE, Condition, Figure
from goblinhorde.model.forecasts import Forecast, Stakes
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.areas import range_bands, vet_range
from goblinhorde.rules.battle.sight import cover, sees_cell
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage.actions import vet_action
from goblinhorde.rules.savage.aiming import PRONE_COVER
from goblinhorde.rules.savage.conditions import AIMING, DEFENDING, LYING_DOWN, STILL
from goblinhorde.rules.savage.derived import parry
from goblinhorde.rules.savage.odds import check_odds
from goblinhorde.rules.savage.rolls import make_check

# For computer players: further than most can charge, and what ducking one shooter is worth.
_SAFELY_FAR, _DUCKING = 8, 0.07


def _vet_still(actor: Figure, action: str) -> None:
    vet_action(actor, action, whole_turn=True)
    if actor.effort.moved:
        raise Refusal(f"That takes a still turn, and {actor.name} has already moved.")


class Defend(NamedManeuver):
    kind = shortcut = "defend"
    use = "guard"
    title = "Defend"
    text = "+2 Parry until your next turn. You can walk, but take no other action."
    telling = "{name} takes guard."

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_action(actor, self.kind, whole_turn=True)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return Forecast(exposure=-1)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, whole_turn=True)
        resolution.give(actor.id, DEFENDING)


class FullDefense(NamedManeuver):
    kind, shortcut = "full-defense", "defend"
    use = "guard"
    title = "Full Defense"
    text = "Stand still. Fighting +2 is your Parry until your next turn, if that is higher."
    telling = "{name} thinks of nothing but not being hit."

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        _vet_still(actor, self.kind)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check = self._check(game, actor)
        odds = check_odds(game, check)
        chances = (("higher Parry", odds.success),)
        return Forecast(check=check, chances=chances, exposure=-odds.success - 2 * odds.great)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        check = self._check(resolution.game, actor)
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, whole_turn=True)
        resolution.give(actor.id, STILL)
        attempt(resolution, check, ResolveFullDefense())

    def _check(self, game: Game, actor: Figure) -> Check:
        check = make_check(game, actor, "fighting", extra=(Modifier(self.title, 2),))
        return evolve(check, target=parry(game, actor) + 1)


@frozen
class ResolveFullDefense(AfterRoll):
    tag = "parrying"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            gain = Adjust("parry", roll.total - roll.check.target + 1)
            text = f"+{gain.add} Parry until next turn."
            guard = evolve(DEFENDING, name=FullDefense.title, effects=(gain,), text=text)
            resolution.give(roll.check.actor, guard)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Full Defense", ("Parry as usual", "the roll becomes Parry"))


class Aim(NamedManeuver):
    kind = shortcut = "aim"
    use = "aim"
    title = "Aim"
    text = "Stand still for this turn. Next turn's shot or throw at this foe has +2."
    telling = "{name} squints at {target}."
    aimed_at = "foe"

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return any(weapon.range and not weapon.burst for weapon in profile(game, actor).weapons)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        _vet_still(actor, self.kind)
        bands = (range_bands(game, actor, weapon) for weapon in profile(game, actor).weapons)
        vet_range(game, actor, target.cell, max(limit for limits in bands for limit in limits))

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return Forecast(impacts=((target.id, 0.0 if actor.has(AIMING) else 0.04),), ploy=True)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, whole_turn=True)
        resolution.give(actor.id, STILL)
        aim = Condition(
            AIMING, "Aim", effects=(Bonus(2, on=("ranged",)),), against=target.id, once=True,
            text=f"+2 on the next shot at {target.name}.",
            last_round=resolution.game.battle.round + 1,
        )  # fmt: skip
        resolution.give(actor.id, aim)


class DropProne(NamedManeuver):
    kind = "drop-prone"
    title = "Drop prone"
    text = "Free. -2 to be shot from beyond 3, but -2 Parry and Fighting."
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return not (actor.has(PRONE) or actor.has(MOUNTED))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        """Anyone can fall over, even when Shaken."""

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        """It pays for one who has had his shot, in the open, with only shooters to fear."""
        if not actor.effort.committed:
            return Forecast()
        foes = [foe for foe in game.standing(OTHER_SIDE[actor.side]) if foe.seen and foe.fighting]
        if any(game.distance(actor, foe) <= _SAFELY_FAR for foe in foes):
            return Forecast()
        shooters = sum(
            profile(game, foe).has_a_bow
            and sees_cell(game, foe, actor.cell)
            and cover(game, foe.cell, actor.cell) < PRONE_COVER
            for foe in foes
        )
        reason = f"{count(shooters, 'shooter')} in view, and no foe near enough to charge."
        return Forecast(impacts=((actor.id, -_DUCKING * shooters),), reason=reason)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.give(actor.id, LYING_DOWN)


def reloaded(figure: Figure) -> list[ev.Replenished]:
    used = (what for what in dict.fromkeys(figure.spent) if what.startswith(("shot:", "cranked:")))
    return [ev.Replenished(figure.id, what) for what in used]
