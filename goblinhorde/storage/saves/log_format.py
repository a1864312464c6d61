"""The lines of a save: JSON, a header first, then one numbered command with its events."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.commands import Introduce
from goblinhorde.model.event_base import Event
from goblinhorde.model.events import Introduced
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.codec import converter
from goblinhorde.storage.saves.upgrades import respelt, upgraded
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS, causes

FORMAT = 2
_MAGIC = "goblinhorde"
_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in b'[]{}"')
_JSON = json.JSONDecoder()
_INTRODUCING = {"type": Introduce.tag}
_ONE_KIND = bytes.maketrans(b"{}", b"[]")

E = TypeVar("E", bound=Event)


class NotJson(ValueError):
    """A line that may have been cut short."""


def _line(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def header_line(header: Header) -> bytes:
    return _line({"game": _MAGIC, **converter().unstructure(header)})


def record_line(record: Record) -> bytes:
    data = converter().unstructure(record)
    if isinstance(record.command, Introduce):
        # The definitions are in the event, and need not be written twice.
        data["command"] = _INTRODUCING
    return _line(data)


def digest(game: Game) -> str:
    """A fingerprint of a state, for comparing within one version of the game."""
    return hashlib.sha256(_line(converter().unstructure(game))).hexdigest()[:16]


def _too_deep(line: bytes) -> bool:
    """Of a line that is JSON. Peeling its brackets off is far quicker than walking its data."""
    if b"\\" in line:
        line = line.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = line.translate(_ONE_KIND, _ALL_BUT_MARKS)
    if marks.count(b"[") <= limits.NESTING:
        return False
    # Brackets between quotes are text.
    brackets = marks.translate(None, b'"')
    if 2 * marks.count(b'""') + len(brackets) != len(marks):
        brackets = b"".join(marks.split(b'"')[::2])
    depth = 0
    while brackets and depth <= limits.NESTING:
        brackets, depth = brackets.replace(b"[]", b""), depth + 1
    return depth > limits.NESTING


def _parse(line: bytes) -> dict[str, Any]:
    if len(line) > limits.LOG_LINE_BYTES:
        raise ValueError(f"longer than the limit of {limits.LOG_LINE_BYTES >> 20} MB for a line")
    try:
        text = line.strip().decode()
        data, end = _JSON.raw_decode(text)
        if end < len(text):
            raise ValueError
        deep = _too_deep(line)
    except RecursionError:
        deep = True
    except (TypeError, ValueError):
        raise NotJson("this is not a line of JSON") from None
    if deep:
        raise ValueError(f"nested more than the limit of {limits.NESTING} deep")
    if not isinstance(data, dict):
        raise ValueError("this is not a JSON object")
    return data


def is_torn(end: bytes) -> bool:
    """Whether these last bytes of a save are a line that was never finished."""
    if b"\n" in end:
        return False
    try:
        _parse(end)
    except ValueError as error:
        return isinstance(error, NotJson)
    return False


def _structure(data: dict[str, Any], kind: Any) -> Any:
    try:
        return converter(explain=False).structure(data, kind)
    except CONVERSION_ERRORS:
        pass
    try:
        return converter().structure(data, kind)
    except CONVERSION_ERRORS as error:
        path, cause = next(causes(error))
        raise ValueError(f"{path}: {cause}" if path else cause) from None


def _readable(version: Any) -> int:
    if type(version) is not int or version < 1:
        raise ValueError("there is no format version")
    if version > FORMAT:
        raise ValueError(f"this save is in format {version}; this version reads up to {FORMAT}")
    return version


def parse_header(line: bytes) -> Header:
    """Raises ValueError with the cause."""
    try:
        data = _parse(line)
    except ValueError:
        data = {}
    if data.pop("game", None) != _MAGIC:
        raise ValueError("this is not a Goblin Horde save")
    version = _readable(data.get("format"))
    header: Header = _structure(upgraded(data, version, FORMAT, header=True), Header)
    try:
        ruleset_named(header.ruleset)
    except Refusal as refused:
        raise ValueError(str(refused)) from None
    return header


def parse_record(line: bytes, version: int) -> Record:
    """`version` is the format of the line before. Raises ValueError with the cause."""
    data = _parse(line)
    if "format" in data:
        version, before = _readable(data["format"]), version
        if version < before:
            raise ValueError(f"format {version} cannot follow format {before}")
    if version != FORMAT:
        data = upgraded(data, version, FORMAT)
    introduces = data.get("command") == _INTRODUCING
    if introduces:
        data["command"]["content"] = {}
    record: Record = _structure(data, Record)
    if introduces and record.events and isinstance(record.events[0], Introduced):
        return evolve(record, command=Introduce(record.events[0].content))
    return record


class Lines:
    """Finds events in a whole save, without parsing the lines that cannot hold them."""

    def __init__(self, data: bytes, version: int) -> None:
        self._data = data
        if respelt(version, FORMAT):
            # A tag may have been another in an older format, so every line is read.
            self._data = b"".join(_in_this_format(data, version))

    def every(self, kind: type[E]) -> list[E]:
        return [event for events in self._by_line(kind) for event in events]

    def first(self, kind: type[E]) -> list[E]:
        """Those of the first line that has any. Raises ValueError with the cause."""
        return next(self._by_line(kind), [])

    def _by_line(self, kind: type[E]) -> Iterator[list[E]]:
        found = self._data.find(_quoted(kind))
        while found >= 0:
            start, end = self._line_at(found)
            if events := _events_in(self._data[start:end], kind):
                yield events
            found = self._data.find(_quoted(kind), end)

    def last(self, kind: type[E]) -> list[E]:
        start = len(self._data)
        while (found := self._data.rfind(_quoted(kind), 0, start)) >= 0:
            start, end = self._line_at(found)
            if events := _events_in(self._data[start:end], kind):
                return events
        return []

    def _line_at(self, place: int) -> tuple[int, int]:
        end = self._data.find(b"\n", place)
        return self._data.rfind(b"\n", 0, place) + 1, len(self._data) if end < 0 else end


def _quoted(kind: type[Event]) -> bytes:
    return f'"{kind.tag}"'.encode()


def _in_this_format(data: bytes, version: int) -> Iterator[bytes]:
    for line in data.split(b"\n"):
        with suppress(ValueError):
            record = parse_record(line, version)
            version = record.format or version
            yield record_line(record)


def _events_in(line: bytes, kind: type[E]) -> list[E]:
    try:
        events = _parse(line).get("events")
    except NotJson:
        return []
    tables = (raw for raw in events if isinstance(raw, dict)) if isinstance(events, list) else ()
    return [_structure(raw, Event) for raw in tables if raw.get("type") == kind.tag]
