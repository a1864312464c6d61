"""TOML files to plain data, with a fault that names the line, or the limit that was passed."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli

from goblinhorde.core import limits
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.text_files import decoded, normalised, read_data
from goblinhorde.storage.toml_repairs import STRING_OR_COMMENT, repaired, twins_apart

_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{limits.NESTING}}}")
_TOO_DEEP = f"nested more than the limit of {limits.NESTING} deep"
_CLEARER = {
    "Invalid value": "invalid value (text and dice need quotes)",
    "Cannot overwrite a value": "this key is given twice",
    "Illegal character '\\n'": "a closing quote is missing",
}
_QUOTED = 60


def read_toml(path: Path, *, keep_twins: bool = False) -> dict[str, Any]:
    """With `keep_twins`, a repeated [kind.id] is not fatal: the later id gains trailing spaces."""
    return parse_toml(read_data(path), path, keep_twins=keep_twins)


def parse_toml(data: bytes, path: Path, *, keep_twins: bool = False) -> dict[str, Any]:
    def parsed(text: str) -> dict[str, Any]:
        with suppress(tomli.TOMLDecodeError):
            return _tables(text, path)
        return _tables(twins_apart(repaired(text)) if keep_twins else repaired(text), path)

    # TOML is UTF-8 by definition. A file that parses as such costs a launch no detection.
    with suppress(ValueError):
        return parsed(normalised(data.decode()))
    text = decoded(data, path)
    try:
        return parsed(text)
    except ValueError as error:
        raise BadFile(_syntax_fault(path, text, str(error))) from None


def _tables(text: str, path: Path) -> dict[str, Any]:
    # The parser takes a kilobyte for each table, and the square of a key's length: measure first.
    outline = STRING_OR_COMMENT.sub("_", text)
    if _LONG_KEY.search(outline):
        raise BadFile(Fault(path, "", _TOO_DEEP))
    if sum(map(outline.count, ".[{")) > limits.TOML_TABLES:
        cause = f"more than the limit of {limits.TOML_TABLES:,} tables and lists: split the file"
        raise BadFile(Fault(path, "", cause))
    with suppress(RecursionError):
        if not too_deep(tables := tomli.loads(text)):
            return tables
    raise BadFile(Fault(path, "", _TOO_DEEP))


def _syntax_fault(path: Path, text: str, message: str) -> Fault:
    cause, _, place = message.removesuffix(")").partition(" (at ")
    cause = _CLEARER.get(cause, cause[:1].lower() + cause[1:])
    if line := re.match(r"line (\d+)", place):
        typed = "".join(text.split("\n")[int(line[1]) - 1 :][:1]).strip()
        cause += f": {typed[:_QUOTED]}{'...' * (len(typed) > _QUOTED)}" if typed else ""
    return Fault(path, place, cause)


def too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING):
        inner = (one.values() if isinstance(one, dict) else one for one in level)
        level = [one for values in inner for one in values if isinstance(one, dict | list)]
        if not level:
            return False
    return True
