"""The tables in a pack's files, on their way to becoming entries."""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import Any

import attrs
from attrs import Factory, define

from goblinhorde.core import limits
from goblinhorde.core.text import did_you_mean, slug
from goblinhorde.model.content import KINDS, Content, Reference, references
from goblinhorde.model.entries import Creature, Entry, Hindrance
from goblinhorde.model.vocabulary import ATTRIBUTES
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS, causes, field_names
from goblinhorde.storage.toml_parser import read_toml

Fields = dict[str, Any]

# What an entry never takes from a different one.
_OWN = ("name", "text", "text_for", "plural", "swift")
_MOST_FAULTY_FIELDS = 100
# A fault in one of these hides no other: the entry is still checked, without it.
_COSMETIC = (*_OWN, "origin", "pronoun", "glyph", "faction", "gang_names", "habitats")
_HINTED_FAULTS = 20
_SEVERITY = re.compile(r"(.+)-(minor|major)")


def is_one_boss(tables: Fields) -> bool:
    """A file with a sheet's own fields at the top is one boss, named after the file."""
    return not {"name", "race", "attributes", "base"}.isdisjoint(map(slug, tables))


def _with_free_dice(content: Content, bosses: dict[str, Creature]) -> dict[str, Creature]:
    """A typed sheet may leave out what its race and Edges give. A broken one stays as it is."""
    # Imported only now, since the ready bosses are written out in full.
    from goblinhorde.rules.building.traits import with_free_dice

    gifted = dict(bosses)
    for id, boss in bosses.items():
        if len(boss.attributes) == len(ATTRIBUTES):
            with suppress(KeyError):
                gifted[id] = with_free_dice(content, boss)
    return gifted


@define
class Drafts:
    below: Content
    drafts: dict[Reference, tuple[Path, Fields]] = Factory(dict)
    faults: list[Fault] = Factory(list)
    # What the entries that could not be made refer to, as far as that can be told.
    loose_ends: dict[Reference, list[Reference]] = Factory(dict)

    def note(self, key: Reference, cause: str, field: str = "") -> None:
        self.faults.append(Fault(self.drafts[key][0], ".".join(filter(None, (*key, field))), cause))

    def hint(self, word: str, known: Iterable[str]) -> str:
        """Each is a search of all that is known, so only the first faults get one."""
        return did_you_mean(word, known) if self.wants_hints else ""

    @property
    def wants_hints(self) -> bool:
        return len(self.faults) < _HINTED_FAULTS

    def read(self, path: Path) -> None:
        try:
            self.add_tables(path, read_toml(path, keep_twins=True))
        except BadFile as error:
            self.faults += error.faults

    def add_tables(self, path: Path, tables: Fields) -> None:
        if is_one_boss(tables):
            tables = {"bosses": {path.stem: tables}}
        for heading, entries in tables.items():
            kind = slug(heading)
            if kind not in KINDS:
                hint = self.hint(kind, KINDS) or f"; use one of: {', '.join(KINDS)}"
                self.faults.append(Fault(path, heading, f"no such kind of entry{hint}"))
            elif not isinstance(entries, dict):
                self.faults.append(Fault(path, heading, f"write each entry as [{kind}.its-id]"))
            else:
                for id, fields in entries.items():
                    self._add(path, (kind, slug(id)), fields)

    def _add(self, path: Path, key: Reference, fields: Any) -> None:
        place = ".".join(key)
        if key in self.drafts:
            first = self.drafts[key][0]
            where = "earlier in this file" if first == path else f"in {first.name}"
            self.faults.append(Fault(path, place, f"duplicate id: also {where}"))
        elif not isinstance(fields, dict):
            self.faults.append(Fault(path, place, f"expected a table of fields: write [{place}]"))
        else:
            self.drafts[key] = (path, fields)

    def build(self) -> Content:
        """Every entry that can be made, or nearly. The faults are noted."""
        built: dict[str, Any] = {kind: {} for kind in KINDS}
        # Sheets come last, since they may leave the severity of a Hindrance to its entry.
        for key in sorted(self.drafts, key=lambda key: KINDS[key[0]] is Creature):
            kind, id = key
            try:
                fields = self._inherited(key, ()) | {"id": id}
            except ValueError as error:
                self.note(key, str(error))
                continue
            if KINDS[kind] is Creature and isinstance(fields.get("hindrances"), list | str):
                known = ChainMap(built["hindrances"], self.below.hindrances)
                fields["hindrances"] = dict(self._severities(key, fields["hindrances"], known))
            if entry := self._entry(key, fields):
                built[kind][id] = entry
        if built["bosses"] and self.below.races:
            built["bosses"] = _with_free_dice(self.below | Content(**built), built["bosses"])
        return Content(**built)

    def _entry(self, key: Reference, fields: Fields) -> Entry | None:
        with suppress(*CONVERSION_ERRORS):
            return converter(typed_by_hand=True, explain=False).structure(fields, KINDS[key[0]])
        try:
            return converter(typed_by_hand=True).structure(fields, KINDS[key[0]])
        except CONVERSION_ERRORS as error:
            for number, (field, cause) in enumerate(causes(error)):
                if number == _MOST_FAULTY_FIELDS:
                    self.note(key, "checking stopped here: mend the other faults first")
                    return None
                if cause == "this is missing" and key[1] in self.below.of(key[0]):
                    cause += f' (to change only some fields of an entry, add base = "{key[1]}")'
                self.note(key, cause, field)
        return self._salvaged(key, fields)

    def _salvaged(self, key: Reference, fields: Fields) -> Entry | None:
        """As much of a faulty entry as was plainly meant, so that its other faults show too."""
        kind = KINDS[key[0]]
        declared = attrs.fields_dict(kind)
        sound: Fields = {"name": key[1]}
        whole = True
        for name, raw in fields.items():
            unused = [one for one in declared if one == name or one not in fields]
            for meant in get_close_matches(name, unused, n=1):
                try:
                    wanted: Any = declared[meant].type
                    sound[meant] = converter(typed_by_hand=True).structure(raw, wanted)
                except CONVERSION_ERRORS:
                    whole &= meant in _COSMETIC
        required = (name for name, field in declared.items() if field.default is attrs.NOTHING)
        if whole and all(name in sound for name in required):
            return kind(**sound)
        self.loose_ends[key] = [
            found
            for name, value in sound.items()
            for found in references(value, declared[name].type)
        ]
        return None

    def _severities(
        self, key: Reference, listed: Any, known: Mapping[str, Hindrance]
    ) -> Iterator[tuple[str, str]]:
        """A list of Hindrances, such as `["Mean", "Pungent (Major)"]`, as a table of them."""
        for item in [listed] if isinstance(listed, str) else listed:
            id = slug(str(item))
            if id not in known and (sized := _SEVERITY.fullmatch(id)):
                yield sized[1], sized[2]
            elif id in known and known[id].severity != "either":
                yield id, known[id].severity
            else:
                if id in known:
                    cause = f'say which it is: "{item} (Minor)" or "{item} (Major)"'
                    self.note(key, cause, "hindrances")
                yield id, "minor"

    def _inherited(self, key: Reference, heirs: tuple[str, ...]) -> Fields:
        """An entry's fields over those of its `base`. Tables are merged, and lists replaced."""
        kind, id = key
        fields = field_names(self.drafts[key][1])
        if "base" not in fields:
            return fields
        if not isinstance(fields["base"], str):
            raise ValueError(f"its base must be the id of one of the {kind}, as text")
        base = slug(fields.pop("base"))
        if base in heirs and base != id:
            raise ValueError(f"circular reference: {' -> '.join((*heirs, id, base))}")
        if len(heirs) > limits.NESTING:
            raise ValueError(f"its bases are nested more than the limit of {limits.NESTING} deep")
        if base != id and (kind, base) in self.drafts:
            inherited = self._inherited((kind, base), (*heirs, id))
        elif base in self.below.of(kind):
            inherited = converter().unstructure(self.below.of(kind)[base])
        elif base == id:
            hint = self.hint(id, self.below.of(kind))
            raise ValueError(
                f"circular reference: {id} is its own base, and overrides nothing{hint}"
            )
        else:
            known = chain(self.below.of(kind), (other for of, other in self.drafts if of == kind))
            hint = self.hint(base, (other for other in known if other != id))
            raise ValueError(f"its base {base!r} is not among the {kind}{hint}")
        if base != id:
            inherited = {name: value for name, value in inherited.items() if name not in _OWN}
        if "text" in fields:
            # Or the old words would still be shown under some rules.
            inherited = {name: value for name, value in inherited.items() if name != "text_for"}
        merged = {
            name: {slug(k): v for part in (inherited[name], value) for k, v in part.items()}
            for name, value in fields.items()
            if isinstance(value, dict) and isinstance(inherited.get(name), dict)
        }
        return inherited | fields | merged
