"""`goblinhorde`, with no command."""

from collections.abc import Mapping, Sequence
from typing import Any

from goblinhorde.cli.lookup import find_party, installed
from goblinhorde.cli.screen import screen_settings
from goblinhorde.storage.packs.library import opening_library
from goblinhorde.ui import launch


def open_title(
    seed: str | None, bosses: Sequence[str], ascii: bool, switches: Mapping[str, Any]
) -> None:
    library, party = find_party(installed(opening_library), bosses)
    settings = screen_settings("try 'goblinhorde skirmish --auto'", ascii, switches)
    launch(library, settings, seed=seed, bosses=party)
