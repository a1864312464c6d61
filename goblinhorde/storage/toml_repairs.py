"""Making strict TOML of what people type. Every line keeps its number."""

import re
from collections import Counter

from goblinhorde.core import limits
from goblinhorde.core.text import DASHES

# The blocks that hold accents and vowel signs, which are not letters to a regular expression.
_MARKS = "\u0300-\u1fff"
# A string that is never closed runs on, so that no text is searched twice.
_STRING = (
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?"
)
STRING_OR_COMMENT = re.compile(rf"{_STRING}|#[^\n]*", re.DOTALL)
# A string or a comment, which must stay as typed; a string in curly quotes; or a stray character.
_TOML_PART = re.compile(
    rf"{_STRING}|#[^\n]*"
    r"|(?P<curly>[“„][^\"“”„\n]*[”“]|‘[^\"‘\n]*?’(?= *(?:[,\]}#\n]|\Z)))"
    r"|(?P<truth>\b(?:True|TRUE|False|FALSE)\b)"
    rf"|(?P<word>[^\W_][\w{_MARKS}-]*)|(?P<stray>[^\x00-\x7f])",
    re.DOTALL,
)
_ENTRY_HEADING = re.compile(
    rf'^[ \t]*\[(?P<kind>[\w-]+)\.(?P<id>[\w-]+|"[^"\\\n]*")\]|{_STRING}|#[^\n]*',
    re.DOTALL | re.MULTILINE,
)
# Pasted from a page of Markdown.
_OPENING_FENCE = re.compile(r"\A(\s*?)```\w*")
_CLOSING_FENCE = re.compile(r"(?<=\n)```\s*\Z")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def repaired(text: str) -> str:
    unfenced = _CLOSING_FENCE.sub("", _OPENING_FENCE.sub(r"\1#", text))
    return _TOML_PART.sub(_as_meant, unfenced)


def _as_meant(part: re.Match[str]) -> str:
    """Undo what a word processor does to TOML's own punctuation, and allow any script in a key."""
    typed = part.group()
    if part["curly"]:
        return f'"{typed[1:-1]}"'
    if part["word"]:
        return typed if typed.isascii() else f'"{typed}"'
    if part["stray"]:
        return " " if typed.isspace() else typed.translate(DASHES).strip("\ufeff\u200b")
    if typed.startswith('"'):
        # Escaped, a control character is reported with its entry and its field, among other faults.
        return _UNWRITABLE.sub(lambda found: f"\\u{ord(found.group()):04x}", typed)
    return typed.lower() if part["truth"] else typed


def twins_apart(text: str) -> str:
    """A repeated [kind.id] gains trailing spaces, so that it can be reported as a duplicate."""
    met = Counter[tuple[str, str]]()

    def apart(part: re.Match[str]) -> str:
        if not part["id"]:
            return part.group()
        kind, id = part["kind"], part["id"].strip('"')
        met[kind, id] += 1
        return f'[{kind}."{id}{" " * min(met[kind, id] - 1, limits.NAME_LENGTH)}"]'

    return _ENTRY_HEADING.sub(apart, text)
