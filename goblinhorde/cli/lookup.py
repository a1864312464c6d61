"""From what was typed to the thing that it names: an entry, a party or a force."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import click
from attrs import evolve

from goblinhorde.cli.output import warn
from goblinhorde.core import limits
from goblinhorde.core.text import DASHES, did_you_mean, slug
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Entry
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.packs.library import Library, load_library, read_pack

E = TypeVar("E", bound=Entry)

FIRST_SCENARIO = "cave-mouth"
_SQUAD = re.compile(r"\s*(?:([+-]?[0-9]{1,18})\s*[x×*]?\s+)?(.*?)\s*", re.DOTALL)
# The comma of "10,000" parts no squads.
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")


def installed(load: Callable[[], Library] = load_library) -> Library:
    library = load()
    for fault in library.skipped:
        warn(f"skipped {fault}")
    return library


def find(
    entries: Mapping[str, E], typed: str, noun: str, kind: str = "", also: Iterable[str] = ()
) -> E:
    """By id, or by name, in any case. `also` are other words that the caller would have taken."""
    wanted = slug(typed)
    named = (entry for entry in entries.values() if wanted in _names(entry))
    if found := entries.get(wanted) or next(named, None):
        return found
    hint = did_you_mean(wanted, [*entries, *also])
    hint = hint or f": see 'goblinhorde list {kind or noun + 's'}'"
    raise click.UsageError(f"there is no {noun} {typed[: limits.NAME_LENGTH]!r}{hint}")


def _names(entry: Entry) -> list[str]:
    plurals = (
        (entry.plural, f"{entry.name}s", f"{entry.id}s") if isinstance(entry, Creature) else ()
    )
    return [slug(name) for name in (entry.name, entry.name.removeprefix("The "), *plurals) if name]


def find_party(library: Library, typed: Sequence[str]) -> tuple[Library, list[str] | None]:
    """The bosses' ids, if any are named, and the library with those from files added."""
    content, party = library.content, list[str]()
    for one in typed:
        is_path = one.lower().endswith(".toml") or Path(one).name != one
        if is_path or (slug(one) not in content.bosses and os.path.isfile(one)):  # noqa: PTH113
            content, ids = _with_file(content, Path(one), party)
            party += ids
        else:
            party.append(find(content.bosses, one, "boss", "bosses").id)
    if len(party) > limits.BOSSES:
        raise click.UsageError(f"a party has at most {limits.BOSSES} bosses, not {len(party)}")
    return evolve(library, content=content), party or None


def _with_file(content: Content, path: Path, party: list[str]) -> tuple[Content, list[str]]:
    if path.is_dir():
        raise BadFile(Fault(path, "", "this is a folder: name a boss's file"))
    added = read_pack(content, path)
    if not added.bosses:
        raise BadFile(Fault(path, "", "there is no boss in this file"))
    # Two files of one name, from different folders, are two bosses.
    ids = {id: f"{id}-{len(party) + 1}" if id in party else id for id in added.bosses}
    bosses = {ids[id]: evolve(boss, id=ids[id]) for id, boss in added.bosses.items()}
    return content | evolve(added, bosses=bosses), list(bosses)


def find_force(content: Content, typed: str, option: str) -> list[tuple[int, str]]:
    """`2 soldier, 1 knight`"""
    force = []
    for squad in filter(str.strip, _THOUSANDS.sub("", typed.translate(DASHES)).split(",")):
        found = _SQUAD.fullmatch(squad)
        if not found or not any(map(str.isalpha, found[2])):
            raise click.UsageError(f"{option}: {squad.strip()!r} names no creature")
        force.append((int(found[1] or 1), _find_creature(content, found[2])))
    if not force:
        raise click.UsageError(f"{option} is empty: write it like '2 soldier, 1 knight'")
    return force


def _find_creature(content: Content, typed: str) -> str:
    """A race stands for the rank and file of its gangs, so "4 goblins" means something."""
    try:
        return find(content.sheets, typed, "creature").id
    except click.UsageError:
        race = content.races.get(slug(typed)) or content.races.get(slug(typed).removesuffix("s"))
        if race and race.gang:
            return race.gang
        raise
