"""The lines of a save: JSON, a header first, then one numbered command with its events."""

import hashlib
import json
from typing import Any, TypeVar

from attrs import evolve

from goblinhorde.core import limits
from goblinhorde.model.commands import Introduce, Refusal
from goblinhorde.model.events import Event, Introduced
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import Resuming  # noqa: F401  (importing registers the shared steps)
from goblinhorde.rules.ruleset import ruleset_named
from goblinhorde.storage.codec import CONVERSION_ERRORS, causes, converter
from goblinhorde.storage.text_files import too_deep

FORMAT = 1
_MAGIC = "goblinhorde"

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
        data["command"] = {"type": Introduce.tag}
    return _line(data)


def digest(game: Game) -> str:
    """A fingerprint of a state, for comparing within one version of the game."""
    return hashlib.sha256(_line(converter().unstructure(game))).hexdigest()[:16]


def _parse(line: bytes) -> dict[str, Any]:
    if len(line) > limits.LOG_LINE_BYTES:
        raise ValueError(f"longer than the limit of {limits.LOG_LINE_BYTES >> 20} MB for a line")
    try:
        data = json.loads(line.decode())
        deep = line.count(b"{") + line.count(b"[") > limits.NESTING and too_deep(data)
    except RecursionError:
        deep = True
    except (TypeError, ValueError):
        raise NotJson("this is not a line of JSON") from None
    if deep:
        raise ValueError(f"nested more than the limit of {limits.NESTING} deep")
    if not isinstance(data, dict):
        raise ValueError("this is not a JSON object")
    return data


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


def parse_header(line: bytes) -> Header:
    """Raises ValueError with the cause."""
    try:
        data = _parse(line)
    except ValueError:
        data = {}
    if data.pop("game", None) != _MAGIC:
        raise ValueError("this is not a Goblin Horde save")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise ValueError("the header has no format version")
    if version > FORMAT:
        raise ValueError(f"this save is in format {version}; this version reads up to {FORMAT}")
    header: Header = _structure(data, Header)
    try:
        # This also registers the ruleset's own steps, which later lines may name.
        ruleset_named(header.ruleset)
    except Refusal as refused:
        raise ValueError(str(refused)) from None
    return header


def parse_record(line: bytes) -> Record:
    """Raises ValueError with the cause."""
    data = _parse(line)
    introduces = data.get("command") == {"type": Introduce.tag}
    if introduces:
        data["command"]["content"] = {}
    record: Record = _structure(data, Record)
    if introduces and record.events and isinstance(record.events[0], Introduced):
        return evolve(record, command=Introduce(record.events[0].content))
    return record


def last_event(data: bytes, kind: type[E]) -> E | None:
    """Find an event in a whole save, without parsing the lines that cannot hold it."""
    end = len(data)
    while (found := data.rfind(f'"{kind.tag}"'.encode(), 0, end)) >= 0:
        end = data.rfind(b"\n", 0, found) + 1
        try:
            events = _parse(data[end:].partition(b"\n")[0]).get("events")
        except NotJson:
            continue
        for raw in reversed(events) if isinstance(events, list) else ():
            if isinstance(raw, dict) and raw.get("type") == kind.tag:
                event: E = _structure(raw, Event)
                return event
    return None
