"""Special abilities: natural weapons, Armor, Size, Fear, and others known by their usual names."""

import re
from collections.abc import Callable

from attrs import evolve

from goblinhorde.importing import staples
from goblinhorde.importing.ability_lists import Printed, abilities_in
from goblinhorde.importing.asides import lore
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.features import POWER_POINTS, read_powers, take_listed_as_ability
from goblinhorde.importing.gear import known_gear, own_up_to_acid, read_gear
from goblinhorde.importing.gear_figures import Figures, figures_in, wielded
from goblinhorde.importing.kinds import bare_kind, described_kind
from goblinhorde.importing.movement_names import MOVEMENT_NAMES
from goblinhorde.importing.near_misses import own_up_to_details
from goblinhorde.importing.numbers import AS_PRINTED
from goblinhorde.importing.sentences import LIMBS, damage_dealt
from goblinhorde.importing.spelling import key, names_of
from goblinhorde.importing.staples.bonuses import read_bonus
from goblinhorde.importing.staples.reactions import is_a_last_blow
from goblinhorde.importing.staples.riders import comes_last, in_words
from goblinhorde.importing.staples.wards import is_weakness
from goblinhorde.importing.usual_abilities import (
    GO_FOR_THE_THROAT,
    NATURES,
    SCALES,
    USUAL,
)
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.importing.weapon_extras import extras_in
from goblinhorde.importing.wording import nearest, own_up_to, unread
from goblinhorde.importing.wounds import read_wounds
from goblinhorde.model.effects import NaturalWeapon
from goblinhorde.model.vocabulary import Quality
from goblinhorde.narration.compendium.effects import describe_effects

_AN_AREA = re.compile(r"(?i)\b(?:cone|template|burst|radius|[sml]bt|(?:per|each|every) round)\b")
_WEAPONS = re.compile(rf"(?i)\b(?:{LIMBS}|chill|lash)")
_STRENGTH_AND_MORE = re.compile(rf"(?i)\b(?=str(?:ength)? ?\+){DAMAGE}")
_CORRODES = re.compile(r"(?i)\b(?:corrod|dissolv|ruin|eats? (?:through|away))")
_NEVER_DROPPED = re.compile(r"(?i)(?:\w+ ){0,2}(?:cannot|can't) be (?:disarmed|dropped)")
_CARRIED = re.compile(
    r"(?i)([^()]{0,80}\b(?:carr(?:y|ies)|wields?)\b[^()]{0,200})\(([^()]{1,100})\)"
)
_CASTING = ("magic", "spellcasting", "spellcaster", "miracles", "psionics")
_SPELLS_FOLLOW = re.compile(r"(?i)[^:]{0,200}\b(?:spells|powers|miracles): ")
_MOST = 50


def read_abilities(draft: Draft, text: str) -> None:
    printed = _each_once([_unmarked(draft, one) for one in abilities_in(draft.known, text)])
    listed = printed.copy()
    draft.seeks_gaps |= any(USUAL.exact(one.name) == GO_FOR_THE_THROAT for one in listed)
    # Some can be judged only once the rest are known.
    listed.sort(key=lambda one: USUAL.exact(one.name) in (*SCALES, GO_FOR_THE_THROAT))
    listed.sort(key=lambda one: comes_last(one) or is_a_last_blow(one))
    draft.wordings |= {one.name.lower(): one.text for one in listed}
    listed.sort(key=is_weakness)
    places = {one: place for place, one in enumerate(printed)}
    given = dict.fromkeys(draft.sheet.abilities, -1)
    for one in listed:
        _read_ability(draft, one)
        given = dict.fromkeys(draft.sheet.abilities, places[one]) | given
    # In whatever order they were read, the sheet has them as they were printed.
    abilities = sorted(draft.sheet.abilities, key=given.__getitem__)
    draft.sheet = evolve(draft.sheet, abilities=tuple(abilities))


def _unmarked(draft: Draft, ability: Printed) -> Printed:
    """An `Undead Wild Card` is Undead, and a Wild Card."""
    if not (marked := re.fullmatch(r"(?i)(?:(.*) )?wild ?card", ability.name)):
        return ability
    draft.sheet = evolve(draft.sheet, wild_card=True)
    return evolve(ability, name=marked[1]) if USUAL.exact(marked[1] or "") else ability


def _read_ability(draft: Draft, one: Printed) -> None:
    had = len(draft.sheet.abilities)
    if one.name and any(take(draft, one) for take in _READERS):
        own_up_to_details(draft, one, draft.sheet.abilities[had:])
    else:
        # A sentence that names nothing and states no rule is only chatter.
        is_rule = not _called(one).startswith("'") or unread(one.typed)
        keep = draft.keep if is_rule else draft.set_aside
        keep(one.typed, f"{_called(one)} has no rules effect")


def _each_once(listed: list[Printed]) -> list[Printed]:
    """One that is named twice, as in a summary and again in full, must not count twice."""
    told = {key(one.name) for one in listed if one.text}
    bare = {one for one in listed if one.typed.rstrip(".") == one.name and key(one.name) in told}
    return [one for one in dict.fromkeys(listed) if one not in bare]


def _called(ability: Printed) -> str:
    if not (ability.name and (ability.text or ability.name.istitle())):
        return quoted(ability.typed)
    return ability.name + f" ({ability.detail})" * (0 < len(ability.detail) < _MOST)


def _as_we_print_it(draft: Draft, ability: Printed) -> bool:
    """Another book's Camouflage is not ours, so the words must agree as well as the name."""
    id = names_of(draft.known, "abilities").exact(ability.name)
    if id is None or ability.amount is not None or ability.detail:
        # That one is made afresh from the numbers.
        return ability.name == AS_PRINTED
    known = draft.known.abilities[id]
    ours = [describe_effects(draft.known, known.effects), known.text]
    # The name alone means what it does in the books: their undead are not all fearless.
    ours += [""] * (known.name not in NATURES)
    if agrees := key(ability.text) in map(key, ours):
        draft.give(id)
        if not (ability.text or USUAL.exact(ability.name)):
            draft.warn(f"{ability.name} has no words, and is read as the game's own: {ours[1]}")
    return agrees


def _several_attacks(draft: Draft, ability: Printed) -> bool:
    """`Natural Weapons: Bite (Str+d4), Tail (Str+d6)`"""
    if key(ability.name) not in ("naturalweapons", "naturalattacks") or ability.detail:
        return False
    inner = list(abilities_in(draft.known, ability.text))
    if armed := bool(inner) and all(one.name and _attack_in(one).gear.damage for one in inner):
        read_abilities(draft, ability.text)
    return armed


def _list_of_spells(draft: Draft, ability: Printed) -> bool:
    """`Magic: It has 20 Power Points, and knows these spells: bolt, fear.`"""
    if key(ability.name) not in _CASTING or not (lead := _SPELLS_FOLLOW.match(ability.text)):
        return False
    if points := POWER_POINTS.search(ability.text):
        draft.power_points = int(points[1] or points[2])
    spells, _, rest = ability.text[lead.end() :].partition(". ")
    read_powers(draft, spells)
    draft.note(ability.typed)
    left = unread(f"{lead[0]}. {rest}", POWER_POINTS)
    own_up_to(draft, ability, "the powers that it lists", left)
    return True


def _unlabelled_gear(draft: Draft, ability: Printed) -> bool:
    """A sword is gear even with no label over it, and can be dropped as a claw cannot."""
    if told := _CARRIED.fullmatch(ability.text):
        figures = figures_in(ability.name, told[2])
        if figures.gear.damage and not figures.unread:
            read_gear(draft, f"{ability.name} ({told[2]})")
            draft.note(ability.typed)
            own_up_to(draft, ability, f"a weapon ({told[2]})", unread(told[1]))
            return True
    known = known_gear(draft, ability.name)
    if is_gear := bool(known and "natural" not in known.qualities):
        read_gear(draft, ability.typed)
    return is_gear


def _attack_in(ability: Printed) -> Figures:
    """Dice alone make no weapon: `Running Die: d8` and `Drain: Strength roll` are none."""
    text = ability.text
    # The game's own way of printing one that was imported.
    if text.startswith("Natural weapon:"):
        inside, _, after = text.partition("(")[2].partition(")")
        return figures_in(ability.name, inside + after)
    # `Str+d6 and the victim is held`
    text = re.sub(
        rf"(?i)^({DAMAGE})(?: damage)? (?=(?:and|plus|with|or|to|if)\b|\()", r"\1, ", text
    )
    text = f"{ability.detail}, {text}".lstrip(", ")
    figures = figures_in(ability.name, text)
    gear, is_a_weapon = figures.gear, _WEAPONS.search(ability.name)
    if is_a_weapon and not gear.damage and (inner := _STRENGTH_AND_MORE.search(text)):
        return evolve(figures, gear=figures_in(ability.name, inner[0]).gear)
    if not gear.damage and (is_a_weapon or "touch attack" in text) and (dice := damage_dealt(text)):
        rest = (part for part in figures.unread if dice not in part and unread(part))
        return Figures(figures_in(ability.name, dice).gear, list(rest))
    leads = not (figures.unread and text.startswith(figures.unread[0]))
    plainly = gear.damage and (gear.damage.strength or gear.range or "damage" in text.lower())
    return figures if is_a_weapon or (leads and plainly) else figures_in(ability.name, "")


def _natural_weapon(draft: Draft, ability: Printed) -> bool:
    ours = ability.text.startswith("Natural weapon:")
    if _AN_AREA.search(ability.typed.partition(". ")[0]) and not ours:
        return False
    figures = _attack_in(ability)
    if not figures.gear.damage:
        known = draft.known.gear.get(names_of(draft.known, "gear").exact(ability.name) or "")
        if ability.text or not known or "natural" not in known.qualities:
            return False
        draft.warn(f"{ability.name} has no figures, and is read as {known.damage}")
        draft.make_ability(ability.name, [NaturalWeapon(known.id)])
        return True
    figures.unread = [part for part in figures.unread if not _NEVER_DROPPED.fullmatch(part)]
    qualities: tuple[Quality, ...] = ("natural", "seeks-gaps") if draft.seeks_gaps else ("natural",)
    gear = wielded(figures.gear)
    gear = evolve(gear, qualities=(*qualities, *gear.qualities))
    extras = extras_in(draft, ability, gear, figures.unread)
    effects = [NaturalWeapon(draft.make_gear(extras.weapon)), *extras.effects]
    draft.make_ability(ability.name, effects)
    corrodes = _CORRODES.search(ability.text)
    if not (ours or (corrodes and not extras.any_in)):
        own_up_to_acid(draft, gear)
    if extras.any_in or extras.weapon != gear:
        extras.words.own_up(draft, ability, in_words(draft, effects), *extras.labels)
    elif "acid" in gear.qualities and corrodes:
        played = f"{in_words(draft, effects)} On a raise, acid destroys the best armor"
        nearest(draft, ability.name, played, unread(ability.text))
        draft.note(ability.typed)
    elif figures.unread:
        left = quoted(", ".join(figures.unread))
        draft.keep(
            ability.typed, f"in {ability.name}, {left} has no rules effect", part_of=ability.name
        )
    return True


def _usual(draft: Draft, ability: Printed) -> bool:
    qualified = USUAL.exact(f"{ability.name} {ability.detail or ability.text}")
    name = qualified or USUAL.near(ability.name)
    if name is None or not _take_usual(draft, name, ability):
        return False
    if not (qualified or USUAL.exact(ability.name)):
        draft.warn(f"{quoted(ability.name)} is read as {name}")
    if ability.words:
        draft.note(ability.typed)
    return True


def _take_usual(draft: Draft, name: str, ability: Printed) -> bool:
    amount = ability.amount
    if abs(amount or 0) > _MOST:
        return False
    if name == GO_FOR_THE_THROAT:
        return any("seeks-gaps" in weapon.qualities for weapon in draft.gear.values())
    if name == "Wild Card":
        draft.sheet = evolve(draft.sheet, wild_card=True)
        return True
    misspelt = name in MOVEMENT_NAMES and not USUAL.exact(ability.name)
    return misspelt and any(take(draft, evolve(ability, name=name)) for take in staples.READERS)


_READERS: tuple[Callable[[Draft, Printed], bool], ...] = (
    bare_kind, read_wounds, _list_of_spells,
    _as_we_print_it, _several_attacks, _unlabelled_gear, *staples.READERS, _natural_weapon,
    _usual, take_listed_as_ability, read_bonus, described_kind, lore, *staples.LAST_RESORTS,
)  # fmt: skip
