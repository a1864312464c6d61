"""Reports of a fault in the game itself. Nothing here raises: something has failed already."""

import contextlib
import os
import tempfile
from datetime import datetime
from pathlib import Path

from goblinhorde.storage import folders
from goblinhorde.storage.text_files import folder_if_used


def pack_names() -> list[str]:
    with contextlib.suppress(OSError):
        return sorted(path.name for path in folders.packs().iterdir())
    return []


def write_report(text: str) -> Path | None:
    """In the game's folder or, since that may be the trouble, among the temporary files."""
    prefix = f"goblinhorde-{datetime.now():%Y-%m-%d}-"
    for folder in (folders.reports(), None):
        made = folder_if_used(folder) if folder else contextlib.nullcontext()
        with contextlib.suppress(OSError), made:
            descriptor, name = tempfile.mkstemp(".txt", prefix, folder)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return Path(name)
    return None
