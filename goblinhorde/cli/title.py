"""`goblinhorde`, with no command."""

from collections.abc import Mapping, Sequence
from typing import Any

from goblinhorde.cli.screen import library_when_wanted, screen_settings
from goblinhorde.ui import launch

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
    with library_when_wanted() as load:
        launch(load, screen_settings(_INSTEAD, ascii, switches), seed=seed)
