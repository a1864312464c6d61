"""A cache of the state before each chapter of a saga, so that earlier ones need not be read.

A bookmark's name holds a hash of the program and of every byte of the save that led to it, and
its first line a hash of its name and contents. One that does not match is simply not used.
"""

import contextlib
import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from goblinhorde.model.log import Bookmark, Header
from goblinhorde.storage import folders
from goblinhorde.storage.caches import program_hash
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.log_format import header_line
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS
from goblinhorde.storage.text_files import write_text

# Enough for a dozen whole sagas. Those that were written longest ago make way.
MOST_KEPT = 300
_NAME = re.compile(r"[0-9a-f]+-(?P<chapter>[0-9]+)-(?P<length>[0-9]+)-[0-9a-f]+\.json")


@frozen
class RunningHash:
    """A running hash of the lines that follow a save's header."""

    header: Header
    length: int = 0
    _hash: Any = field(factory=hashlib.sha256, eq=False)

    def plus(self, data: bytes | memoryview) -> "RunningHash":
        longer = self._hash.copy()
        longer.update(data)
        return RunningHash(self.header, self.length + len(data), longer)

    def file_name(self, chapter: int) -> str:
        return f"{_family(self.header)}-{chapter}-{self.length}-{self._hash.hexdigest()[:32]}.json"


CachedChapter = tuple[RunningHash, Bookmark]


def _family(header: Header) -> str:
    """Copies and branches differ only in what a state never holds, and so share bookmarks."""
    bare = evolve(header, date="", branched_from="", original_date="")
    return hashlib.sha256(program_hash() + header_line(bare)).hexdigest()[:32]


def _checksum(name: str, contents: bytes) -> str:
    return hashlib.sha256(name.encode() + contents).hexdigest()


def keep(seal: RunningHash, mark: Bookmark) -> None:
    """`seal` is of the lines before it. A cache that cannot be written only costs time."""
    with contextlib.suppress(BadFile, OSError):
        name = seal.file_name(mark.chapter)
        contents = json.dumps(converter().unstructure(mark), separators=(",", ":"))
        write_text(folders.bookmarks() / name, f"{_checksum(name, contents.encode())}\n{contents}")
        kept = (path for path in folders.bookmarks().iterdir() if _NAME.fullmatch(path.name))
        for path in sorted(kept, key=lambda path: path.stat().st_mtime_ns)[:-MOST_KEPT]:
            path.unlink()


def found(header: Header, lines: memoryview, chapter: int | None) -> Iterator[CachedChapter]:
    """The sound bookmarks in these lines, the latest first, but for any beyond a given chapter."""
    seal, fitting = RunningHash(header), []
    for length, number, path in sorted(_candidates(header)):
        if length <= len(lines) and (chapter is None or number <= chapter):
            seal = seal.plus(lines[seal.length : length])
            if seal.file_name(number) == path.name:
                fitting.append((seal, path))
    return ((seal, mark) for seal, path in reversed(fitting) if (mark := _read(path)))


def _candidates(header: Header) -> Iterator[tuple[int, int, Path]]:
    with contextlib.suppress(OSError):
        for path in folders.bookmarks().glob(f"{_family(header)}-*"):
            if named := _NAME.fullmatch(path.name):
                yield int(named["length"]), int(named["chapter"]), path


def _read(path: Path) -> Bookmark | None:
    try:
        checksum, _, contents = path.read_bytes().partition(b"\n")
        if checksum.strip() != _checksum(path.name, contents).encode():
            return None
        mark = converter(explain=False).structure(json.loads(contents), Bookmark)
    except (OSError, RecursionError, *CONVERSION_ERRORS):
        return None
    return mark
