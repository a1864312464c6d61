"""Reading a save back: all of it, or one chapter."""

import codecs
import contextlib
import os
import re
from pathlib import Path

from attrs import evolve, frozen

from goblinhorde.core import limits
from goblinhorde.core.gc import gc_paused
from goblinhorde.model import events as ev
from goblinhorde.model.log import Bookmark, Header, Record
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.saves import chapter_cache
from goblinhorde.storage.saves.chapter_cache import CachedChapter, RunningHash
from goblinhorde.storage.saves.log_format import FORMAT, is_torn, parse_header, parse_record
from goblinhorde.storage.saves.upgrades import completer

NOT_BEGUN = "this save ends before its game had begun"
_TEXT = re.compile(rb"\S.*")


@frozen
class Log:
    path: Path
    header: Header
    records: tuple[Record, ...]
    # The line on which each record stands.
    lines: tuple[int, ...]
    # The save up to the end of these lines, and what a crash left after them.
    whole: bytes | memoryview = b""
    torn: bytes = b""
    # Where these are one chapter's records: what came before, as a state and as it is written,
    # and whether another chapter follows.
    mark: Bookmark | None = None
    earlier: bytes | memoryview = b""
    more: bool = False
    sealed: RunningHash | None = None

    @property
    def seal(self) -> RunningHash:
        """Of every line up to the last of these records."""
        return self.sealed or RunningHash(self.header)

    @property
    def chapter(self) -> int:
        return self.mark.chapter if self.mark else 1

    @property
    def format(self) -> int:
        """Of the last line."""
        return max([(self.mark or self.header).format, *(one.format for one in self.records)])

    @property
    def notice(self) -> str:
        if not self.torn:
            return ""
        return str(Fault(self.path, "", "its last line was cut short, and is left out"))

    def fault(self, record: Record, cause: str) -> "DamagedSave":
        kept = record.number - self.records[0].number
        good = evolve(self, records=self.records[:kept], lines=self.lines[:kept], torn=b"")
        return DamagedSave(Fault(self.path, f"line {self.lines[kept]}", cause), good)


class DamagedSave(BadFile):
    """A save that is sound up to a point."""

    def __init__(self, fault: Fault, good: Log) -> None:
        super().__init__(fault)
        self.good = good

    @property
    def salvageable(self) -> bool:
        """Whether the good part reaches as far as the start of a game."""
        events = (event for record in self.good.records for event in record.events)
        return bool(self.good.mark) or any(isinstance(one, ev.AdventureBegan) for one in events)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            too_large = size > limits.LOG_BYTES
            # A pipe has no size.
            data = b"" if too_large else file.read(size or limits.LOG_BYTES + 1)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
    if too_large or len(data) > limits.LOG_BYTES:
        raise BadFile(Fault(path, "", f"larger than the limit of {limits.LOG_BYTES >> 20} MB"))
    return data


def find_header(path: Path, data: bytes) -> tuple[Header, int]:
    """The header, and the line that it is on."""
    first = _TEXT.search(data, len(codecs.BOM_UTF8) * data.startswith(codecs.BOM_UTF8))
    if not first:
        raise BadFile(Fault(path, "", "this file is empty"))
    place = 1 + data.count(b"\n", 0, first.start())
    try:
        return parse_header(first.group()), place
    except ValueError as error:
        raise BadFile(Fault(path, f"line {place}", str(error))) from None


def read_log(path: Path) -> Log:
    """The whole of a save."""
    return SaveReader(path).whole()


class SaveReader:
    """The bytes of a save, from which all of its records can be read, or one chapter's."""

    def __init__(self, path: Path) -> None:
        self.path, self.data = path, read_bytes(path)
        self.header, line = find_header(path, self.data)
        # Where the line after the header starts.
        self._body = 0
        for _ in range(line):
            self._body = self._end_of_line(self._body)
        self._is_a_saga = f'"{ev.SagaBegan.tag}"'.encode() in self.data

    def _end_of_line(self, start: int) -> int:
        return self.data.find(b"\n", start) + 1 or len(self.data)

    def bookmark(self, chapter: int | None) -> CachedChapter | None:
        """The nearest that the cache has, at or before a chapter."""
        if not self._is_a_saga:
            return None
        places = chapter_cache.found(self.header, memoryview(self.data)[self._body :], chapter)
        return next((place for place in places if self._opens_a_chapter(place)), None)

    def _opens_a_chapter(self, place: CachedChapter) -> bool:
        """A branch shares its original's bookmarks, but may have stayed in camp at the last."""
        seal, mark = place
        line = _TEXT.search(self.data, self._body + seal.length)
        with contextlib.suppress(ValueError):
            return bool(line and parse_record(line.group(), mark.format).opens_a_chapter)
        return False

    def whole(self) -> Log:
        return self._read(None, one_chapter=False)

    def chapter(self, place: CachedChapter | None) -> Log:
        """From a bookmark, or from the start."""
        return self._read(place, one_chapter=True)

    @gc_paused()
    def _read(self, place: CachedChapter | None, *, one_chapter: bool) -> Log:
        seal, mark = place or (RunningHash(self.header), None)
        data, first = self.data, self._body + seal.length
        records, lines = list[Record](), list[int]()
        start, line = first, data.count(b"\n", 0, first) + 1
        version, begun, torn = (mark or self.header).format, False, b""
        complete = completer(mark.game if mark else self.header.first_state(), FORMAT)

        def so_far() -> Log:
            view = memoryview(data)
            return Log(
                self.path, self.header, tuple(records), tuple(lines), whole=view[:start],
                torn=torn, mark=mark, earlier=view[self._body : first],
                sealed=seal.plus(view[first:start]),
            )  # fmt: skip

        while start < len(data):
            end = self._end_of_line(start)
            if (text := data[start:end].removesuffix(b"\n")).strip():
                try:
                    record = parse_record(text, version)
                    _vet_number(record, (mark.records if mark else 0) + len(records) + 1)
                except ValueError as error:
                    if not is_torn(data[start:end]):
                        fault = Fault(self.path, f"line {line}", str(error))
                        raise DamagedSave(fault, so_far()) from None
                    torn = text
                    break
                if one_chapter and record.opens_a_chapter:
                    if begun:
                        return evolve(so_far(), more=True)
                    begun = True
                version = record.format or version
                if version != FORMAT and self._is_a_saga:
                    # Folding the record will find the same fault, and name it.
                    with contextlib.suppress(*MISFITS):
                        record = complete(record, version)
                records.append(record)
                lines.append(line)
            start, line = end, line + 1
        return so_far()


def _vet_number(record: Record, due: int) -> None:
    if record.number != due:
        raise ValueError(f"expected command {due}, but this is command {record.number}")
