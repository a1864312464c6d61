"""Loading content: what ships with the game, then each pack, then the player's own bosses."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from attrs import Factory, define, frozen

from goblinhorde.core.text import did_you_mean, slug
from goblinhorde.model.content import KINDS, Content, Reference, references
from goblinhorde.storage import folders
from goblinhorde.storage.codec import CONVERSION_ERRORS, causes, converter, field_names
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.soundness import flaws
from goblinhorde.storage.text_files import read_toml

Fields = dict[str, Any]


@frozen
class Library:
    """Content, and a notice for each pack or boss that had to be left out."""

    content: Content = Content()
    skipped: tuple[Fault, ...] = ()


@define
class Layer:
    """The files of one pack, on their way to becoming entries."""

    below: Content
    drafts: dict[Reference, tuple[Path, Fields]] = Factory(dict)
    faults: list[Fault] = Factory(list)

    def read(self, path: Path) -> None:
        try:
            tables = read_toml(path)
        except BadFile as error:
            self.faults += error.faults
            return
        # A file with a sheet's own fields at the top is one boss, named after the file.
        if {"name", "attributes"} & {slug(key) for key in tables}:
            tables = {"bosses": {path.stem: tables}}
        for heading, entries in tables.items():
            kind = slug(heading)
            if kind not in KINDS:
                hint = did_you_mean(kind, KINDS)
                self.faults.append(Fault(path, heading, f"no such kind of entry{hint}"))
            elif not isinstance(entries, dict):
                self.faults.append(Fault(path, heading, f"write each entry as [{kind}.its-id]"))
            else:
                for id, fields in entries.items():
                    self._add(path, (kind, slug(id)), fields)

    def _add(self, path: Path, key: Reference, fields: Any) -> None:
        place = ".".join(key)
        if key in self.drafts:
            self.faults.append(
                Fault(path, place, f"duplicate id: also in {self.drafts[key][0].name}")
            )
        elif not isinstance(fields, dict):
            self.faults.append(Fault(path, place, f"expected a table of fields: write [{place}]"))
        else:
            self.drafts[key] = (path, fields)

    def build(self) -> Content:
        """Every entry that can be made. The faults of the rest are noted."""
        built: dict[str, Any] = {kind: {} for kind in KINDS}
        for (kind, id), (path, _) in self.drafts.items():
            try:
                fields = self._inherited((kind, id), ()) | {"id": id}
                built[kind][id] = converter(typed_by_hand=True).structure(fields, KINDS[kind])
            except CONVERSION_ERRORS as error:
                self.faults += (
                    Fault(path, f"{kind}.{id}.{field}".rstrip("."), cause)
                    for field, cause in causes(error)
                )
        return Content(**built)

    def _inherited(self, key: Reference, heirs: tuple[str, ...]) -> Fields:
        """An entry's fields over those of its `base`. Tables are merged, and lists replaced."""
        kind, id = key
        fields = field_names(self.drafts[key][1])
        if "base" not in fields:
            return fields
        base = slug(str(fields.pop("base")))
        if base in heirs or len(heirs) > len(self.drafts):
            raise ValueError(f"circular reference: {' -> '.join((*heirs, id, base))}")
        if base != id and (kind, base) in self.drafts:
            inherited = self._inherited((kind, base), (*heirs, id))
        elif base in self.below.of(kind):
            inherited = converter().unstructure(self.below.of(kind)[base])
        elif base == id:
            raise ValueError(f"circular reference: {id} is its own base")
        else:
            known = [*self.below.of(kind), *(other for of, other in self.drafts if of == kind)]
            raise ValueError(
                f"its base {base!r} is not among the {kind}{did_you_mean(base, known)}"
            )
        if base != id:
            inherited = {name: value for name, value in inherited.items() if name not in _OWN}
        merged = {
            name: {slug(k): v for part in (inherited[name], value) for k, v in part.items()}
            for name, value in fields.items()
            if isinstance(value, dict) and isinstance(inherited.get(name), dict)
        }
        return inherited | fields | merged

    def check(self, added: Content, whole: Content) -> None:
        """Note dangling references and unsound entries."""
        for (kind, id), (path, _) in self.drafts.items():
            if entry := added.of(kind).get(id):
                dangling = [ref for ref in references(entry) if ref[1] not in whole.of(ref[0])]
                for of, missing in dict.fromkeys(dangling):
                    # One that is there but broken has been reported already.
                    if (of, missing) not in self.drafts:
                        hint = did_you_mean(missing, whole.of(of))
                        cause = f"{missing!r} is not among the {of}{hint}"
                        self.faults.append(Fault(path, f"{kind}.{id}", cause))
                if _complete(whole, (kind, id)):
                    self.faults += (
                        Fault(path, f"{kind}.{id}", c) for c in flaws(whole, kind, entry)
                    )


# What an entry never takes from a different one.
_OWN = ("name", "text", "plural")


def _complete(content: Content, key: Reference) -> bool:
    try:
        content.needed_by([key])
    except KeyError:
        return False
    return True


def toml_files(path: Path) -> list[Path]:
    """A file, or those in a folder. Hidden ones are editors' and systems' litter."""
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() == ".toml")
    return sorted(f for f in found if not any(p.startswith(".") for p in f.relative_to(path).parts))


def read_pack(below: Content, path: Path, *, checked: bool = True) -> Content:
    """The entries of one folder or file. Raises BadFile with every fault in it."""
    layer = Layer(below)
    for file in toml_files(path):
        layer.read(file)
    added = layer.build()
    if checked:
        layer.check(added, below | added)
    if layer.faults:
        raise BadFile(*sorted(layer.faults, key=lambda fault: str(fault.file)))
    return added


@cache
def shipped_content() -> Content:
    # The tests check it, so that launching need not.
    return read_pack(Content(), folders.shipped("content"), checked=False)


def installed_paths() -> Iterator[Path]:
    """Each pack, in the order in which they override each other, and then each boss."""
    for folder in (folders.packs(), folders.bosses()):
        inside = sorted(folder.iterdir()) if folder.is_dir() else []
        for path in inside:
            if not path.name.startswith(".") and (path.is_dir() or path.suffix.lower() == ".toml"):
                yield path


def load_library(paths: Iterable[Path] | None = None) -> Library:
    content, skipped = shipped_content(), list[Fault]()
    for path in installed_paths() if paths is None else paths:
        try:
            content |= read_pack(content, path)
        except BadFile as error:
            skipped += error.faults
    return Library(content, tuple(skipped))
