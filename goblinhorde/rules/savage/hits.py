"""An attack as it is rolled: hits, misses that hit somebody else, and what rides on a hit."""

from attrs import evolve, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.words import Tag
from goblinhorde.rules.battle.hits import (
    FreeAttack,
    announce,
    disarm,
    landing,
)
from goblinhorde.rules.battle.weapons import discharge, reach
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted
from goblinhorde.rules.profile import profile
from goblinhorde.rules.savage.blows import weapon_blow
from goblinhorde.rules.savage.harm import Damaging, roll_damage
from goblinhorde.rules.savage.rolls import degree_of, make_check
from goblinhorde.rules.savage.strikes import STYLES, Mark, Strike, plan_strike
from goblinhorde.rules.table import Sequel, Table, Task


@frozen
class FreeAttacking(FreeAttack):
    tag = "free-attacking"

    def swing(self, table: Table, attacker: Figure, target: Figure, weapon: Gear) -> None:
        strike = plan_strike(table.game, attacker, target, weapon, free=True)
        table.then(Striking(strike, self.why))


@frozen
class Striking(Task):
    tag = "striking"
    strike: Strike
    # Why it is a free attack, if it is one.
    why: str = ""

    def run(self, table: Table) -> None:
        strike = self.strike
        attacker, target = table[strike.check.actor], table[strike.check.other]
        if not _still_possible(table.game, attacker, target, strike):
            return
        names = (*filter(None, [self.why]), *(STYLES[style].name for style in strike.styles))
        announce(table, ev.Attacked(attacker.id, target.id, strike.weapon.name, strike.how, names))
        discharge(table, attacker, strike.weapon, strike.check.dice)
        attempt(table, strike.check, Hitting(strike))


def _still_possible(game: Game, attacker: Figure, target: Figure, strike: Strike) -> bool:
    """The first of two attacks may end with the foe knocked away, or the attacker in a heap."""
    weapon = strike.weapon
    able = attacker.standing and not attacker.rattled and target.standing
    if not (able and weapon in profile(game, attacker).weapons):
        return False
    return strike.how != "melee" or game.distance(attacker, target) <= reach(game, attacker, weapon)


@frozen
class Hitting(Sequel):
    tag = "hitting"
    strike: Strike

    def run(self, table: Table, roll: Roll) -> None:
        strike, attacker = self.strike, table[roll.check.actor]
        steps: list[Step] = []
        for mark in strike.marks:
            for result in () if roll.botched else roll.totals:
                if degree := degree_of(result, mark.target):
                    steps += self._landing(table, mark, degree)
        fumbled = any(throw.faces[0] == 1 for throw in roll.throws)
        wayward = strike.how != "melee" or granted(table.game, attacker, "indiscriminate")
        if wayward and fumbled and not roll.degree:
            steps += self._stray(table, attacker, table[roll.check.other])
        self._let_go(table, attacker, roll, fumbled=fumbled)
        table.then(*steps)

    def _landing(self, table: Table, mark: Mark, degree: int) -> list[Step]:
        strike, blow = self.strike, mark.raised if degree > 1 else mark.blow
        if "disarm" in strike.styles:
            return [Disarming(blow)]
        return landing(table, strike.weapon, blow, degree)

    def _stray(self, table: Table, attacker: Figure, target: Figure) -> list[Step]:
        """A shot strays to one beside its target, and a swing to one beside its maker."""
        swung = self.strike.how == "melee"
        near = table.game.beside(attacker.cell if swung else target.cell)
        bystanders = [f for f in near if f.id not in (attacker.id, target.id)]
        if not bystanders or not self.strike.weapon.damage:
            return []
        victim = table.choose(bystanders)
        what = "swing" if swung else "shot"
        table.emit(ev.Remarked(victim.id, f"{attacker.name}'s {what} hits {victim.name} instead."))
        tags: tuple[Tag, ...] = ("melee",) if swung else ("ranged",)
        return [Damaging(weapon_blow(table.game, attacker, victim, self.strike.weapon, tags))]

    def _let_go(self, table: Table, attacker: Figure, roll: Roll, *, fumbled: bool) -> None:
        weapon = self.strike.weapon
        if self.strike.how == "thrown":
            thrown = min(len(roll.throws), attacker.gear.count(weapon.id))
            table.emit(
                *[ev.GearLost(attacker.id, weapon.id, table[roll.check.other].cell)] * thrown
            )
        elif (
            fumbled
            and weapon.id in attacker.gear
            and granted(table.game, attacker, "butterfingers")
        ):
            table.emit(
                ev.Remarked(
                    attacker.id, f"The {weapon.name.lower()} slips from {attacker.name}'s hand."
                ),
                ev.GearLost(attacker.id, weapon.id, attacker.cell),
            )


def grip_check(game: Game, blow: Blow) -> Check:
    return make_check(game, game.figures[blow.victim], "strength", ("resist",))


@frozen
class Disarming(Task):
    tag = "disarming"
    blow: Blow

    def run(self, table: Table) -> None:
        damage = roll_damage(table, self.blow, "Strength")
        attempt(table, evolve(grip_check(table.game, self.blow), target=damage), Gripping())


@frozen
class Gripping(Sequel):
    tag = "gripping"

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree:
            disarm(table, table[roll.check.actor])
