"""An attack as it is rolled: hits, misses that hit somebody else, and what rides on a hit."""

from attrs import evolve, frozen

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Blow, Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.words import Tag
from goblinhorde.rules.battle import ground
from goblinhorde.rules.battle.afflictions import Afflicting
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.battle.targets import engage, spares
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted
from goblinhorde.rules.powers.workings import Reacting
from goblinhorde.rules.profile import profile
from goblinhorde.rules.savage.blows import weapon_blow
from goblinhorde.rules.savage.harm import Damaging, roll_damage
from goblinhorde.rules.savage.rolls import degree_of, make_check
from goblinhorde.rules.savage.stances import discharge
from goblinhorde.rules.savage.strikes import (
    HAMMERED,
    STYLES,
    Mark,
    Strike,
    hammers,
    plan_strike,
    reach,
)
from goblinhorde.rules.table import Sequel, Table, Task


@frozen
class FreeAttacking(Task):
    tag = "free-attacking"
    attacker: FigureId
    target: FigureId
    why: str

    def run(self, table: Table) -> None:
        game, attacker, target = table.game, table[self.attacker], table[self.target]
        able = attacker.fighting and target.standing and not attacker.rattled
        if able and game.distance(attacker, target) <= 1 and not spares(game, attacker, target):
            weapon = profile(game, attacker).in_hand
            table.then(Striking(plan_strike(game, attacker, target, weapon, free=True), self.why))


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
        make_noise(table, attacker.id)
        table.emit(ev.Attacked(attacker.id, target.id, strike.weapon.name, strike.how, names))
        engage(table, target.id)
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
                    steps += self._landing(table, attacker, mark, degree)
        fumbled = any(throw.faces[0] == 1 for throw in roll.throws)
        wayward = strike.how != "melee" or granted(table.game, attacker, "indiscriminate")
        if wayward and fumbled and not roll.degree:
            steps += self._stray(table, attacker, table[roll.check.other])
        self._let_go(table, attacker, roll, fumbled=fumbled)
        table.then(*steps)

    def _landing(self, table: Table, attacker: Figure, mark: Mark, degree: int) -> list[Step]:
        strike, blow = self.strike, mark.raised if degree > 1 else mark.blow
        if "disarm" in strike.styles:
            return [Disarming(blow)]
        steps: list[Step] = [Damaging(blow)] if strike.weapon.damage else []
        if strike.weapon.inflicts:
            steps.append(Afflicting(blow.victim, attacker.id, strike.weapon.inflicts, degree > 1))
        if "acid" in strike.weapon.qualities and degree > 1:
            steps.append(Corroding(blow.victim))
        if strike.how == "melee":
            steps.append(Reacting(blow.victim, "struck", attacker.id))
            if degree > 1 and hammers(table.game, table[attacker.id]):
                table.emit(ev.Spent(attacker.id, HAMMERED, this_round=True))
                steps.append(KnockingBack(attacker.id, blow.victim, degree - 1))
        return steps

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
        game, figure = table.game, table[roll.check.actor]
        weapon = profile(game, figure).in_hand
        if not roll.degree and weapon.id in figure.gear:
            around = [
                cell for cell in game.grid.burst(figure.cell, 2) if game.board.terrain[cell].cost
            ]
            in_view = [cell for cell in around if game.board.clear(figure.cell, cell)]
            table.emit(
                ev.Remarked(figure.id, f"{figure.name}'s {weapon.name.lower()} spins away."),
                ev.GearLost(figure.id, weapon.id, table.choose(in_view)),
            )


@frozen
class KnockingBack(Task):
    tag = "knocking-back"
    attacker: FigureId
    victim: FigureId
    squares: int

    def run(self, table: Table) -> None:
        victim = table[self.victim]
        if not victim.standing:
            return
        stopped = ground.shove(
            table, table[self.attacker].cell, victim.id, self.squares, self.attacker
        )
        # An obstacle right behind the victim has already added its die to the hit.
        if stopped and stopped < self.squares:
            table.then(Damaging(ground.impact_blow(table.game, victim, 1, self.attacker)))


@frozen
class Corroding(Task):
    """Acid eats a victim's best armor, unless that is a relic."""

    tag = "corroding"
    victim: FigureId

    def run(self, table: Table) -> None:
        victim = table[self.victim]
        worn = [
            g for g in profile(table.game, victim).active if g.armor and "relic" not in g.qualities
        ]
        if victim.standing and worn:
            gear = max(worn, key=lambda one: one.armor)
            table.emit(
                ev.Remarked(victim.id, f"{victim.name}'s {gear.name.lower()} fizzes away."),
                ev.GearLost(victim.id, gear.id, NOWHERE),
            )
