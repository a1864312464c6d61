"""An attack as it is rolled: hits, misses that hit somebody else, and what rides on a hit."""

from attrs import frozen

from goblinhorde.core.copying import evolve
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.counterattacks import counterattack
from goblinhorde.rules.battle.hits import (
    FreeAttack,
    announce,
    disarm,
    landing,
)
from goblinhorde.rules.battle.weapons import discharge, reach
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.stakes import done_to, harm_chance
from goblinhorde.rules.savage.blows import weapon_blow
from goblinhorde.rules.savage.dice import degree_of
from goblinhorde.rules.savage.harm import RollDamage, roll_damage
from goblinhorde.rules.savage.rolls import make_check
from goblinhorde.rules.savage.strikes import STYLES, Mark, Strike, plan_strike


@frozen
class MakeFreeAttack(FreeAttack):
    tag = "free-attacking"

    def swing(self, resolution: Resolution, attacker: Figure, target: Figure, weapon: Gear) -> None:
        strike = plan_strike(resolution.game, attacker, target, weapon, free=True, also=self.tags)
        resolution.then(RollAttack(strike, self.why))


@frozen
class RollAttack(Task):
    tag = "striking"
    strike: Strike
    # Why it is a free attack, if it is one.
    why: str = ""

    def run(self, resolution: Resolution) -> None:
        strike = self.strike
        attacker, target = resolution[strike.check.actor], resolution[strike.check.other]
        if not _still_possible(resolution.game, attacker, target, strike):
            return
        names = (*filter(None, [self.why]), *(STYLES[style].name for style in strike.styles))
        announce(
            resolution, ev.Attacked(attacker.id, target.id, strike.weapon.name, strike.how, names)
        )
        discharge(resolution, attacker, strike.weapon, strike.check.dice)
        attempt(resolution, strike.check, ResolveAttack(strike))


def _still_possible(game: Game, attacker: Figure, target: Figure, strike: Strike) -> bool:
    """The first of two attacks may end with the foe knocked away, or the attacker in a heap."""
    weapon = strike.weapon
    able = attacker.standing and not attacker.rattled and target.standing
    if not (able and weapon in profile(game, attacker).weapons):
        return False
    return strike.how != "melee" or game.distance(attacker, target) <= reach(game, attacker, weapon)


@frozen
class ResolveAttack(AfterRoll):
    tag = "hitting"
    strike: Strike

    def run(self, resolution: Resolution, roll: Roll) -> None:
        strike, attacker = self.strike, resolution[roll.check.actor]
        steps: list[Step] = []
        for mark in strike.marks:
            for result in () if roll.spoilt else roll.totals:
                if degree := degree_of(result, mark.target):
                    steps += self._landing(resolution, mark, degree)
        if strike.how == "melee" and not roll.degree:
            steps += counterattack(resolution, roll.check.other, attacker.id)
        fumbled = roll.shows_a_one
        wayward = strike.how != "melee" or granted(resolution.game, attacker, "indiscriminate")
        if wayward and fumbled and not roll.degree:
            steps += self._stray(resolution, attacker, resolution[roll.check.other])
        self._let_go(resolution, attacker, roll, fumbled=fumbled)
        resolution.then(*steps)

    def _landing(self, resolution: Resolution, mark: Mark, degree: int) -> list[Step]:
        strike, blow = self.strike, mark.raised if degree > 1 else mark.blow
        if "disarm" in strike.styles:
            return [RollDisarm(blow)]
        return landing(resolution, strike.weapon, blow, degree)

    def _stray(self, resolution: Resolution, attacker: Figure, target: Figure) -> list[Step]:
        """A shot strays to one beside its target, and a swing to one beside its maker."""
        swung = self.strike.how == "melee"
        near = resolution.game.beside(attacker.cell if swung else target.cell)
        bystanders = [f for f in near if f.id not in (attacker.id, target.id)]
        if not bystanders or not self.strike.weapon.damage:
            if swung:
                resolution.emit(ev.Remarked(attacker.id, f"{attacker.name} savages the air."))
            return []
        victim = resolution.choose(bystanders)
        what = "swing" if swung else "shot"
        resolution.emit(
            ev.Remarked(victim.id, f"{attacker.name}'s {what} hits {victim.name} instead.")
        )
        tags: tuple[Tag, ...] = ("melee",) if swung else ("ranged",)
        return [
            RollDamage(weapon_blow(resolution.game, attacker, victim, self.strike.weapon, tags))
        ]

    def _let_go(
        self, resolution: Resolution, attacker: Figure, roll: Roll, *, fumbled: bool
    ) -> None:
        weapon = self.strike.weapon
        if self.strike.how == "thrown":
            thrown = min(len(roll.throws), attacker.gear.count(weapon.id))
            resolution.emit(
                *[ev.GearLost(attacker.id, weapon.id, resolution[roll.check.other].cell)] * thrown
            )
        elif (
            fumbled
            and weapon.id in attacker.gear
            and granted(resolution.game, attacker, "butterfingers")
        ):
            resolution.emit(
                ev.Remarked(
                    attacker.id, f"The {weapon.name.lower()} slips from {attacker.name}'s hand."
                ),
                ev.GearLost(attacker.id, weapon.id, attacker.cell),
            )

    def stakes(self, game: Game, check: Check) -> Stakes:
        strike, mark = self.strike, self.strike.marks[0]
        hits = [f"a hit: {harm_chance(game, blow)}" for blow in (mark.blow, mark.raised)]
        harmless = "disarm" in strike.styles or not strike.weapon.damage
        return Stakes(
            done_to(game, strike.weapon.name, check.other),
            ("a miss", *(["a hit"] if harmless else hits)),
        )


def grip_check(game: Game, blow: Blow) -> Check:
    return make_check(game, game.figures[blow.victim], "strength", ("resist",))


@frozen
class RollDisarm(Task):
    tag = "disarming"
    blow: Blow

    def run(self, resolution: Resolution) -> None:
        damage = roll_damage(resolution, self.blow, "Strength")
        attempt(
            resolution, evolve(grip_check(resolution.game, self.blow), target=damage), ResolveGrip()
        )


@frozen
class ResolveGrip(AfterRoll):
    tag = "gripping"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            disarm(resolution, resolution[roll.check.actor])

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("A blow to the weapon hand", ("the weapon is dropped", "the weapon is kept"))
