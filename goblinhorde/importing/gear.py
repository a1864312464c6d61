"""Weapons, armor and shields. Printed figures come before those of the game's own gear."""

import re

from attrs import evolve

from goblinhorde.importing.asides import is_everyday
from goblinhorde.importing.damage_kinds import damage_kinds_in
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.gear_figures import figures_in, wielded
from goblinhorde.importing.lists import Item, flat, items
from goblinhorde.importing.sentences import refers_back, thing_in
from goblinhorde.importing.spelling import key, names_of
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.importing.wording import PAGE, covers_a_part, nearest, restating, unread
from goblinhorde.model.effects import Adjust, Rider
from goblinhorde.model.entries import Gear
from goblinhorde.narration.compendium.effects import describe_gear

_OTHER_NAMES = {
    "dagger": "human-dagger", "knife": "shiv", "club": "cudgel", "sword": "human-sword",
    "longsword": "human-sword", "handaxe": "hatchet", "axe": "hatchet", "battleaxe": "barbed-axe",
    "greataxe": "war-axe", "quarterstaff": "staff", "leather": "leather-armor",
    "chainmail": "chain-armor", "chainhauberk": "chain-armor", "platemail": "plate-armor",
    "platecorselet": "plate-armor", "helm": "helmet",
}  # fmt: skip
_UNBRACKETED = re.compile(rf"(?i) (?={DAMAGE}|\+\d)")
_WHEREABOUTS = re.compile(
    r"(?:not|hidden|kept|worn|slung|left|[a-z]+ed) (?:in|on|at|under) |(?:in|on|under) (?:the|an?) "
)
_STOWED = re.compile(r" (?:in|on|under) (?:an?|his|her|its|their|the) [a-z]+$")
_ELSEWHERE = re.compile(r"(?i)\bnot (?:on|in) (?:his|her|its|their) (?:person|hands?)\b")
# As a weapon, it would make its owner armed.
_BARE_HANDS = re.compile(r"(?i)unarmed(?: attacks?| strikes?)?[ :(]{1,3}str(?:ength)?\)?\.?")
_A_LABEL = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+)?")
_MOST_CARRIED = 12
_A_DESCRIPTION = 4


def _carried(draft: Draft, text: str) -> list[Item]:
    """Figures may come a clause later than their gear: `clubs, which do Str+d4 damage`."""
    carried: list[Item] = []
    for one in items(PAGE.sub("", text), lambda name: known_gear(draft, name)):
        name, *figures = _UNBRACKETED.split(one.name, maxsplit=1)
        detail = ", ".join(filter(None, (*figures, one.detail)))
        only_figures = not (
            one.detail or figures_in("", one.typed).unread or known_gear(draft, name)
        )
        more = refers_back(name) or _WHEREABOUTS.match(name)
        if carried and (only_figures or (detail and more)):
            last = carried.pop()
            detail = ", ".join(filter(None, (last.detail, one.typed if only_figures else detail)))
            carried.append(evolve(last, typed=f"{last.typed}, {one.typed}", detail=detail))
        elif carried and (_is_whereabouts(one) or (refers_back(name) and not carried[-1].detail)):
            carried[-1] = evolve(carried[-1], typed=f"{carried[-1].typed}, {one.typed}")
        else:
            carried.append(evolve(one, name=name, detail=detail))
    return [
        evolve(one, name=_STOWED.sub("", thing_in(one.name))) if one.detail else one
        for one in carried
    ]


def _is_whereabouts(one: Item) -> bool:
    """`hidden in a boot` is more about the last thing."""
    return bool(_WHEREABOUTS.match(one.typed)) and not (one.detail or unread(one.typed))


def read_gear(draft: Draft, text: str) -> None:
    for one in _carried(draft, text):
        if _BARE_HANDS.fullmatch(one.typed):
            draft.note(one.typed)
            continue
        if not (id := _gear_for(draft, one)):
            if is_everyday(one):
                draft.note(f"Gear: {one.typed}")
            else:
                why = f"the gear {quoted(one.typed)} has no rules effect"
                draft.keep(f"Gear: {one.typed}", why)
            continue
        if one.count > _MOST_CARRIED:
            draft.keep(
                one.typed, f"it carries {_MOST_CARRIED} of {quoted(one.typed)}", part_of=one.name
            )
        if away := _ELSEWHERE.search(one.typed):
            nearest(draft, one.name, "carried, and ready to use", [away[0]])
        if re.search(r"[^su]s$", one.name):
            draft.plurals.add(id)
        carried = (id,) * min(one.count, _MOST_CARRIED)
        draft.sheet = evolve(draft.sheet, gear=draft.sheet.gear + carried)


def known_gear(draft: Draft, name: str) -> Gear | None:
    names = names_of(draft.known, "gear")
    singular = re.sub("(?i)s$", "", re.sub("(?i)knives$", "knife", name))
    id = names.exact(name) or names.exact(singular) or _OTHER_NAMES.get(key(singular))
    return draft.known.gear.get(id or "")


def _gear_for(draft: Draft, one: Item) -> str | None:
    known = known_gear(draft, one.name)
    if not one.detail:
        if known and not key(one.name).startswith(key(known.name)):
            draft.warn(f"{quoted(one.name)} has no figures, and is read as {known.name}")
        return known.id if known else draft.find("gear", one.name)
    if known and not key(one.name).startswith(key(known.name)):
        known = None
    if known and one.detail == flat(describe_gear(draft.known, known)):
        return known.id
    figures = figures_in(one.name, one.detail)
    gear = figures.gear
    if known and _agrees(gear, known):
        id = known.id
    elif one.name and (gear.damage or gear.armor or gear.effects):
        if gear.damage and not (gear.range or gear.damage.strength):
            draft.alter(one.name, f"{quoted(one.name)} has no range, so it is used hand to hand")
        id = draft.make_gear(wielded(gear))
        own_up_to_acid(draft, draft.piece(id))
    else:
        return None
    # A calibre is only a part of its name.
    left = [part for part in figures.unread if not (part.isdigit() and f"(.{part})" in one.typed)]
    if gear.is_weapon and left and all(map(_A_LABEL.fullmatch, left)):
        draft.labels[id] = one, [*draft.labels_of(id), *left]
    elif any(gear.is_weapon or not _describes_armor(part, gear.armor) for part in left):
        _keep_part(draft, one, left)
    elif left:
        draft.note(one.typed)
    return id


def own_up_to_acid(draft: Draft, weapon: Gear) -> None:
    """In a book it may be no more than a kind of damage."""
    if weapon.damage and "acid" in weapon.qualities:
        nearest(draft, weapon.name, "acid, which destroys the best armor on a raise", [])


def _keep_part(draft: Draft, one: Item, parts: list[str]) -> None:
    why = f"in {quoted(one.name)}, {quoted(', '.join(parts))} has no rules effect"
    draft.keep(one.typed, why, part_of=one.name)


def mind_the_labels(draft: Draft) -> None:
    """Once its abilities are read. A label works if one of that name rides on the weapon."""
    riding = {
        (key(ability.name), id)
        for ability in draft.abilities.values()
        for effect in ability.effects
        if isinstance(effect, Rider)
        for id in effect.weapons
    }
    for id, (one, labels) in draft.labels.items():
        if left := [label for label in labels if (key(label), id) not in riding]:
            _keep_part(draft, one, left)


def _describes_armor(words: str, armor: int) -> bool:
    """A word or two, such as `bulletproof`, is more likely the name of a rule."""
    figure = re.compile(restating(armor), re.IGNORECASE)
    ruling = (
        unread(words, figure) or covers_a_part(words) or re.search(r"(?i)\b(?:against|vs)\b", words)
    )
    return len(words.split()) >= _A_DESCRIPTION and not (ruling or damage_kinds_in(words))


def _advantages(weapon: Gear) -> object:
    """A weapon that is printed without these must not gain them from ours of that name."""
    parry = [one for one in weapon.effects if isinstance(one, Adjust) and one.stat == "parry"]
    return weapon.reach, weapon.ap, parry, weapon.range


def _agrees(printed: Gear, known: Gear) -> bool:
    """Whether every figure that was printed is also the game's own."""
    blank = Gear(id="", name="")
    stated = (
        "damage",
        "range",
        "reach",
        "ap",
        "hands",
        "reload",
        "shots",
        "rof",
        "armor",
        "covers",
    )
    if not {*printed.qualities, *damage_kinds_in(printed.name)} <= {*known.qualities}:
        return False
    if printed.damage and _advantages(printed) != _advantages(known):
        return False
    return all(effect in known.effects for effect in printed.effects) and all(
        getattr(printed, name) in (getattr(blank, name), getattr(known, name)) for name in stated
    )
