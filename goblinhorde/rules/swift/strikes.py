"""An attack, laid out in full before any die is thrown. The preview and the roll both read this."""

from collections.abc import Iterator, Sequence
from typing import Final

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import MOUNTED, PRONE, Figure
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Blow, Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.areas import range_bands
from goblinhorde.rules.battle.counterattacks import counterattack
from goblinhorde.rules.battle.hits import announce, landing
from goblinhorde.rules.battle.sight import cover, gloom, gloom_for
from goblinhorde.rules.battle.weapons import (
    MANNER,
    RECOIL,
    Delivery,
    delivery,
    discharge,
    has_the_drop,
    helpers,
)
from goblinhorde.rules.engine.parts.harm import HarmOdds
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted, granter, stat
from goblinhorde.rules.figures.profile import weapon_tags
from goblinhorde.rules.figures.stakes import done_to, harm_chance
from goblinhorde.rules.swift.abilities import rulings
from goblinhorde.rules.swift.checks import make_check
from goblinhorde.rules.swift.dice import odds
from goblinhorde.rules.swift.harm import harm_odds, weapon_blow

ALL_OUT: Final = "all-out"
ALL_OUT_BONUS = Modifier("All-Out Attack", 2)


@frozen(kw_only=True)
class Strike(AfterRoll):
    """As a sequel, it follows the roll to hit."""

    tag = "swift-strike"
    check: Check
    weapon: Gear
    how: Delivery
    blow: Blow
    critical: Blow

    def harm(self, game: Game) -> HarmOdds:
        chances, plain, great = (
            odds(self.check),
            harm_odds(game, self.blow),
            harm_odds(game, self.critical),
        )
        ordinary = chances.success - chances.great
        return HarmOdds(
            ordinary * plain.wound + chances.great * great.wound,
            ordinary * plain.impact + chances.great * great.impact,
        )

    def run(self, resolution: Resolution, roll: Roll) -> None:
        attacker, target = resolution[self.blow.attacker], resolution[self.blow.victim]
        if self.how == "thrown" and self.weapon.id in attacker.gear and attacker.cell != NOWHERE:
            resolution.emit(ev.GearLost(attacker.id, self.weapon.id, target.cell))
        if not roll.degree:
            if self.how == "melee":
                resolution.then(*counterattack(resolution, target.id, attacker.id))
            return
        blow = self.critical if roll.degree > 1 else self.blow
        if attacker.cell == NOWHERE:
            resolution.then(rules_of(resolution.game).harm.deal(blow))
        else:
            resolution.then(*landing(resolution, self.weapon, blow, roll.degree))

    def launch(self, resolution: Resolution, *styles: str) -> None:
        attacker, weapon = resolution[self.blow.attacker], self.weapon
        announce(
            resolution, ev.Attacked(attacker.id, self.blow.victim, weapon.name, self.how, styles)
        )
        discharge(resolution, attacker, weapon, weapon.rof if "flurry" in self.check.tags else 1)
        attempt(resolution, self.check, self)

    def stakes(self, game: Game, check: Check) -> Stakes:
        blows = (self.blow, self.critical) if self.weapon.damage else ()
        hits = [f"a hit: {harm_chance(game, blow)}" for blow in blows] or ["a hit"]
        return Stakes(done_to(game, self.weapon.name, self.blow.victim), ("a miss", *hits))


def plan_strike(
    game: Game,
    attacker: Figure,
    target: Figure,
    weapon: Gear,
    how: Delivery,
    tags: tuple[Tag, ...] = (),
    situation: Sequence[Modifier] = (),
    *,
    pool: int = 0,
) -> Strike:
    manner = (*MANNER[how], *tags)
    both = [ALL_OUT_BONUS] * (ALL_OUT in tags) + [the_drop(game, attacker, target)]
    guard = stat(game, target, "parry", attacker) if how == "melee" else 0
    check = make_check(
        game, attacker, "throwing" if how == "thrown" else weapon.skill,
        ("attack", *manner, *weapon_tags(weapon)), target,
        (Modifier("their Guard", -guard), *situation, *both), pool=pool,
    )  # fmt: skip
    return Strike(
        check=check,
        weapon=weapon,
        how=how,
        blow=weapon_blow(game, attacker, target, weapon, manner, both),
        critical=weapon_blow(game, attacker, target, weapon, (*manner, "raise"), both),
    )


def the_drop(game: Game, attacker: Figure, target: Figure) -> Modifier:
    return Modifier("the Drop", rulings(game.content).the_drop * has_the_drop(attacker, target))


def strike_on_map(
    game: Game, attacker: Figure, target: Figure, weapon: Gear, tags: tuple[Tag, ...], pool: int
) -> Strike:
    how = delivery(game, attacker, target, weapon)
    if how == "melee":
        numbers = rulings(game.content)
        situation = [
            Modifier("gang up", min(numbers.most_gang_up, helpers(game, attacker, target))),
            Modifier("prone", numbers.prone * (target.has(PRONE) - attacker.has(PRONE))),
            *_lighting(game, attacker, target),
        ]
    else:
        situation = from_afar(
            game, attacker, target.cell, range_bands(game, attacker, weapon), target
        )
        situation += [RECOIL] * ("flurry" in tags)
    return plan_strike(game, attacker, target, weapon, how, tags, situation, pool=pool)


def from_afar(
    game: Game, attacker: Figure, cell: Cell, bands: Sequence[int], target: Figure | None
) -> list[Modifier]:
    distance = game.grid.distance(attacker.cell, cell)
    far = Modifier("range", -sum(distance > limit for limit in bands[:2]))
    jolted = Modifier("unstable platform", -attacker.has(MOUNTED))
    if target is None:
        return [far, jolted, Modifier("darkness", -(gloom_for(game, attacker, cell) // 2))]
    covered = Modifier(
        "cover", rules_of(game).checks.cover_penalty(cover(game, attacker.cell, cell))
    )
    return [far, jolted, covered, *_lighting(game, attacker, target)]


def _lighting(game: Game, attacker: Figure, target: Figure) -> Iterator[Modifier]:
    yield Modifier("darkness", -(gloom(game, target.cell) // 2))
    if granted(game, attacker, "gloom-stalker"):
        feat = granter(game, attacker, "gloom-stalker")
        yield Modifier(feat, gloom_for(game, target, attacker.cell))
