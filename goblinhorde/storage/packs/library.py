"""Loading content: what ships with the game, then each pack, then the player's own bosses."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from goblinhorde.core.gc import gc_paused
from goblinhorde.core.text import did_you_mean, slug
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.content import KINDS, Content, Reference, references
from goblinhorde.model.entries import Creature, Entry
from goblinhorde.model.scenario import Scenario
from goblinhorde.narration.compendium.links import users_by_entry
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.packs.drafts import Drafts

# The folders of shipped content that are not read until they are wanted.
_PARTS = {"adventure": "tables", "adventures": "adventures", "saga": "saga"}
# Finding one can take a search of a map, or of every scene.
_MOST_FLAWS = 100


@frozen
class Library:
    """Content, and a notice for each pack or boss that had to be left out."""

    content: Content = Content()
    skipped: tuple[Fault, ...] = ()


def read_pack(below: Content, path: Path, *, checked: bool = True) -> Content:
    """The entries of one folder or file. Raises BadFile with every fault in it."""
    pack = Drafts(below)
    for file in toml_files(path):
        pack.read(file)
    if not (pack.drafts or pack.faults or path.is_dir()):
        raise BadFile(Fault(path, "", "there is no boss, nor any other entry, in this file"))
    added = pack.build()
    if checked:
        whole = below | added
        _check_references(pack, added, whole)
        _check_soundness(pack, added, whole)
    if pack.faults:
        places = {".".join(key): number for number, key in enumerate(pack.drafts)}

        def order(fault: Fault) -> tuple[Path, int]:
            return fault.file, places.get(".".join(fault.place.split(".")[:2]), -1)

        raise BadFile(*sorted(dict.fromkeys(pack.faults), key=order))
    return added


def _check_references(pack: Drafts, added: Content, whole: Content) -> None:
    for key in pack.drafts:
        entry = added.of(key[0]).get(key[1])
        named = dict.fromkeys(references(entry) if entry else pack.loose_ends.get(key, ()))
        # One that is there but broken has been reported already.
        missing = [
            one for one in named if one[1] not in whole.of(one[0]) and one not in pack.drafts
        ]
        places = _first_scenes(entry) if missing else {}
        for kind, id in missing:
            hint = _hint(whole, kind, id) if pack.wants_hints else ""
            pack.note(key, f"{id!r} is not among the {kind}{hint}", places.get((kind, id), ""))


def _first_scenes(entry: Entry | None) -> dict[Reference, str]:
    """Where each entry is first named. An adventure is too long to be the place of a fault."""
    scenes = entry.scenes if isinstance(entry, AdventureDef) else {}
    return {one: f"scenes.{id}" for id in reversed(scenes) for one in references(scenes[id])}


def _hint(content: Content, kind: str, id: str) -> str:
    named = [one.id for one in content.of(kind).values() if slug(one.name) == id]
    return did_you_mean(named[0] if named else id, content.of(kind))


def _check_soundness(pack: Drafts, added: Content, whole: Content) -> None:
    # Imported only now, since a launch with no packs checks nothing.
    from goblinhorde.storage.validation.entries import flaws

    earlier = len(pack.faults)
    unusable = _unusable(whole) if earlier else set()
    for (kind, id), blamed in _touched(pack.below, added).items():
        entry = _without_missing_extras(whole, whole.of(kind)[id])
        if isinstance(entry, Scenario) and blamed[0] == "terrain":
            entry = _without_uses_of_the_ground(entry)
        # Nothing can be said of an entry that leans on a missing one.
        if not unusable or unusable.isdisjoint(references(entry)):
            for flaw in flaws(whole, kind, entry):
                if len(pack.faults) - earlier == _MOST_FLAWS:
                    pack.note(blamed, "checking stopped here: mend the other faults first")
                    return
                pack.note(
                    blamed, flaw if blamed == (kind, id) else f"this breaks {kind}.{id}: {flaw}"
                )


def _unusable(content: Content) -> set[Reference]:
    """The entries that are missing, and all that lean on them, however distantly."""
    users = users_by_entry(content)
    waiting = [(kind, id) for kind, id in users if id not in content.of(kind)]
    unusable = set(waiting)
    for key in waiting:
        fresh = [user for user in users.get(key, ()) if user not in unusable]
        unusable.update(fresh)
        waiting += fresh
    return unusable


def _touched(below: Content, added: Content) -> dict[Reference, Reference]:
    """A pack's entries, and the earlier ones that its overrides bear on, each with the override."""
    touched = {(kind, id): (kind, id) for kind in KINDS for id in added.of(kind)}
    waiting = [(kind, id) for kind, id in touched if id in below.of(kind)]
    users = users_by_entry(below) if waiting else {}
    for key in waiting:
        # A map names its terrain by symbol, and not by id.
        maps = [("scenarios", id) for id in below.scenarios if key[0] == "terrain"]
        for user in (*users.get(key, ()), *maps):
            if user not in touched:
                touched[user] = touched[key]
                waiting.append(user)
    return touched


def _without_missing_extras(content: Content, entry: Entry) -> Entry:
    """The rest of a sheet does not depend on its gear or its powers, and can still be checked."""
    if not isinstance(entry, Creature):
        return entry
    gear = tuple(id for id in entry.gear if id in content.gear)
    return evolve(entry, gear=gear, powers=tuple(id for id in entry.powers if id in content.powers))


def _without_uses_of_the_ground(scenario: Scenario) -> Scenario:
    """A pack may have a plain `bell` of its own. A fight that had a use for one still works."""
    forces = (evolve(force, called_by=None) for force in scenario.forces)
    return evolve(scenario, goals=(), forces=tuple(forces))


def is_complete(content: Content, keys: Iterable[Reference]) -> bool:
    try:
        content.needed_by(keys)
    except KeyError:
        return False
    return True


def toml_files(path: Path) -> list[Path]:
    """A file, or those in a folder. Hidden ones are editors' and systems' litter."""
    try:
        if not path.is_dir():
            return [path]
        return [file for inner in _listed(path) for file in toml_files(inner)]
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None


def _listed(folder: Path) -> list[Path]:
    inside = (path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "__")))
    return [
        path
        for path in inside
        if (not _leads_back(path) if path.is_dir() else path.suffix.lower() == ".toml")
    ]


def _leads_back(folder: Path) -> bool:
    return folder.is_symlink() and any(folder.samefile(parent) for parent in folder.parents)


def _shipped(below: Content, part: str) -> Content:
    """One part by itself. The tests check what ships, so that launching need not."""
    folder, pack = folders.shipped("content"), Drafts(below)
    with gc_paused():
        for file in toml_files(folder):
            if _PARTS.get(file.relative_to(folder).parts[0], "basics") == part:
                pack.read(file)
        added = pack.build()
    if pack.faults:
        raise BadFile(*pack.faults)
    return added


@cache
def shipped_basics() -> Content:
    """All but the written adventures, the generator's tables and the saga."""
    return _shipped(Content(), "basics")


@cache
def _over_the_basics(part: str) -> Content:
    """Neither the written adventures nor the generator's tables name anything in the other."""
    return _shipped(shipped_basics(), part)


@cache
def shipped_content() -> Content:
    """All but the saga."""
    return shipped_basics() | _over_the_basics("tables") | _over_the_basics("adventures")


@cache
def shipped_with_saga() -> Content:
    return shipped_content() | _shipped(shipped_content(), "saga")


def _has_packs() -> bool:
    """A pack may name, or change, anything that ships."""
    return any(path.parent != folders.bosses() for path in installed_paths())


def opening_library() -> Library:
    """What the title screen needs. Adventures can wait, unless there are packs."""
    return load_library(onto=None if _has_packs() else shipped_basics())


def with_written_adventures(library: Library) -> Library:
    return evolve(library, content=_over_the_basics("adventures") | library.content)


def with_generator_tables(library: Library) -> Library:
    return evolve(library, content=_over_the_basics("tables") | library.content)


def with_adventures(library: Library) -> Library:
    """Both the written ones, and the tables that new ones are made from."""
    return evolve(library, content=shipped_content() | library.content)


def with_saga(library: Library) -> Library:
    return evolve(library, content=shipped_with_saga() | library.content)


def installed_paths() -> Iterator[Path]:
    """Each pack, in the order in which they override each other, and then each boss."""
    for folder in (folders.packs(), folders.bosses()):
        try:
            yield from _listed(folder)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            # Reading it as a pack will say what is wrong.
            yield folder


def load_library(paths: Iterable[Path] | None = None, onto: Content | None = None) -> Library:
    content = onto or (shipped_with_saga() if _has_packs() else shipped_content())
    skipped: list[Fault] = []
    boss_files: dict[str, Path] = {}
    for path in installed_paths() if paths is None else paths:
        try:
            added = read_pack(content, path)
            if path.parent == folders.bosses():
                _claim(boss_files, added.bosses, path)
            content |= added
        except BadFile as error:
            skipped += error.faults
    return Library(content, tuple(skipped))


def _claim(owners: dict[str, Path], ids: Iterable[str], path: Path) -> None:
    """One pack overrides another on purpose. One boss file would only hide another."""
    for id in ids:
        if (first := owners.setdefault(id, path)) != path:
            raise BadFile(Fault(path, f"bosses.{id}", f"duplicate id: also in {first.name}"))
