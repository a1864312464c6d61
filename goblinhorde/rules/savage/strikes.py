"""An attack, laid out in full before any die is thrown. The preview and the roll both read this."""

from typing import Literal

from attrs import frozen

from goblinhorde.core.copying import evolve
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, Check, Modifier
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Location, Tag
from goblinhorde.rules.battle.areas import range_bands
from goblinhorde.rules.battle.ground import shove_path
from goblinhorde.rules.battle.hits import hammers
from goblinhorde.rules.battle.weapons import (
    FULL_AUTO,
    MANNER,
    RECOIL,
    Delivery,
    delivery,
    has_the_drop,
)
from goblinhorde.rules.figures.effects import granted, granter
from goblinhorde.rules.figures.profile import weapon_tags
from goblinhorde.rules.savage import aiming
from goblinhorde.rules.savage.blows import to_the_vitals, weapon_blow
from goblinhorde.rules.savage.derived import parry
from goblinhorde.rules.savage.rolls import multi_action


@frozen
class Style:
    """A variation on an attack."""

    name: str
    text: str
    # The modifier to hit, by name, and what it adds to damage.
    to_hit: Modifier = Modifier("", 0)
    damage: Modifier = Modifier("", 0)
    location: Location = "torso"
    dice: int = 1


STYLES = {
    "wild": Style(
        "Wild Attack", "+2 to hit and damage; -2 Parry until your next turn.",
        Modifier("Wild Attack", 2), Modifier("Wild Attack", 2),
    ),
    "limb": Style(
        "at a limb", "-2, against only that limb's armor.", Modifier("called shot", -2),
        location="limb",
    ),
    "head": Style(
        "at the head", "-4 to hit, +4 damage, against only a helmet.",
        Modifier("called shot", -4), Modifier("head shot", 4), "head",
    ),
    "gap": Style(
        "at a gap", "-6, and armor counts for nothing.", Modifier("called shot", -6), location="gap"
    ),
    "disarm": Style(
        "to disarm", "-2. No harm: the foe needs Strength against the damage to stay armed.",
        Modifier("called shot", -2),
    ),
    "frenzy": Style("Frenzy", "Two attack dice, both at -2.", Modifier("frenzy", -2), dice=2),
    "rapid": Style("two shots", "Two attack dice.", dice=2),
    FULL_AUTO: Style("full auto", "As many attack dice as its rate of fire, all at -2.", RECOIL),
    "sweep": Style(
        "Sweep", "One roll at -2 against everyone adjacent, friends too.", Modifier("sweep", -2)
    ),
    "both": Style("both hands", "Two attacks, as two actions. The second is off-hand."),
}  # fmt: skip


@frozen
class Mark:
    """Somebody that a strike can hit: the number to reach, and the blow, plain and raised."""

    target: int
    blow: Blow
    raised: Blow


@frozen(kw_only=True)
class Strike:
    """One roll to hit. The first mark is the one aimed at."""

    check: Check
    weapon: Gear
    how: Delivery
    marks: tuple[Mark, ...]
    styles: tuple[str, ...] = ()


def plan_strike(
    game: Game,
    attacker: Figure,
    target: Figure,
    weapon: Gear,
    styles: tuple[str, ...] = (),
    *,
    off_hand: bool = False,
    free: bool = False,
    also: tuple[Tag, ...] = (),
) -> Strike:
    how, chosen = delivery(game, attacker, target, weapon), [STYLES[style] for style in styles]
    dice, actions = max((style.dice for style in chosen), default=1), 1 + ("both" in styles)
    dice = weapon.rof if FULL_AUTO in styles else dice
    noted: dict[Tag, bool] = {"flurry": dice > 1, "two-weapons": actions > 1, "free-attack": free}
    noted["wild"] = "wild" in styles
    manner = (*MANNER[how], *(tag for tag, applies in noted.items() if applies), *also)
    tags: tuple[Tag, ...] = ("attack", *manner, *weapon_tags(weapon))
    extra = [*(style.to_hit for style in chosen), Modifier("off hand", -2 * off_hand)]
    if how == "melee":
        extra += [] if free else [multi_action(attacker, actions)]
        check = aiming.melee_check(
            game, attacker, target, weapon, tags, extra, ganging_up="sweep" not in styles
        )
    else:
        trait: Literal["shooting", "throwing"] = "shooting" if how == "shot" else "throwing"
        bands = range_bands(game, attacker, weapon)
        check = aiming.shot_check(
            game, attacker, trait, tags, target.cell, bands, extra, actions=actions
        )
    swept = (
        [f for f in game.beside(attacker.cell) if f.id != target.id] if "sweep" in styles else []
    )
    marks = tuple(
        Mark(
            check.target if victim is target else parry(game, victim, attacker),
            _blow(game, attacker, victim, weapon, manner, chosen),
            _blow(game, attacker, victim, weapon, (*manner, "raise"), chosen),
        )
        for victim in (target, *swept)
    )
    return Strike(
        check=check if dice == check.dice else evolve(check, dice=dice),
        weapon=weapon,
        how=how,
        marks=marks,
        styles=styles,
    )


def _blow(
    game: Game,
    attacker: Figure,
    victim: Figure,
    weapon: Gear,
    tags: tuple[Tag, ...],
    styles: list[Style],
) -> Blow:
    extra: list[Modifier] = []
    for style in styles:
        vital = style.location == "head"
        extra += to_the_vitals(game, victim, style.damage) if vital else [style.damage]
    extra.append(Modifier("the Drop", aiming.THE_DROP * has_the_drop(attacker, victim)))
    melee, raised = "melee" in tags, "raise" in tags
    if melee and granted(game, attacker, "opportunist"):
        gang_up = aiming.gang_up_bonus(game, attacker, victim)
        share = gang_up if raised else (gang_up + 1) // 2
        extra.append(Modifier(granter(game, attacker, "opportunist"), share))
    called: list[Location] = [style.location for style in styles if style.location != "torso"]
    blow = weapon_blow(game, attacker, victim, weapon, tags, extra, *called)
    if (
        melee
        and raised
        and hammers(game, attacker)
        and shove_path(game, attacker.cell, victim, 1)[1]
    ):
        return evolve(blow, dice=(*blow.dice, 6))
    return blow
