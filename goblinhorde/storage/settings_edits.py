"""Changing `settings.toml` line by line, so that whatever else the player wrote there stays."""

from collections.abc import Mapping, MutableMapping
from itertools import count
from pathlib import Path

from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.settings import OPEN_TABLES, Settings, Value
from goblinhorde.storage.toml_edits import Table, UnreadableToml, edit_toml, spelling, spellings


class BrokenSettings(BadFile):
    """The file cannot be understood, so it is not written to."""


def save_changes(changes: Mapping[str, Value]) -> None:
    """Raises BadFile. The file is read afresh, for it may have been edited since the launch."""
    path = folders.settings_file()
    try:
        edit_toml(path, lambda document: _change(document, changes, path))
    except UnreadableToml as error:
        raise BrokenSettings(*error.faults) from None


def _change(document: Table, changes: Mapping[str, Value], path: Path) -> None:
    for name, value in changes.items():
        heading, _, key = name.rpartition(".")
        table = document
        if heading:
            heading = spelling(document, heading)
            if value is None and heading not in document:
                continue
            table = document.setdefault(heading, {})
            if not isinstance(table, MutableMapping):
                raise BrokenSettings(Fault(path, heading, f"this must be a table: [{heading}]"))
        if value is not None:
            table.update(dict.fromkeys(spellings(table, key) or [key], value))
        elif name.partition(".")[0] in OPEN_TABLES:
            for typed in spellings(table, key):
                del table[typed]
        else:
            table.update(dict.fromkeys(spellings(table, key), Settings().value(name)))


def set_aside() -> Path:
    """Move the file out of the way, to a name that is free. Raises BadFile."""
    path = folders.settings_file()
    names = (path.with_name(f"settings-broken{f'-{n}' * (n > 1)}.toml") for n in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
