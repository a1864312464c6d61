"""What a figure is made of: what cannot harm it, what harms it less or more, and what it bears."""

from collections.abc import Collection, Iterator
from typing import Literal

from attrs import evolve, frozen

from goblinhorde.model.effects import Rider, Ward
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.circumstances import applies
from goblinhorde.rules.figures.effects import granted, granter, stat
from goblinhorde.rules.figures.profile import Profile, profile, weapon_tags

_AILMENTS = frozenset({"poison", "disease"})
_SOLID = frozenset({"blunt", "cutting", "piercing"})


@frozen
class Reception:
    """How a victim takes one blow."""

    # The abilities that have a say.
    name: str = ""
    immune: bool = False
    # It can be rattled, and no more.
    unwounded: bool = False
    weakness: bool = False
    added: int = 0
    doubled: bool = False
    halved: bool = False

    def felt(self, damage: int) -> int:
        if self.immune:
            return 0
        return max(0, damage + self.added) * (1 + self.doubled) // (1 + self.halved)

    def to_feel(self, damage: int) -> int:
        """The least roll that is felt as this much."""
        return -(-damage * (1 + self.halved) // (1 + self.doubled)) - self.added


_PLAIN = Reception()


def natures(blow: Blow) -> tuple[str, ...]:
    """All that a ward can ask about a blow."""
    return (*blow.tags, "vitals") if blow.location == "head" else blow.tags


def reception(game: Game, blow: Blow) -> Reception:
    victim = game.figures[blow.victim]
    if "fire" in blow.tags and granted(game, victim, "fireproof"):
        return Reception(granter(game, victim, "fireproof"), immune=True)
    if not profile(game, victim).wards:
        return _PLAIN
    taken = _receive(game, victim, game.figures.get(blow.attacker), natures(blow))
    if blow.dice or blow.modifiers:
        return taken
    # A wound that is dealt outright has no damage to be halved or doubled.
    return evolve(taken, added=0, doubled=False, halved=False)


def _receive(
    game: Game, victim: Figure, attacker: Figure | None, tags: Collection[str]
) -> Reception:
    """Alike wards do not add up. A weakness gets past any general one."""
    tags = (*tags, "magic") if "relic" in tags else tags
    # A poisoned fang is still a fang.
    bare = tags if _SOLID.isdisjoint(tags) else {*tags} - _AILMENTS
    met = [
        (source.name, ward)
        for source, ward in profile(game, victim).wards
        if not ward.against or not {*ward.against}.isdisjoint(tags if ward.is_weakness else bare)
        if applies(game, ward, victim, attacker, tags)
    ]
    weakness = any(ward.is_weakness for _, ward in met)
    met = [(name, ward) for name, ward in met if not (weakness and ward.is_general)]
    takes = {ward.takes: ward.by for _, ward in sorted(met, key=lambda pair: pair[1].by)}
    return Reception(
        ", ".join(dict.fromkeys(name for name, _ in met)),
        immune="none" in takes, unwounded="no-wounds" in takes, weakness=weakness,
        added=takes.get("more", 0) - takes.get("less", 0),
        doubled="double" in takes, halved="half" in takes,
    )  # fmt: skip


def proof_against(game: Game, victim: Figure, tags: Collection[str]) -> bool:
    """Whether an affliction, a power or a jibe can do nothing at all to a figure."""
    if not _AILMENTS.isdisjoint(tags) and granted(game, victim, "lifeless"):
        return True
    return any(
        ward.takes == "none"
        and any(one in tags for one in ward.against)
        and applies(game, ward, victim, None, tags)
        for _, ward in profile(game, victim).wards
    )


def has_weak_spot(game: Game, figure: Figure) -> bool:
    return any(map(_tells_at_the_vitals, (ward for _, ward in profile(game, figure).wards)))


def _tells_at_the_vitals(ward: Ward) -> bool:
    return "vitals" in (ward.against if ward.is_weakness else ward.unless)


def could_wound(
    game: Game, attacker: Figure, victim: Figure, how: Literal["close", "afar", "any"] = "any"
) -> bool:
    """With anything that it has, however unlikely the roll."""
    if not profile(game, victim).wards:
        return True
    means = _means(profile(game, attacker))
    usable = (tags for tags in means if how == "any" or ("melee" in tags) == (how == "close"))
    at_best = (_receive(game, victim, attacker, (*tags, "raise", "vitals")) for tags in usable)
    return any(not (taken.immune or taken.unwounded) for taken in at_best)


def _means(known: Profile) -> Iterator[tuple[str, ...]]:
    """What each of its ways of doing damage is like."""
    riders = list(known.riders)
    for weapon in known.weapons:
        riders += (one for one in weapon.effects if isinstance(one, Rider))
        if weapon.damage:
            made_of = weapon_tags(weapon)
            yield (*made_of, "area" if weapon.burst else "melee" if weapon.is_melee else "ranged")
            if weapon.is_melee and weapon.range:
                yield (*made_of, "ranged")
    for power in known.powers:
        if any(form.damage for form in power.forms):
            yield (*power.qualities, "ranged" if power.target == "foe" else "area")
    yield from ((*one.qualities, "melee") for one in riders if one.damage)


def most_wounds(game: Game, figure: Figure) -> int:
    """How many it can have and still be standing."""
    usual = rules_of(game).harm.wounds_borne if figure.wild_card else 0
    if "wounds" not in profile(game, figure).adjusts:
        return usual
    return max(0, usual + stat(game, figure, "wounds"))


def capped(game: Game, blow: Blow, wounds: int) -> int:
    """The unstoppable take one wound at a time, unless it is from a weakness."""
    if wounds < 2 or not granted(game, game.figures[blow.victim], "unstoppable"):
        return wounds
    attacker = game.figures.get(blow.attacker)
    inspired = attacker and rules_of(game).harm.stops_the_unstoppable(attacker)
    return wounds if inspired or reception(game, blow).weakness else 1


def vitals_lacking(game: Game, figure: Figure) -> str:
    """The name of whatever leaves it with no vital spots, if anything does."""
    lacks: tuple[Behaviour, ...] = ("lifeless", "no-vitals")
    return next((granter(game, figure, one) for one in lacks if granted(game, figure, one)), "")


def regenerating(game: Game, figure: Figure) -> bool:
    return bool(granted(game, figure, "regenerates") or granted(game, figure, "regrows"))


def wounds_last(game: Game, blow: Blow) -> bool:
    """Whether its victim regenerates, but not from this."""
    victim, attacker = game.figures[blow.victim], game.figures.get(blow.attacker)
    if granted(game, victim, "regrows"):
        mends = granted(game, victim, "regrows", attacker, natures(blow))
        return not mends or reception(game, blow).weakness
    return "fire" in blow.tags and bool(granted(game, victim, "regenerates"))
