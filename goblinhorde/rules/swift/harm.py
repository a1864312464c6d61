"""Damage against Resilience: what it is, what it costs in health levels, and its odds."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.odds import sum_at_least
from goblinhorde.core.text import title
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Modifier, total
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.battle.weapons import armor
from goblinhorde.rules.battle.wounds import ChooseDefence, throw_damage
from goblinhorde.rules.engine.parts.harm import HarmOdds
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.figures import effects
from goblinhorde.rules.figures.profile import profile, weapon_tags
from goblinhorde.rules.figures.wards import capped, most_wounds, reception
from goblinhorde.rules.swift.abilities import bare_resilience, rating, rulings
from goblinhorde.rules.swift.traits import Ability

_ORDINARY_HIT, _CRITICAL_DIE = (6, 6), 6
# For computer players: the share of a figure's strength that being Staggered costs it.
STAGGERING = 0.12


def damage_of(content: Content, weapon: Gear) -> Damage | None:
    """Every weapon does 2d6, and a heavy one a little more."""
    if weapon.damage is None:
        return None
    numbers, dice = rulings(content), weapon.damage.dice
    heavy = max(dice, default=0) >= numbers.heavy_die
    plus = numbers.heavy_weapon * heavy - numbers.unarmed * (not dice)
    return Damage(_ORDINARY_HIT, weapon.damage.plus + plus)


def weapon_blow(
    game: Game,
    attacker: Figure,
    victim: Figure,
    weapon: Gear,
    tags: tuple[Tag, ...],
    extra: Sequence[Modifier] = (),
) -> Blow:
    """Gear has been converted already, and a power keeps its own dice. That leaves fists."""
    damage = weapon.damage or Damage()
    damage = (damage.strength and damage_of(game.content, weapon)) or damage
    ability: Ability = "brawn" if "melee" in tags else "guile"
    tags, critical = (*tags, *weapon_tags(weapon)), "raise" in tags
    fangs = "natural" in weapon.qualities and effects.stat(game, attacker, "natural-damage")
    situation = (
        Modifier(title(ability), rating(game, attacker, ability)),
        Modifier(weapon.name, damage.plus + fangs),
        *extra,
    )
    return Blow(
        victim=victim.id, attacker=attacker.id, cause=weapon.name, tags=tags,
        dice=(*damage.dice, *[_CRITICAL_DIE] * critical),
        modifiers=effects.modifiers(game, attacker, ("damage", *tags), victim, situation),
        ap=(critical and weapon.raise_ap) or weapon.ap,
        location="gap" if critical and "seeks-gaps" in weapon.qualities else "torso",
    )  # fmt: skip


def resilience_against(game: Game, blow: Blow) -> int:
    victim, attacker = game.figures[blow.victim], game.figures.get(blow.attacker)
    worn = armor(game, victim, blow.location, attacker, blow.tags)
    if "raise" in blow.tags and any(
        gear.armor and "torso" not in gear.covers for gear in profile(game, victim).active
    ):
        worn += rulings(game.content).helmet
    return bare_resilience(game, victim, attacker, blow.tags) + max(0, worn - blow.ap)


def _staggers(game: Game, victim: Figure) -> bool:
    return not (victim.rattled or effects.granted(game, victim, "hardy"))


def levels_lost(game: Game, blow: Blow, damage: int) -> int | None:
    """None if it does nothing at all, and 0 if it only Staggers."""
    victim, taken = game.figures[blow.victim], reception(game, blow)
    margin = taken.felt(damage) - resilience_against(game, blow)
    if taken.immune or (margin < 0 and not _staggers(game, victim)):
        return None
    if taken.unwounded:
        return None if victim.rattled else 0
    return max(0, 1 + margin // rulings(game.content).damage_per_level)


def harm_odds(game: Game, blow: Blow) -> HarmOdds:
    victim, taken = game.figures[blow.victim], reception(game, blow)
    if taken.immune:
        return HarmOdds(0.0, 0.0)
    resilience, bonus = resilience_against(game, blow), total(blow.modifiers)
    hurts = sum_at_least(blow.dice, taken.to_feel(resilience) - bonus)
    lesser = (1 - hurts) * STAGGERING * _staggers(game, victim)
    if taken.unwounded:
        return HarmOdds(0.0, (lesser + hurts * STAGGERING * (not victim.rattled)) / 2)
    if not (borne := most_wounds(game, victim)):
        return HarmOdds(hurts, hurts + lesser)
    twice = taken.to_feel(resilience + rulings(game.content).damage_per_level)
    worse = sum_at_least(blow.dice, twice - bonus) * (capped(game, blow, 2) - 1)
    left = max(1, borne + 1 - victim.wounds)
    return HarmOdds(hurts, min(1.0, (hurts + worse) / left + lesser / 2))


@frozen
class RollDamage(Task):
    tag = "swift-hurting"
    blow: Blow

    def run(self, resolution: Resolution) -> None:
        blow = self.blow
        if resolution[blow.victim].standing:
            if blow.attacker:
                flush_out(resolution, blow.victim, blow.attacker)
            damage = throw_damage(
                resolution, blow, resilience_against(resolution.game, blow), "Resilience"
            )
            resolution.then(ChooseHarmResponse(blow.victim, blow, damage))


@frozen
class ChooseHarmResponse(ChooseDefence):
    tag = "swift-wincing"

    def wounds(self, game: Game, blow: Blow, damage: int) -> int | None:
        return levels_lost(game, blow, damage)
