"""Edges, Hindrances, powers and gods: names that the game either knows or does not."""

import re
from collections.abc import Callable, Iterator

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.damage_kinds import damage_kinds_in
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.feature_names import (
    ARCANA,
    IN_BOTH,
    LATER_MEANINGS,
    NEEDLESS,
    NOT_ABILITIES,
    ONLY_LATER,
    OTHER_NAMES,
    PEACEFUL,
)
from goblinhorde.importing.feature_wording import mind_wording
from goblinhorde.importing.lists import Item, flat, items
from goblinhorde.importing.spelling import names_of
from goblinhorde.importing.wording import nearest, unread
from goblinhorde.model.effects import Grant
from goblinhorde.model.powers import Power
from goblinhorde.model.vocabulary import Severity

POWER_POINTS = re.compile(
    r"(?i)(\d{1,4})\s?(?:power\spoints?|pps?)\b|\b(?:power\spoints?|pps?)[\s:=]{0,3}(\d{1,4})\b"
)
_ARCANE = re.compile(r"(?i)(?:arcane back\w*|ab)\b\W*")
_IMPROVED = re.compile(r"(?i)imp(?:roved|r?\.?)(?: |$)")
_SEVERITY = re.compile(r"(?i:\b(minor|major)\b)|^([mM])$")
# As in `She has 15 Power Points and knows bolt`.
_KNOWS = re.compile(r"(?is)^[^,;]{0,200}\b(?:knows?|casts?|following\s\w+)\b:?")
# As in `It has 10 Power Points and the Bolt and Fear spells`.
_TOLD = re.compile(
    r"(?i)[\w ]{0,60} (?:has|have) [\w ]{0,30}?\bthe (?P<names>[\w/, ]{1,200}?) (?:spell|power)s?\b"
    r"(?P<trappings> \([^()]{0,80}\))?(?P<rest>[,.;].*|)"
)
_OF_FIGHTING = re.compile(
    r"(?i)\b(?:parry|toughness|pace|damage|shaken|wounds?|soak|initiative|to hit|invisib\w+"
    r"|(?:attack|fighting|shooting|vigor|spirit) rolls?)\b"
)
_DETECTING = ("Detect", "Detect Arcana")
_UNSEEN = re.compile(r"(?i)(?:sees?|seeing|detects?) (?:the )?invisib\w+(?: \w+)?")
_NOTHING = re.compile(r"(?i)[/&]|none (?:needed|required|that|of note)\b.*")
_MODIFIER = re.compile(r"[+-]\d")
# In a power's brackets, these are a limit and not a trapping.
_NARROWER = re.compile(r"(?i)\b(?:self|levitat\w+|undead|demons|humanoids|animals|plants)$")
_MOST_REPEATS = 10
_LATER_RUNNING_DIE = 8


def _exactly(draft: Draft, kind: str, name: str) -> str | None:
    """By our name for it, or by another book's."""
    id = names_of(draft.known, kind).exact(name) or OTHER_NAMES[kind].exact(name)
    return id if id in draft.known.of(kind) else None


def _is_known(draft: Draft, kind: str, name: str) -> bool:
    return bool(_exactly(draft, kind, name) or PEACEFUL[kind].exact(name))


def _find(draft: Draft, kind: str, name: str) -> str | None:
    """What has no bearing on a fight is no misspelling of something that has."""
    if _is_known(draft, kind, name):
        return _exactly(draft, kind, name)
    return draft.find(kind, name)


def _is_peaceful(draft: Draft, kind: str, name: str, one: Item) -> bool:
    """If so it is noted. One that is described in terms of fighting is some other rule."""
    if peaceful := bool(PEACEFUL[kind].exact(name)) and not _OF_FIGHTING.search(one.detail):
        draft.note(f"{one.typed}: no bearing on a fight")
    return peaceful


def _named(text: str, known: Callable[[str], object]) -> Iterator[Item]:
    return (one for one in items(text, known) if not _NOTHING.fullmatch(one.typed))


def read_edges(draft: Draft, text: str) -> None:
    for one in _named(
        text, lambda name: _is_known(draft, "edges", name) or _ARCANE.fullmatch(name)
    ):
        # The two lists often share a label.
        if not (_is_a_hindrance(draft, one) or take_edge(draft, one)):
            draft.keep(f"Edge: {one.typed}", f"the Edge {quoted(one.typed)} has no rules effect")


def _is_a_hindrance(draft: Draft, one: Item) -> bool:
    name = flat(_SEVERITY.sub("", one.name))
    edge, hindrance = (_is_known(draft, kind, name) for kind in ("edges", "hindrances"))
    return hindrance and not edge and take_hindrance(draft, one)


def take_listed_as_ability(draft: Draft, ability: Printed) -> bool:
    """Monsters list these among their abilities. Here a near miss is more likely another name."""
    name, amount = ability.name, "" if ability.amount is None else f"{ability.amount:+}"
    said = ". ".join(filter(None, (amount, ability.detail, ability.text)))
    one = Item(ability.typed, name, said)
    if NOT_ABILITIES.exact(name):
        return False
    if _is_known(draft, "edges", name) or NEEDLESS.exact(name):
        edge = draft.known.edges.get(_exactly(draft, "edges", name) or "")
        return not (edge and edge.arcana) and take_edge(draft, one)
    if _is_known(draft, "hindrances", name):
        return take_hindrance(draft, one)
    return _is_peaceful(draft, "powers", name, one)


def take_edge(draft: Draft, one: Item) -> bool:
    name, detail = _IMPROVED.sub("Improved ", one.name), one.detail
    if _ARCANE.match(name):
        name, _, detail = flat(f"{_ARCANE.sub('', name)}, {detail}").partition(", ")
        id = _find(
            draft, "edges", ARCANA.exact(name) or ARCANA.exact(name.rpartition(" ")[2]) or name
        )
        id = id if id and draft.known.edges[id].arcana else None
    else:
        if _IMPROVED.fullmatch(detail):
            name, detail = f"Improved {name}", ""
        id = _find(draft, "edges", name)
    if not id:
        if needless := bool(NEEDLESS.exact(name)):
            draft.note(f"{one.typed}: anybody can do that in this game")
        return needless or _is_peaceful(draft, "edges", name, one)
    # A printed modifier says which rule is meant better than the edition does.
    later = draft.later_edition and not _MODIFIER.search(detail)
    # The later edition's Channeling is just what our Wizard is.
    lacks = ONLY_LATER.get(id, "") if later and not name.lower().startswith("channel") else ""
    # A boss was written for this game's own rules.
    lacks = lacks or ("" if draft.is_boss else IN_BOTH.get(id, ""))
    later |= id == "tough-as-nails" and "wound" in detail.lower()
    if later and LATER_MEANINGS.get(id) in draft.known.edges:
        id = LATER_MEANINGS[id]
        draft.note(f"The later edition's {name} is called {draft.known.edges[id].name} here")
    edge = draft.known.edges[id]
    if later and id == "fleet-footed" and not (draft.running or detail):
        draft.running = "Running die", _LATER_RUNNING_DIE
    if edge.repeatable:
        taken = (id,) * min(one.count, _MOST_REPEATS)
    else:
        taken = (id,) * (id not in draft.sheet.edges)
    draft.sheet = evolve(draft.sheet, edges=draft.sheet.edges + taken)
    if detail:
        draft.note(one.typed)
    # Power Points are read with the other numbers.
    mind_wording(draft, edge, flat(POWER_POINTS.sub("", detail)), lacks)
    return True


def read_hindrances(draft: Draft, text: str) -> None:
    for one in _named(text, lambda name: _is_known(draft, "hindrances", name)):
        if not take_hindrance(draft, one):
            why = f"the Hindrance {quoted(one.typed)} has no rules effect"
            draft.keep(f"Hindrance: {one.typed}", why)


def take_hindrance(draft: Draft, one: Item) -> bool:
    name = flat(_SEVERITY.sub("", one.name))
    if not (id := _find(draft, "hindrances", name)):
        return _is_peaceful(draft, "hindrances", name, one)
    hindrance, stated = draft.known.hindrances[id], _SEVERITY.search(one.detail or one.name)
    major = stated is not None and (stated[0] == "M" or stated[0].lower() == "major")
    severity: Severity = "major" if major else "minor"
    if hindrance.severity == "either" and not stated:
        if hindrance.major_effects or draft.is_boss:
            draft.warn(f"{hindrance.name} is not marked Minor or Major, and is taken as Minor")
    elif hindrance.severity not in ("either", severity):
        severity = "major" if severity == "minor" else "minor"
        if stated:
            draft.warn(f"{hindrance.name} is always {severity.title()} in this game")
    draft.sheet = evolve(draft.sheet, hindrances=draft.sheet.hindrances | {id: severity})
    if said := flat(_SEVERITY.sub("", one.detail)):
        draft.note(one.typed)
    effects = (severity == "major" and hindrance.major_effects) or hindrance.effects
    mind_wording(draft, evolve(hindrance, effects=effects), said)
    return True


def read_powers(draft: Draft, text: str) -> None:
    """Power Points are read with the other numbers."""
    if told := _TOLD.fullmatch(flat(text)):
        draft.note(text)
        if unread(told["rest"]):
            why = f"in its powers, {quoted(told['rest'])} has no rules effect"
            draft.keep(told["rest"], why, part_of="Powers")
        names = re.split(",? and |, ", told["names"])
        text = ", ".join(f"{name} {told['trappings'] or ''}" for name in names)
    elif _KNOWS.match(text):
        draft.note(text)
    listed = re.sub(r"[(\[]\s?[)\]]", "", POWER_POINTS.sub("", _KNOWS.sub("", text)))
    for one in _named(listed, lambda name: _is_known(draft, "powers", name)):
        # `Boost/Lower Trait` is two powers here.
        for name in filter(None, map(flat, one.name.split("/"))):
            if id := _find(draft, "powers", name):
                _take_power(draft, id, one)
            elif PEACEFUL["powers"].exact(name) in _DETECTING and _UNSEEN.fullmatch(one.detail):
                draft.make_ability(name, [Grant("true-sight")], one.detail)
                played = "no penalty to attack or notice the invisible, with no need to cast it"
                draft.alter(name, f"{name} is played as: {played}")
            elif not _is_peaceful(draft, "powers", name, one):
                draft.keep(f"Power: {one.typed}", f"the power {quoted(name)} has no rules effect")


def _with_trappings(draft: Draft, power: Power, trappings: str) -> str:
    """A Bolt of frost is cold, and a Burst of it is no longer fire."""
    kinds = [kind for kind in damage_kinds_in(trappings) if kind != "magic"]
    if not any(form.damage for form in power.forms) or {*kinds} <= {*power.qualities}:
        return power.id
    name = f"{power.name} ({', '.join(kinds).replace('-', ' ')})"
    kept = (one for one in power.qualities if one != "fire")
    return draft.make_power(evolve(power, name=name, qualities=(*kept, *kinds)))


def _take_power(draft: Draft, id: str, one: Item) -> None:
    trapped = _with_trappings(draft, draft.known.powers[id], one.detail)
    if trapped not in draft.sheet.powers:
        draft.sheet = evolve(draft.sheet, powers=(*draft.sheet.powers, trapped))
    if one.detail:
        draft.note(one.typed)
    mind_wording(draft, draft.known.powers[id], one.detail.removeprefix("in the form of "))
    if _NARROWER.search(one.detail):
        nearest(draft, draft.known.powers[id].name, "the whole power", [one.detail])


def give_arcana(draft: Draft) -> None:
    """Monsters often list spells and an arcane skill, but not the Edge that joins the two."""
    known, sheet = draft.known, draft.sheet
    spells = [id for id in sheet.powers if not (known.powers | draft.powers)[id].trait]
    backgrounds = {id: edge.arcana.skill for id, edge in known.edges.items() if edge.arcana}
    usable = [id for id, skill in backgrounds.items() if skill in sheet.skills]
    listed = [id for id in sheet.edges if id in backgrounds]
    if not (spells and usable) or (listed and (listed[0] in usable or draft.is_boss)):
        return
    others = (id for id in sheet.edges if id not in backgrounds)
    id = next((id for id in listed if id in usable), usable[0])
    draft.sheet = evolve(sheet, edges=(*others, id))
    name = known.edges[id].name
    draft.warn(f"it is given the Edge {name}, so that it casts with its arcane skill")


def mind_trademark(draft: Draft) -> None:
    """Ours counts for every weapon, which is the same thing only for one who has no other."""
    marks = [id for id in draft.sheet.edges if id.endswith("trademark-weapon")]
    if marks and len(draft.weapons) > 1:
        name = draft.known.edges[marks[-1]].name
        draft.alter(name, f"{name} is played as a bonus with all of its weapons, and not only one")


def mind_the_pair(draft: Draft) -> None:
    """`Scimitars`, for one who is Two-Fisted, are one for each hand."""
    held = [id for id in draft.sheet.gear if draft.piece(id).is_melee]
    if "two-fisted" not in draft.sheet.edges or len(held) != 1:
        return
    weapon = draft.piece(held[0])
    if weapon.hands == 1 and held[0] in draft.plurals:
        draft.sheet = evolve(draft.sheet, gear=(*draft.sheet.gear, held[0]))
        draft.warn(f"{quoted(weapon.name)} is read as a pair, since it is Two-Fisted")


def read_god(draft: Draft, text: str) -> None:
    if id := draft.find("gods", flat(text)):
        draft.sheet = evolve(draft.sheet, god=id)
    else:
        draft.keep(f"God: {text}", f"the god {quoted(text)} has no rules effect")
