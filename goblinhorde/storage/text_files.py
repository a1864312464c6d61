"""Reading and writing files that people edit, however their editors save them."""

import codecs
import os
import re
import tempfile
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from goblinhorde.core import limits
from goblinhorde.core.text import DASHES
from goblinhorde.storage.faults import BadFile, Fault, os_fault

# A string or a comment, which must stay as typed; a string in curly quotes; or a stray character.
_TOML_PART = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#[^\n]*'
    r"|[“„](?P<curly>[^\"“”\n]*)[”“]|(?P<stray>[^\x00-\x7f]+)|(?P<truth>\b(?:True|TRUE|False|FALSE)\b)",
    re.DOTALL,
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.TEXT_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
    if len(data) > limits.TEXT_FILE_BYTES:
        raise BadFile(
            Fault(path, "", f"larger than the limit of {limits.TEXT_FILE_BYTES >> 20} MB")
        )
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
    raise BadFile(Fault(path, "", "this is not text: save it as UTF-8"))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            data = tomllib.loads(_TOML_PART.sub(_as_meant, text))
    except ValueError as error:
        cause, _, place = str(error).removesuffix(")").partition(" (at ")
        raise BadFile(Fault(path, place, cause[:1].lower() + cause[1:])) from None
    except RecursionError:
        data = None
    if data is None or too_deep(data):
        raise BadFile(Fault(path, "", f"nested more than the limit of {limits.NESTING} deep"))
    return data


def _as_meant(part: re.Match[str]) -> str:
    """Undo what a word processor does to TOML's own punctuation."""
    if part["curly"] is not None:
        return f'"{part["curly"]}"'
    if part["stray"]:
        plain = part["stray"].translate(DASHES).replace("\ufeff", "").replace("\u200b", "")
        return "".join(" " if char.isspace() else char for char in plain)
    return part.group().lower() if part["truth"] else part.group()


def too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING):
        inner = (one.values() if isinstance(one, dict) else one for one in level)
        level = [one for values in inner for one in values if isinstance(one, dict | list)]
        if not level:
            return False
    return True


def write_text(path: Path, text: str) -> None:
    """Replace a file whole, or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            draft = Path(folder) / "draft"
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
