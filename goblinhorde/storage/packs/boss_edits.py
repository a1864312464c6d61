"""Bringing a boss file up to date, in the spellings and the layout that its author chose."""

from collections.abc import MutableMapping
from itertools import takewhile
from pathlib import Path

import tomli
import tomlkit

from goblinhorde.core.text import slug
from goblinhorde.model.content import Content
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.packs.drafts import Drafts, Fields, is_one_boss
from goblinhorde.storage.packs.library import installed_paths, load_library
from goblinhorde.storage.text_files import normalised
from goblinhorde.storage.toml_edits import Table, apply_changes, edit_toml, spelling


def update_boss_file(path: Path, fields: Fields) -> None:
    """Raises BadFile, and leaves the file alone, if it has a fault."""
    below = load_library(takewhile(lambda other: other != path, installed_paths())).content
    wanted = _as_loaded(below, path, fields)

    def read(document: Table) -> Fields:
        return _as_loaded(below, path, tomli.loads(normalised(tomlkit.dumps(document))))

    def settle(document: Table) -> bool:
        # Twice, for a die that an Edge gave free has to be written once the Edge has gone.
        for _ in range(2):
            old = read(document)
            apply_changes(document, _as_typed(document, old), _as_typed(document, wanted))
        return read(document) == wanted

    def change(document: Table) -> None:
        if settle(document):
            return
        # Nothing can be taken away from a base, so the sheet has to stand by itself.
        document.pop(spelling(document, "base"), None)
        _fill_in(document, wanted)
        if not settle(document):
            raise BadFile(Fault(path, "", "the changes do not fit the way that it is written"))

    edit_toml(path, change)


def _as_loaded(below: Content, path: Path, fields: Fields) -> Fields:
    """With all that a base, a race and Edges add, and each word in its one spelling."""
    if not is_one_boss(fields):
        raise BadFile(Fault(path, "", "it no longer holds one boss and nothing else"))
    pack = Drafts(below)
    pack.add_tables(path, fields)
    bosses = pack.build().bosses
    if pack.faults:
        raise BadFile(*pack.faults)
    loaded: Fields = converter().unstructure(bosses[slug(path.stem)])
    del loaded["id"]
    return loaded


def _as_typed(document: Table, fields: Fields) -> Fields:
    """Hindrances that were typed as a list stay one."""
    typed = document.get(spelling(document, "hindrances"))
    if not (isinstance(typed, list | str) and "hindrances" in fields):
        return fields
    return fields | {"hindrances": [f"{id} ({size})" for id, size in fields["hindrances"].items()]}


def _fill_in(table: Table, fields: Fields) -> None:
    for name, value in fields.items():
        typed = spelling(table, name)
        if typed not in table:
            table[typed] = value
        elif isinstance(value, dict) and isinstance(table[typed], MutableMapping):
            _fill_in(table[typed], value)
