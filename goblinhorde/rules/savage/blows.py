"""Damage before it is rolled: its dice and modifiers, what it must beat, and its odds."""

from collections.abc import Sequence

from goblinhorde.core.dice import Damage, Die
from goblinhorde.core.odds import sum_at_least
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Modifier, total
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Location, Tag
from goblinhorde.rules.battle.weapons import armor
from goblinhorde.rules.engine.parts.harm import HarmOdds
from goblinhorde.rules.figures import effects
from goblinhorde.rules.figures.profile import profile, weapon_tags
from goblinhorde.rules.figures.wards import capped, most_wounds, reception, vitals_lacking
from goblinhorde.rules.savage.derived import bare_toughness
from goblinhorde.rules.savage.dice import RAISE
from goblinhorde.rules.savage.more_dice import with_more_dice

# The chances that a blow Shakes, wounds and wounds twice; and that it wounds one who is Shaken.
Margins = tuple[float, float, float, float]

WOUNDS_BORNE = 3
_BONUS_DIE = 6
_PLACES: tuple[Location, ...] = ("torso", "limb", "head")
# For computer players: the share of a figure's strength that being Shaken costs it.
_SHAKEN_WORTH = 0.3


def weapon_blow(
    game: Game,
    attacker: Figure,
    victim: Figure,
    weapon: Gear,
    tags: tuple[Tag, ...],
    extra: Sequence[Modifier] = (),
    location: Location = "torso",
) -> Blow:
    damage, known = weapon.damage or Damage(), profile(game, attacker)
    tags = (*tags, *weapon_tags(weapon))
    dice, situation = list(damage.dice), [Modifier(weapon.name, damage.plus), *extra]
    if "natural" in weapon.qualities and (steps := effects.stat(game, attacker, "natural-damage")):
        dice = [Die(min(sides, 12)).shifted(steps).sides for sides in dice]
    if damage.strength:
        strength = known.die("strength")
        capped = "natural" not in weapon.qualities
        dice = [strength.sides, *(min(s, strength.sides) if capped else s for s in dice)]
        situation.append(Modifier("Strength", strength.plus))
    ap = weapon.ap
    if "raise" in tags:
        deft = effects.granted(game, attacker, "finesse", tags=tags)
        bonus_die = effects.granted(game, attacker, "raise-die", victim, tags) or _BONUS_DIE
        dice.append(max(known.die("agility").sides, bonus_die) if deft else max(2, bonus_die))
        ap = weapon.raise_ap or ap
        if "seeks-gaps" in weapon.qualities and location == "torso":
            location = min(_PLACES, key=lambda place: armor(game, victim, place))
    blow = Blow(
        victim=victim.id, attacker=attacker.id, cause=weapon.name, dice=tuple(dice), ap=ap,
        modifiers=effects.modifiers(game, attacker, ("damage", *tags), victim, situation),
        location=location, tags=tags,
    )  # fmt: skip
    return with_more_dice(game, attacker, victim, blow)


def to_the_vitals(game: Game, victim: Figure, bonus: Modifier) -> list[Modifier]:
    """A called shot's extra damage, and what cancels it in a victim who has no vitals."""
    lack = vitals_lacking(game, victim)
    return [bonus, Modifier(lack, -bonus.value)] if lack else [bonus]


def toughness_against(game: Game, blow: Blow) -> int:
    """Armor piercing takes away armor, and nothing more."""
    victim, attacker = game.figures[blow.victim], game.figures.get(blow.attacker)
    worn = armor(game, victim, blow.location, attacker, blow.tags)
    return bare_toughness(game, victim, attacker, blow.tags) + max(0, worn - blow.ap)


def wounds_from(game: Game, blow: Blow, damage: int) -> int | None:
    """None if it does nothing at all, and 0 if it only Shakes."""
    victim, taken = game.figures[blow.victim], reception(game, blow)
    margin = taken.felt(damage) - toughness_against(game, blow)
    if margin < 0:
        return None
    if taken.unwounded:
        return 0
    shaken_again = victim.rattled and not effects.granted(game, victim, "hardy")
    return max(margin // RAISE, int(shaken_again))


def margin_chances(game: Game, blow: Blow) -> Margins:
    taken = reception(game, blow)
    if taken.immune:
        return 0.0, 0.0, 0.0, 0.0
    toughness, bonus = toughness_against(game, blow), total(blow.modifiers)
    shakes, wounds, worse = (
        sum_at_least(blow.dice, taken.to_feel(toughness + RAISE * n) - bonus) for n in range(3)
    )
    if taken.unwounded:
        return shakes, 0.0, 0.0, 0.0
    hardy = effects.granted(game, game.figures[blow.victim], "hardy")
    return shakes, wounds, worse * (capped(game, blow, 2) - 1), wounds if hardy else shakes


def harm_from(game: Game, victim: Figure, hits: Sequence[Margins]) -> HarmOdds:
    """What several hits in a row come to, before any Soak, given each one's margin chances."""
    steady, shaken = (0.0, 1.0) if victim.rattled else (1.0, 0.0)
    more_wounds = 0.0
    for shakes, wounds, worse, again in hits:
        shaken = shaken * (1 - again) + steady * (shakes - wounds)
        steady *= 1 - shakes
        more_wounds += worse
    wound = 1 - steady - shaken
    newly_shaken = 0.0 if victim.rattled else shaken
    if not (borne := most_wounds(game, victim)):
        return HarmOdds(wound, wound + _SHAKEN_WORTH * newly_shaken)
    each = 1 / max(1, borne + 1 - victim.wounds)
    return HarmOdds(
        wound, min(1.0, (wound + more_wounds) * each + _SHAKEN_WORTH / 2 * (wound + newly_shaken))
    )
