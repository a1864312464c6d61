"""Which drills the player has got right, and which are to come back."""

import os

from attrs import asdict, frozen

from goblinhorde.storage import folders
from goblinhorde.storage.toml_edits import apply_changes, edit_toml
from goblinhorde.storage.toml_parser import read_toml

_HEADING = "# The drills that you have got right, or missed. Delete this file to start afresh.\n"


@frozen
class DrillProgress:
    retired: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()

    def after(self, key: str, *, right: bool) -> "DrillProgress":
        retired, missed = (
            tuple(k for k in keys if k != key) for keys in (self.retired, self.missed)
        )
        return DrillProgress(retired + (key,) * right, missed + (key,) * (not right))


def read_progress() -> DrillProgress:
    """Raises BadFile."""
    path = folders.drill_progress()
    table = read_toml(path) if os.path.exists(path) else {}  # noqa: PTH110 (it never raises)
    return DrillProgress(_keys(table.get("retired")), _keys(table.get("missed")))


def _keys(listed: object) -> tuple[str, ...]:
    return tuple(key for key in listed if isinstance(key, str)) if isinstance(listed, list) else ()


def note_result(key: str, *, right: bool) -> None:
    """The file is read afresh, for another window may have added to it. Raises BadFile."""
    known = read_progress()
    old, new = (
        {name: list(keys) for name, keys in asdict(one).items()}
        for one in (known, known.after(key, right=right))
    )
    edit_toml(folders.drill_progress(), lambda table: apply_changes(table, old, new), _HEADING)
