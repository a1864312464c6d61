"""Changing a TOML file that a person wrote. Every line that need not change keeps its bytes."""

import codecs
import io
import os
from collections.abc import Callable, Iterator, Mapping, MutableMapping, MutableSequence, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import tomli
import tomli_w
import tomlkit
from attrs import frozen
from tomlkit.exceptions import TOMLKitError

from goblinhorde.core.text import slug
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.text_files import (
    encoding_of,
    normalised,
    read_data,
    write_data,
    write_text,
)
from goblinhorde.storage.toml_parser import parse_toml
from goblinhorde.storage.toml_repairs import STRING_OR_COMMENT, repaired

Table = MutableMapping[str, Any]

_NOT_EDITABLE = "it cannot be changed without harm to the rest of it: save it as plain UTF-8 TOML"


def _toml_escapes(error: UnicodeError) -> tuple[str, int]:
    """For the letters that a file's code page lacks."""
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(f"\\U{ord(letter):08X}" for letter in letters), error.end


codecs.register_error("toml-escapes", _toml_escapes)


class UnreadableToml(BadFile):
    """A file that cannot be understood is never written to."""


def edit_toml(path: Path, change: Callable[[Table], object], heading: str = "") -> None:
    """With no file, one is made under the heading. Raises BadFile."""
    if not os.path.exists(path):  # noqa: PTH110 (a folder that cannot be searched fails the write)
        tables: Table = {}
        change(tables)
        write_text(path, heading + tomli_w.dumps(tables))
        return
    try:
        file = TypedFile.read(path)
        document = tomlkit.parse(file.strict)
    except BadFile as error:
        raise UnreadableToml(*error.faults) from None
    except TOMLKitError as error:
        raise UnreadableToml(Fault(path, "", str(error))) from None
    try:
        change(document)
    except (TOMLKitError, tomli.TOMLDecodeError):
        raise BadFile(Fault(path, "", _NOT_EDITABLE)) from None
    write_data(path, file.revised(tomlkit.dumps(document)))


@frozen
class TypedFile:
    """A file as it was typed, beside the strict TOML that it stands for, line for line."""

    path: Path
    data: bytes
    encoding: str
    lines: Sequence[str]
    strict: str

    @classmethod
    def read(cls, path: Path) -> "TypedFile":
        """Raises BadFile, unless the game can read it."""
        data = read_data(path)
        parse_toml(data, path)
        found = encoding_of(data, path)
        encoding = "utf-8" if found == "ascii" else found
        lines = _lines(data.decode(encoding))
        ended = "".join(line.rstrip("\r\n") + "\n" for line in lines)
        return cls(path, data, encoding, lines, repaired(ended))

    def revised(self, strict: str) -> bytes:
        """The file's bytes, changed only where this text differs from its own. Raises BadFile."""
        newline = "\n"
        if self.lines:
            newline = self.lines[0].removeprefix(self.lines[0].rstrip("\r\n")) or newline
        lines = list(self._merged(_lines(strict), newline))
        # A last line that had no ending may no longer be the last.
        ended = [line if line.endswith(("\r", "\n")) else line + newline for line in lines[:-1]]
        data = self._encoded("".join(ended + lines[-1:]))
        try:
            meant = tomli.loads(normalised(strict))
        except tomli.TOMLDecodeError:
            meant = None
        # New text can tip the guess at a code page, and so garble the old.
        if self._encoded("".join(self.lines)) != self.data or parse_toml(data, self.path) != meant:
            raise BadFile(Fault(self.path, "", _NOT_EDITABLE))
        return data

    def _merged(self, after: Sequence[str], newline: str) -> Iterator[str]:
        before, comments = _lines(self.strict), _comments(self.strict)
        for change, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
            if change == "equal":
                yield from self.lines[start:end]
                continue
            fresh = [line.rstrip("\n") for line in after[first:last]]
            # A comment outlives the value that it stood beside.
            for comment in filter(None, map(comments.get, range(start, end))):
                if not any(line.endswith(comment) for line in fresh):
                    yield comment + newline
            yield from (line + newline for line in fresh)
        # A closing Markdown fence.
        yield from self.lines[len(before) :]

    def _encoded(self, text: str) -> bytes:
        # Python's own "utf-16" reads either byte order, but writes only the machine's.
        if self.data.startswith(codecs.BOM_UTF16_BE):
            return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
        return text.encode(self.encoding, "toml-escapes")


def _lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this breaks only where an editor would."""
    return io.StringIO(text, newline="").readlines()


def _comments(text: str) -> dict[int, str]:
    """By the index of the line."""
    comments, line, place = {}, 0, 0
    for found in STRING_OR_COMMENT.finditer(text):
        line, place = line + text.count("\n", place, found.start()), found.start()
        if found.group().startswith("#"):
            comments[line] = found.group()
    return comments


def spellings(table: Mapping[str, Any], key: str) -> list[str]:
    """`Hard-to-squash` is read as `hard_to_squash`, so that is the line to change."""
    return [typed for typed in table if slug(typed) == slug(key)]


def spelling(table: Mapping[str, Any], key: str) -> str:
    return next(iter(spellings(table, key)), key)


def apply_changes(table: Table, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Edit a table that is read as `old`, however it is spelt, so that it is read as `new`."""
    for key in {**new, **old}:
        was, now, typed = old.get(key), new.get(key), spelling(table, key)
        held = table.get(typed)
        if was == now:
            continue
        if now is None:
            table.pop(typed, None)
        elif isinstance(held, MutableMapping) and isinstance(now, dict):
            # tomlkit's view of a table of dotted keys goes stale, so each change fetches it anew.
            for inner in {**now, **(was or {})}:
                pair = ({inner: one.get(inner)} for one in (was or {}, now))
                apply_changes(table.get(typed, {}), *pair)
        elif isinstance(held, list) and isinstance(now, list) and len(held) == len(was or ()):
            _apply_to_list(held, was or [], now)
        else:
            table[typed] = now


def _apply_to_list(items: MutableSequence[Any], old: list[Any], new: list[Any]) -> None:
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)))
    for change, start, end, first, last in reversed(matcher.get_opcodes()):
        if change != "equal":
            for place, item in enumerate(new[first:last], end):
                items.insert(place, item)
            for place in reversed(range(start, end)):
                del items[place]
