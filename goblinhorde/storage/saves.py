"""Save files: reading one back, and appending to one so that nothing shown is ever lost."""

import codecs
import contextlib
import os
from itertools import count
from pathlib import Path

from attrs import frozen
from filelock import FileLock, Timeout

from goblinhorde.core import limits
from goblinhorde.core.text import slug
from goblinhorde.model.log import Header, Record
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.log_format import header_line, parse_header, parse_record, record_line

SUFFIX = ".jsonl"


@frozen
class Log:
    path: Path
    header: Header
    records: tuple[Record, ...]
    # The line on which each record stands.
    lines: tuple[int, ...]
    # The bytes that hold whole lines, and what a crash left after them.
    whole: int
    torn: bytes = b""

    @property
    def notice(self) -> str:
        if not self.torn:
            return ""
        return str(Fault(self.path, "", "its last line was cut short, and is left out"))

    def fault(self, record: Record, cause: str) -> BadFile:
        return BadFile(Fault(self.path, f"line {self.lines[record.number - 1]}", cause))


def read_log(path: Path) -> Log:
    try:
        with path.open("rb") as file:
            data = file.read(limits.LOG_BYTES + 1)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
    if len(data) > limits.LOG_BYTES:
        raise BadFile(Fault(path, "", f"larger than the limit of {limits.LOG_BYTES >> 20} MB"))
    lines = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    header, records, places, torn = None, list[Record](), list[int](), b""
    for place, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            if header is None:
                header = parse_header(line)
                continue
            record = parse_record(line)
        except ValueError as error:
            if header and place == len(lines):
                torn = line
                break
            raise BadFile(Fault(path, f"line {place}", str(error))) from None
        if record.number != len(records) + 1:
            cause = f"expected command {len(records) + 1}, but this is command {record.number}"
            raise BadFile(Fault(path, f"line {place}", cause))
        records.append(record)
        places.append(place)
    if header is None:
        raise BadFile(Fault(path, "", "this file is empty"))
    return Log(path, header, tuple(records), tuple(places), len(data) - len(torn), torn)


class SaveFile:
    """The one writer of a save. Each record is on the disk before `append` returns."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.resolve().with_name(f".{path.resolve().name}.lock"))
        self._length = 0
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise BadFile(Fault(path, "", "another game has this save open")) from None
        except OSError as error:
            raise BadFile(os_fault(path, error)) from None

    @classmethod
    def create(cls, path: Path, header: Header, opening: list[Record]) -> "SaveFile":
        """Start a save with the commands that set its game up. Never overwrites."""
        exists = Fault(path, "", "this file exists already: resume it, or choose another name")
        if path.exists():
            raise BadFile(exists)
        save = cls(path)
        try:
            path.touch(exist_ok=False)
        except OSError as error:
            save.close()
            taken = isinstance(error, FileExistsError)
            raise BadFile(exists if taken else os_fault(path, error)) from None
        try:
            save._write(header_line(header) + b"".join(map(record_line, opening)))
        except BadFile:
            save.close()
            path.unlink(missing_ok=True)
            raise
        return save

    @classmethod
    def reopen(cls, path: Path) -> tuple["SaveFile", Log]:
        """The log is read under the lock, so that no other writer can have added to it."""
        if not path.is_file():
            read_log(path)
        save = cls(path)
        try:
            log = read_log(path)
        except BadFile:
            save.close()
            raise
        save._length = log.whole
        return save, log

    def append(self, record: Record) -> None:
        self._write(record_line(record))

    def _write(self, data: bytes) -> None:
        try:
            with self.path.open("r+b", buffering=0) as file:
                file.seek(max(0, self._length - 1))
                last, tail = file.read(min(self._length, 1)), file.read()
                if tail:
                    self._set_aside(tail)
                    file.truncate(self._length)
                # An editor may have dropped the final line break.
                data = data if last in (b"", b"\n") else b"\n" + data
                file.seek(self._length)
                try:
                    written = 0
                    while written < len(data):
                        written += file.write(data[written:])
                    os.fsync(file.fileno())
                except OSError:
                    file.truncate(self._length)
                    raise
        except OSError as error:
            cause = f"could not save: {os_fault(self.path, error).cause}"
            raise BadFile(Fault(self.path, "", cause)) from None
        self._length += len(data)

    def _set_aside(self, torn: bytes) -> None:
        with self.path.with_name(f"{self.path.name}.torn").open("ab") as side_file:
            side_file.write(torn + b"\n")

    def close(self) -> None:
        if self._lock.is_locked:
            with contextlib.suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()


def fresh_save_path(title: str, date: str) -> Path:
    stem = f"{date[:10]}-{slug(title)[:40] or 'game'}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for name in names if not (path := folders.saves() / name).exists())


def saved_games() -> list[Path]:
    """The player's saves, the latest first."""
    files = (path for path in folders.saves().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(files, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def example_saves() -> list[Path]:
    return sorted(folders.shipped("saves").glob(f"*{SUFFIX}"))
