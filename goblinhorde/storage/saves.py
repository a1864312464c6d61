"""Save files: finding them, and reading one back."""

import codecs
import contextlib
import os
from itertools import count
from pathlib import Path

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.memory import no_cycle_hunting
from goblinhorde.core.text import slug
from goblinhorde.model import events as ev
from goblinhorde.model.log import Header, Record
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.log_format import NotJson, parse_header, parse_record

SUFFIX = ".jsonl"
NOT_BEGUN = "this save ends before its game had begun"


@frozen
class Log:
    path: Path
    header: Header
    records: tuple[Record, ...]
    # The line on which each record stands.
    lines: tuple[int, ...]
    # The bytes that hold whole lines, and what a crash left after them.
    whole: int = 0
    torn: bytes = b""

    @property
    def notice(self) -> str:
        if not self.torn:
            return ""
        return str(Fault(self.path, "", "its last line was cut short, and is left out"))

    def fault(self, record: Record, cause: str) -> "DamagedSave":
        kept = record.number - 1
        good = Log(self.path, self.header, self.records[:kept], self.lines[:kept])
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
        return any(isinstance(event, ev.AdventureBegan) for event in events)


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
    text = data.removeprefix(codecs.BOM_UTF8)
    rest = text.lstrip()
    if not rest:
        raise BadFile(Fault(path, "", "this file is empty"))
    place = 1 + text.count(b"\n", 0, len(text) - len(rest))
    try:
        return parse_header(rest.partition(b"\n")[0]), place
    except ValueError as error:
        raise BadFile(Fault(path, f"line {place}", str(error))) from None


@no_cycle_hunting()
def read_log(path: Path) -> Log:
    data = read_bytes(path)
    header, header_place = find_header(path, data)
    lines = data.split(b"\n")
    records, places, torn = list[Record](), list[int](), b""
    version = header.format
    for place, line in enumerate(lines[header_place:], header_place + 1):
        if not line.strip():
            continue
        try:
            record, due = parse_record(line, version), len(records) + 1
            if record.number != due:
                raise ValueError(f"expected command {due}, but this is command {record.number}")
        except ValueError as error:
            if isinstance(error, NotJson) and place == len(lines):
                torn = line
                break
            good = Log(path, header, tuple(records), tuple(places))
            raise DamagedSave(Fault(path, f"line {place}", str(error)), good) from None
        records.append(record)
        places.append(place)
        version = record.format or version
    return Log(path, header, tuple(records), tuple(places), len(data) - len(torn), torn)


def unused_path(folder: Path, stem: str) -> Path:
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def saves_folder() -> Path:
    """The player's folder, which is made if need be."""
    try:
        folders.saves().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"could not make the folder for saves: {os_fault(folders.saves(), error).cause}"
        raise BadFile(Fault(folders.saves(), "", cause)) from None
    return folders.saves()


def fresh_save_path(title: str, date: str) -> Path:
    return unused_path(saves_folder(), slug(f"{date[:10]} {title[:40]}") or "game")


def saved_games() -> list[Path]:
    """The player's saves, the latest first."""
    changed: dict[Path, int] = {}
    with contextlib.suppress(OSError):
        for path in folders.saves().glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):
                if path.is_file():
                    changed[path] = path.stat().st_mtime_ns
    return sorted(changed, key=lambda path: (changed[path], path.name), reverse=True)


def example_saves() -> list[Path]:
    return sorted(folders.shipped("saves").glob(f"*{SUFFIX}"))
