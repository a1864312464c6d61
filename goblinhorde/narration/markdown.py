"""Writing Markdown in which whatever a person wrote stays plain text."""

import re
from collections.abc import Iterable, Sequence

from goblinhorde.narration.tellers.adventure import paragraphs

_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
# What would start a list or underline a heading, at the start of a line.
_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+] |[-+= ]+$))")


def inline(text: str) -> str:
    escaped = _SPECIAL.sub(lambda found: f"\\{found.group()}", " ".join(text.split()))
    return _OPENER.sub(lambda found: f"{found.group()}\\", escaped)


def code(text: str) -> str:
    """Shown exactly, spaces and all, so that it can be copied."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if text.strip(" ") and (text[0] in "` " or text[-1] in "` ") else ""
    return f"{fence}{pad}{text.replace(chr(10), ' ')}{pad}{fence}"


def prose(text: str) -> list[str]:
    return [inline(paragraph) for paragraph in paragraphs(text)]


def quoted(text: str) -> str:
    """A passage to read aloud."""
    return "\n>\n".join(f"> {paragraph}" for paragraph in prose(text))


def labelled(label: str, text: str) -> str:
    """Nothing, if there is no text."""
    return f"**{inline(label)}:** {inline(text)}" if text.strip() else ""


def bullets(items: Iterable[str]) -> str:
    """The items are Markdown already."""
    return "\n".join(f"- {item}" for item in items if item)


def numbered(lines: Iterable[str]) -> str:
    return "\n".join(f"{place}. {inline(line)}" for place, line in enumerate(lines, 1))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = [list(map(inline, headings)), ["---"] * len(headings)]
    cells += ([inline(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def fenced(lines: Iterable[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
