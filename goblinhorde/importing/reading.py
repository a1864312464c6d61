"""From a paste to creatures, each with its warnings."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from attrs import evolve, frozen

from goblinhorde.core import limits
from goblinhorde.core.text import slug
from goblinhorde.importing import features
from goblinhorde.importing.abilities import read_abilities
from goblinhorde.importing.asides import mind_the_description, without_footers
from goblinhorde.importing.blocks import Block, blocks
from goblinhorde.importing.bosses import mind_the_boss
from goblinhorde.importing.cleanup import tidied
from goblinhorde.importing.draft import Draft, Ids, Unreadable, as_name, quoted
from goblinhorde.importing.editions import is_plainly_later, read_edition
from goblinhorde.importing.foundry.actors import block_of, current
from goblinhorde.importing.foundry.documents import documents, is_json
from goblinhorde.importing.gear import mind_the_labels, read_gear
from goblinhorde.importing.headings import mind_the_extra, plain_name, read_description
from goblinhorde.importing.lists import flat
from goblinhorde.importing.numbers import (
    Numbers,
    keep_as_printed,
    keep_dice_as_printed,
    mind_the_parry,
    numbers_of,
    posed,
    read_number,
    worked_out_with,
)
from goblinhorde.importing.sections import NUMBERS, Section, sections
from goblinhorde.importing.staples.bulk import mind_the_scale
from goblinhorde.importing.staples.charges import mind_the_weapon
from goblinhorde.importing.staples.wards import mind_the_invulnerable
from goblinhorde.importing.traits import read_traits
from goblinhorde.importing.vocabulary import Field
from goblinhorde.importing.wounds import keep_wounds
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage.faults import BadFile, Fault

FACTION = "Imported"


def _read_inert(draft: Draft, text: str) -> None:
    draft.inert += map(as_name, map(flat, text.split(";")))


def _read_altered(draft: Draft, text: str) -> None:
    draft.altered += map(as_name, map(flat, text.split(";")))


_LISTS: dict[Field, Callable[[Draft, str], None]] = {
    "hindrances": features.read_hindrances,
    "edges": features.read_edges,
    "powers": features.read_powers,
    "god": features.read_god,
    "gear": read_gear,
    "inert": _read_inert,
    "altered": _read_altered,
}
_EXAMPLE = "Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d6"


@frozen
class Imported:
    sheet: Creature
    # The sheet, with the gear and abilities that were made for it.
    entries: Content
    # The ruleset that its stat block was written for, and its numbers under those rules.
    ruleset: str
    numbers: Numbers
    # What works in a fight: the names of its edges, hindrances, gear, abilities and powers.
    names: dict[str, list[str]]
    warnings: tuple[str, ...]
    # The sheet with its dice as they were printed, which count any Edge that raises them.
    printed: Creature


@frozen
class ImportResult:
    """What one paste held. A stat block that cannot be read does not hold up the others."""

    creatures: tuple[Imported, ...] = ()
    refused: tuple[Fault, ...] = ()


def read_stat_blocks(
    text: str, source: Path, library: Content, installed: Content | None = None
) -> ImportResult:
    """The creatures may use what is in `library`, and override nothing that is `installed`.

    Raises BadFile, naming `source`, if there is no stat block at all.
    """
    if len(text) > limits.TEXT_FILE_BYTES:
        cause = f"larger than the limit of {limits.TEXT_FILE_BYTES >> 20} MB"
        raise BadFile(Fault(source, "", cause))
    ids = Ids(installed or library)
    if is_json(text):
        return _read_actors(text, source, library, ids)
    # With no die in it, a long text is refused as surely for its opening as for the whole.
    has_dice = re.search(r"(?i)d ?\d|guile", text)
    page = tidied(text if has_dice else text[: limits.STAT_BLOCK_LENGTH])
    found = list(sections(page.text, library))
    number = sum(section.field == "attributes" for section in found)
    if not 0 < number <= limits.STAT_BLOCKS:
        too_many = f"at most {limits.STAT_BLOCKS} stat blocks are read at once, not {number}"
        raise BadFile(Fault(source, "", too_many if number else _why_none(text, found)))
    creatures, refused = [], []
    for block in blocks(found, library):
        try:
            creatures.append(_creature(block, library, ids))
        except Unreadable as cause:
            place = f"line {page.line_at(block.start)}"
            refused.append(Fault(source, place, f"{plain_name(block.name)}: {cause}"))
    return ImportResult(tuple(creatures), tuple(refused))


def _read_actors(text: str, source: Path, library: Content, ids: Ids) -> ImportResult:
    found = list(islice(documents(text), limits.STAT_BLOCKS + 1))
    if len(found) > limits.STAT_BLOCKS:
        raise BadFile(Fault(source, "", f"at most {limits.STAT_BLOCKS} actors are read at once"))
    if not (found := current(found)):
        raise BadFile(Fault(source, "", "there is no Foundry actor in this JSON"))
    creatures, refused = [], []
    for document in found:
        try:
            creatures.append(_creature(block_of(document), library, ids))
        except Unreadable as cause:
            line, name = text.count("\n", 0, document.start) + 1, document.root["name"].words
            named = f"{plain_name(name)}: " * bool(name)
            refused.append(Fault(source, f"line {line}", f"{named}{cause}"))
    return ImportResult(tuple(creatures), tuple(refused))


def _why_none(text: str, found: list[Section]) -> str:
    if not text.strip():
        return "there is no text in it"
    if text.startswith(("%PDF", "PK\x03", "{\\rtf")) or "\x00" in text:
        return "this is not plain text: open it, and copy the stat blocks out"
    if re.search(r"(?m)^\[(?:creatures|bosses)\.|^attributes = ", text):
        return "this is TOML already: put it in the packs folder, and run 'goblinhorde check'"
    if '"attributes":' in text:
        return "this is a part of some JSON: a Foundry actor runs from its first { to its last }"
    if re.search(r"(?i)\b(?:hit points|armou?r class|dex)\b", text):
        return f"this is for another game: a Savage stat block has dice, such as '{_EXAMPLE}'"
    what = "this stat block has no attributes" if len(found) > 2 else "there is no stat block in it"
    return f"{what}: each needs a line such as '{_EXAMPLE}'"


def _creature(block: Block, library: Content, ids: Ids) -> Imported:
    if sum(len(section.text) for section in block.sections) > limits.STAT_BLOCK_LENGTH:
        raise Unreadable(f"it is longer than the limit of {limits.STAT_BLOCK_LENGTH} characters")
    name = plain_name(block.name)
    sheet = Creature(id=slug(name) or "creature", name=name)
    draft = Draft(sheet, library, ruleset_named(ruleset_names()[0]), ids)
    read_description(draft, block)
    if flat(block.preamble):
        draft.set_aside(block.preamble, f"{quoted(block.preamble)} comes before its name")
    own = [
        evolve(one, text=without_footers(draft, one.text)) for one in _own_sections(draft, block)
    ]
    read_traits(draft, ",".join(one.text for one in own if one.field in ("attributes", "skills")))
    typed = " ".join(one.label + one.text for one in own)
    read_edition(draft, typed)
    rulesets = map(ruleset_named, ruleset_names())
    draft.rules = next(
        rules for rules in rulesets if not rules.conversion.misfit(library, draft.sheet)
    )
    printed: Numbers = {}
    abilities = []
    for section in own:
        numbers, more = _read(draft, section)
        printed = numbers | printed
        abilities.append(more)
    # One may speak of another, under whichever label that stands.
    read_abilities(draft, "\n\n".join(filter(None, abilities)))
    if is_plainly_later(typed):
        mind_the_scale(draft)
    mind_the_invulnerable(draft)
    mind_the_weapon(draft)
    mind_the_labels(draft)
    mind_the_extra(draft, block)
    mind_the_description(draft)
    if draft.power_points is not None:
        printed.setdefault("power-points", draft.power_points)
    features.give_arcana(draft)
    features.mind_trademark(draft)
    features.mind_the_pair(draft)
    with_printed_dice = draft.sheet
    keep_dice_as_printed(draft)
    if block_of_ratings := draft.sheet.swift:
        feats = evolve(block_of_ratings, feats=draft.sheet.edges)
        draft.sheet = evolve(draft.sheet, swift=feats, edges=())
    mind_the_parry(draft, printed)
    mind_the_boss(draft, printed, [one.text for one in own if one.field == "gang"])
    keep_wounds(draft)
    keep_as_printed(draft, printed | worked_out_with(draft, block.unstated))
    return _finished(draft, with_printed_dice)


def _own_sections(draft: Draft, block: Block) -> Iterator[Section]:
    """A second Skills or Toughness belongs to some variant that has no attributes of its own."""
    met = set[Field]()
    for index, section in enumerate(block.sections):
        if section.field in met & {"skills", "toughness"} and section.label:
            rest = " ".join(one.label + one.text for one in block.sections[index:])
            draft.set_aside(
                rest, f"{quoted(rest)} repeats a field, and has no attributes of its own"
            )
            return
        if section.field in met and section.field in NUMBERS:
            again = section.label + section.text
            draft.set_aside(again, f"{quoted(again)} repeats a field, and the first counts")
        else:
            yield section
        met.add(section.field)


def _read(draft: Draft, section: Section) -> tuple[Numbers, str]:
    """Returns any numbers that the section holds, and any abilities, which are not yet read."""
    if section.field == "abilities":
        return {}, section.text
    if section.field in NUMBERS:
        numbers, rest = read_number(draft, section.field, section.label, section.text)
        return numbers, rest.lstrip(" ,;./")
    if read := _LISTS.get(section.field):
        read(draft, section.text)
    points = features.POWER_POINTS.search(section.text) if section.field == "powers" else None
    return {"power-points": int(points[1] or points[2])} if points else {}, ""


def _finished(draft: Draft, printed: Creature) -> Imported:
    figure, wanted_id = posed(draft), draft.sheet.id
    numbers, content = numbers_of(figure), figure.game.content
    names = {
        kind: [content.of(kind)[id].name for id in getattr(content.sheets[wanted_id], kind)]
        for kind in ("edges", "hindrances", "gear", "abilities", "powers")
    }
    if not draft.sheet.pace:
        numbers["pace"] = 0
    if not numbers["power-points"] and _spells(draft):
        draft.warn("it has no Power Points to cast with: add a line such as 'Power Points: 10'")
        draft.inert += _spells(draft)
    if not draft.sheet.attributes:
        draft.warn(f"it has no dice, so it fights only under {draft.rules.title}")
    text = "\n\n".join(filter(None, (draft.sheet.text, "\n".join(dict.fromkeys(draft.notes)))))
    inert, altered = (
        tuple(filter(None, dict.fromkeys(names))) for names in (draft.inert, draft.altered)
    )
    sheet = evolve(draft.sheet, text=text, inert=inert, altered=altered)
    if not draft.is_boss:
        sheet = evolve(sheet, faction=FACTION, temperament=_temperament(draft))
    draft.sheet = draft.ids.settled("sheets", sheet)
    if draft.sheet.id != wanted_id:
        draft.warn(f"its id is {draft.sheet.id}, so that it replaces no other creature")
    warnings = tuple(dict.fromkeys(draft.warnings))
    return Imported(draft.sheet, draft.entries, draft.rules.name, numbers, names, warnings, printed)


def _spells(draft: Draft) -> list[str]:
    powers = ((draft.known.powers | draft.powers)[id] for id in draft.sheet.powers)
    return [power.name for power in powers if power.forms[0].points]


def _temperament(draft: Draft) -> str | None:
    """A stat block does not say how to play it. Those who are better at a distance keep one."""
    skills, gear = draft.sheet.skills, draft.library.gear | draft.gear
    shoots = "shooting" in skills and any(gear[id].skill == "shooting" for id in draft.sheet.gear)
    better = shoots and skills["shooting"] >= skills.get("fighting", skills["shooting"])
    suited = "caster" if _spells(draft) else "archer" if better else None
    return suited if suited in draft.library.temperaments else None
