"""Riders: what a hit does besides its damage, such as poison, a grip or a swallow."""

from collections.abc import Iterable

from attrs import evolve, frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import join
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Result, Rider, Shift
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import HELD, SWALLOWED, Condition, Figure, FigureId, MaybeFigureId
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import ground, holds
from goblinhorde.rules.battle.ailments import AILMENTS, strike_dead
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.circumstances import applies
from goblinhorde.rules.figures.effects import size
from goblinhorde.rules.figures.falling import fell
from goblinhorde.rules.figures.fatigue import tire
from goblinhorde.rules.figures.profile import FISTS, profile
from goblinhorde.rules.figures.stakes import done_by
from goblinhorde.rules.figures.wards import proof_against, reception

# Each follows "the victim".
RESULTS: dict[Result, str] = {
    "fatigue": "takes a level of Fatigue", "sickness": "takes a harmless level of Fatigue",
    "shaken": "is {term:Shaken}", "stunned": "is Stunned", "paralysed": "is paralysed",
    "distracted": "is Distracted", "vulnerable": "is Vulnerable",
    "wound": "{term:takes a wound}", "bleeding": "is left bleeding", "damage": "takes more damage",
    "knockout": "is knocked out", "death": "dies", "drained": "loses {term:a step}",
    "prone": "is knocked prone", "knockback": "is knocked back", "ablaze": "may catch fire",
    "held": "is held", "swallowed": "is swallowed", "entangled": "is entangled",
    "feeds": "feeds the attacker",
}  # fmt: skip
_ONE = Damage(plus=1)
_CATCHES_FIRE = 6


def own_riders(weapon: Gear) -> list[Rider]:
    riders = (one for one in weapon.effects if isinstance(one, Rider))
    return [evolve(one, name=one.name or weapon.name) for one in riders]


def riders_of(game: Game, attacker: Figure, weapon: Gear) -> list[Rider]:
    """A weapon's own, and those of its wielder that ride on it."""
    bodily = weapon.is_melee and ("natural" in weapon.qualities or weapon.id == FISTS.id)
    lent = profile(game, attacker).riders
    return own_riders(weapon) + [
        one for one in lent if (weapon.id in one.weapons if one.weapons else bodily)
    ]


def _can_ride(game: Game, blow: Blow, rider: Rider) -> bool:
    attacker, victim = game.figures[blow.attacker], game.figures[blow.victim]
    if victim.cell == NOWHERE:
        return False
    fits = rider.largest is None or size(game, victim) <= rider.largest
    return fits and applies(game, rider, attacker, victim, ())


def riding_on(game: Game, blow: Blow, riders: Iterable[Rider]) -> list[Rider]:
    """Nothing rides on a hit that its victim is immune to."""
    due = [one for one in riders if _can_ride(game, blow, one)]
    return [] if due and reception(game, blow).immune else due


def slips_out(game: Game, victim: Figure, result: Result) -> bool:
    """What cannot be grappled cannot be grabbed, or kept down."""
    return result in ("held", "swallowed") and proof_against(game, victim, ("grapple",))


def laced(game: Game, blow: Blow, riders: Iterable[Rider], degree: int) -> tuple[Blow, list[Step]]:
    """The blow, with the riders that wait on its damage, and the steps for those that do not."""
    attacker, victim = game.figures[blow.attacker], game.figures[blow.victim]
    due = riding_on(game, blow, riders)
    waiting = tuple(one for one in due if one.upon in ("hurt", "wound"))
    at_once = (one for one in due if one.upon == "hit" or (one.upon == "raise" and degree > 1))
    steps: list[Step] = [Ride(attacker.id, victim.id, one) for one in at_once]
    return evolve(blow, riders=waiting) if waiting else blow, steps


def riders_after(game: Game, blow: Blow, wounds: int) -> list[Step]:
    """Once damage has told, perhaps on a Meat Shield that they do not suit."""
    due = (one for one in riding_on(game, blow, blow.riders) if wounds or one.upon == "hurt")
    return [Ride(blow.attacker, blow.victim, one) for one in due]


def resistance(game: Game, victim: Figure, rider: Rider) -> Check | None:
    if rider.resist is None:
        return None
    tags: tuple[Tag, ...] = ("resist", *rider.qualities)
    extra = (Modifier(rider.name, rider.modifier),)
    return rules_of(game).checks.make(game, victim, rider.resist, tags, None, extra)


def damage_of(game: Game, attacker: Figure, victim: Figure, rider: Rider) -> Damage | None:
    """With the attacker's Strength worked in."""
    if not (rider.damage and rider.damage.strength):
        return rider.damage
    limb = Gear(id="", name=rider.name, damage=rider.damage, qualities=("natural",))
    blow = rules_of(game).harm.weapon_blow(game, attacker, victim, limb)
    return Damage(blow.dice, total(blow.modifiers))


def roll_amount(resolution: Resolution, figure: FigureId, dice: Damage, purpose: str) -> int:
    throws = tuple(map(resolution.throw, dice.dice))
    if throws:
        resolution.emit(ev.DieRolled(figure, purpose, throws))
    return max(0, sum(throw.total for throw in throws) + dice.plus)


@frozen
class Ride(Task):
    tag = "riding-a-hit"
    attacker: MaybeFigureId
    victim: FigureId
    rider: Rider

    def run(self, resolution: Resolution) -> None:
        game, victim, rider = resolution.game, resolution[self.victim], self.rider
        if proof_against(game, victim, rider.harms):
            if victim.standing:
                resolution.emit(ev.Remarked(victim.id, f"{rider.name} is wasted on {victim.name}."))
        elif victim.standing and (check := resistance(game, victim, rider)):
            attempt(resolution, check, ResolveRider(self.attacker, rider))
        else:
            resolution.then(*_results(self.attacker, victim.id, rider, rider.rider))


@frozen
class ResolveRider(AfterRoll):
    tag = "bearing-up"
    attacker: MaybeFigureId
    rider: Rider

    def _due(self, degree: int) -> tuple[Result, ...]:
        return (self.rider.rider, self.rider.anyway, ())[min(degree, 2)]

    def run(self, resolution: Resolution, roll: Roll) -> None:
        due = self._due(roll.degree)
        resolution.then(*_results(self.attacker, roll.check.actor, self.rider, due))

    def stakes(self, game: Game, check: Check) -> Stakes:
        due = (dict.fromkeys(self._due(degree)) for degree in range(2 + bool(self.rider.anyway)))
        outcomes = (join([RESULTS[one].removeprefix("is ") for one in results]) for results in due)
        cause = done_by(game, self.rider.name, self.attacker)
        return Stakes(cause, tuple(one or "no effect" for one in outcomes))


def _results(by: FigureId, victim: FigureId, rider: Rider, due: Iterable[Result]) -> list[Step]:
    return [SufferRider(by, victim, rider, result) for result in due]


@frozen
class SufferRider(Task):
    tag = "succumbing"
    attacker: MaybeFigureId
    victim: FigureId
    rider: Rider
    result: Result

    def run(self, resolution: Resolution) -> None:
        attacker, victim = resolution[self.attacker], resolution[self.victim]
        if self.result == "feeds":
            if attacker.standing and attacker.wounds:
                resolution.emit(ev.Healed(attacker.id, 1))
        elif victim.standing:
            self._suffer(resolution, attacker, victim)
            if not resolution[victim.id].standing:
                rules_of(resolution.game).harm.after_falling(resolution, victim.id, attacker.id)

    def _suffer(self, resolution: Resolution, attacker: Figure, victim: Figure) -> None:
        game, rider, harm = resolution.game, self.rider, rules_of(resolution.game).harm
        match self.result:
            case "fatigue" | "sickness":
                tire(resolution, victim.id, bruise=self.result == "sickness")
            case "wound":
                resolution.then(harm.wound(game, victim, rider.name))
            case "damage":
                if damage := damage_of(game, attacker, victim, rider):
                    blow = harm.plain_blow(
                        victim.id, damage, rider.name, attacker.id, rider.qualities
                    )
                    resolution.then(harm.deal(blow))
            case "knockout":
                fell(resolution, victim.id, rider.name, attacker.id)
            case "death" if not rider.rounds:
                strike_dead(resolution, victim.id, rider.name, attacker.id)
            case "drained":
                self._drain(resolution, victim)
            case "prone":
                resolution.give(victim.id, harm.prone)
            case "knockback":
                self._fling(resolution, attacker, victim)
            case "held" | "swallowed":
                self._grip(resolution, attacker, victim)
            case _:
                self._ail(resolution, victim)

    def _drain(self, resolution: Resolution, victim: Figure) -> None:
        """Each time it is a step more, and there is none below the least die."""
        trait, kind = self.rider.drains, f"drained-{self.rider.drains}"
        if not profile(resolution.game, victim).die(trait).step:
            fell(resolution, victim.id, self.rider.name, self.attacker)
            return
        before = victim.condition(kind)
        effects = (*(before.effects if before else ()), Shift(trait, -1))
        terms = rules_of(resolution.game).terms
        text = f"{terms.shift(trait, -len(effects))}."
        resolution.give(victim.id, Condition(kind, "Drained", effects=effects, text=text))

    def _fling(self, resolution: Resolution, attacker: Figure, victim: Figure) -> None:
        if attacker.cell == NOWHERE:
            return
        squares = roll_amount(resolution, victim.id, self.rider.squares or _ONE, "squares flung")
        if ground.shove(resolution, attacker.cell, victim.id, squares, attacker.id):
            blow = ground.impact_blow(resolution.game, victim, 1, attacker.id)
            resolution.then(rules_of(resolution.game).harm.deal(blow))

    def _grip(self, resolution: Resolution, attacker: Figure, victim: Figure) -> None:
        grip, swallows = victim.condition(HELD), self.result == "swallowed"
        damage = damage_of(resolution.game, attacker, victim, self.rider)
        tighter = swallows or not grip or (grip.tether == attacker.id and damage)
        parted = victim.has(SWALLOWED) or attacker.has(SWALLOWED)
        if slips_out(resolution.game, victim, self.result):
            resolution.emit(ev.Remarked(victim.id, f"There is no getting hold of {victim.name}."))
        elif attacker.standing and tighter and not parted:
            take = holds.swallow if swallows else holds.seize
            take(resolution, attacker, victim, evolve(self.rider, damage=damage))

    def _ail(self, resolution: Resolution, victim: Figure) -> None:
        game, result, rounds = resolution.game, self.result, self.rider.rounds
        ailment, harm = AILMENTS[result], rules_of(game).harm
        if result == "shaken":
            harm.rattle(resolution, victim.id)
            if not rounds or "death" in self.rider.rider:
                return
        if victim.has(ailment.kind):
            return
        if result == "ablaze":
            die = Damage((_CATCHES_FIRE,))
            if roll_amount(resolution, victim.id, die, "catching fire") < _CATCHES_FIRE:
                return
        if result == "stunned":
            resolution.give(victim.id, harm.prone)
        if result in ("shaken", "paralysed", "distracted", "vulnerable", "death"):
            lasts = max(1, roll_amount(resolution, victim.id, rounds or _ONE, "rounds"))
            ailment = evolve(ailment, last_round=game.battle.round + lasts)
        cause = self.rider.name if result == "death" else ""
        resolution.give(victim.id, evolve(ailment, cause=cause))
