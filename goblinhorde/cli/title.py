"""`goblinhorde`, with no command."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from goblinhorde.cli.output import warn
from goblinhorde.cli.screen import screen_settings
from goblinhorde.storage.faults import Fault
from goblinhorde.ui import launch

if TYPE_CHECKING:
    from goblinhorde.storage.packs.library import Library

_INSTEAD = "try 'goblinhorde skirmish --auto'"


def open_title(
    seed: str | None, bosses: Sequence[str], ascii: bool, switches: Mapping[str, Any]
) -> None:
    """Content is loaded behind the title screen, unless a boss must be found in it first."""
    if bosses:
        from goblinhorde.cli.lookup import find_party, installed
        from goblinhorde.storage.packs.library import opening_library

        library, party = find_party(installed(opening_library), bosses)
        launch(library, screen_settings(_INSTEAD, ascii, switches), seed=seed, bosses=party)
        return
    skipped: list[Fault] = []

    def load() -> "Library":
        from goblinhorde.storage.packs.library import opening_library

        library = opening_library()
        skipped.extend(library.skipped)
        return library

    try:
        launch(load, screen_settings(_INSTEAD, ascii, switches), seed=seed)
    finally:
        # Only now is the terminal free again.
        for fault in skipped:
            warn(f"skipped {fault}")
