"""What is remembered about saves only to save time. It may be missing, damaged or unwritable."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from functools import cache
from io import FileIO
from pathlib import Path
from typing import TypeVar

from goblinhorde.storage import folders
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS
from goblinhorde.storage.text_files import write_text

T = TypeVar("T")
_PROGRAM = Path(__file__).parents[1]


@cache
def program_hash() -> bytes:
    """Any change to the program, or to the estimate's weights, could change what a log gives."""
    return hashlib.sha256(b"".join(_sources(_PROGRAM))).digest()


def _sources(folder: Path | str) -> Iterator[bytes]:
    """A resumed saga waits for this, and a `Path` for each file would double the time."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.endswith((".py", ".json")):
            with FileIO(entry) as file:
                yield file.readall()
        elif entry.is_dir(follow_symlinks=False) and entry.name != "__pycache__":
            yield from _sources(entry.path)


def cache_key(path: Path) -> str:
    """Changes whenever the program or the file does, even if its date is then put back."""
    with contextlib.suppress(OSError):
        file, name = path.stat(), os.fsencode(path.name).hex()
        return f"{program_hash()[:8].hex()} {name} {file.st_ino} {file.st_size} {file.st_ctime_ns}"
    return ""


def read_cache(file: Path, kind: type[dict[str, T]]) -> dict[str, T]:
    try:
        return converter(explain=False).structure(json.loads(file.read_bytes()), kind)
    except (OSError, RecursionError, *CONVERSION_ERRORS):
        return {}


def write_cache(file: Path, entries: Mapping[str, object]) -> bool:
    """Whether it could be done. The game's folder is not made for a cache's sake."""
    with contextlib.suppress(BadFile):
        if folders.home().is_dir():
            write_text(file, json.dumps(converter().unstructure(entries)))
            return True
    return False
