"""Printing: results to standard output, and notices and errors to standard error."""

import codecs
import contextlib
import io
import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from goblinhorde.core.cards import SUITS
from goblinhorde.core.text import DASHES, printable

_READING = "Reading the save:"
_NEAREST = "goblinhorde-nearest"
_PLAINER = str.maketrans("".join(SUITS.values()) + "‘’“”█░", "".join(SUITS) + "''\"\"#.") | DASHES


def plain_ascii(text: str) -> str:
    """`K♠` is `KS` and `Müller` is `Muller`. What has no likeness becomes a question mark."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAINER))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode()


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return plain_ascii(error.object[error.start : error.end]), error.end


def prepare_streams() -> None:
    """A file or a pipe gets UTF-8. A terminal gets the nearest character that it has."""
    codecs.register_error(_NEAREST, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=_NEAREST)


def show(lines: Iterable[str], *, ascii: bool = False) -> None:
    for line in lines:
        print(plain_ascii(printable(line)) if ascii else printable(line))


def show_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def warn(message: str) -> None:
    with contextlib.suppress(OSError):
        for line in message.split("\n") if message and sys.stderr else ():
            print(f"goblinhorde: {printable(line)}", file=sys.stderr)


@contextlib.contextmanager
def reading(words: str = _READING) -> Iterator[Callable[[float], None]]:
    """Shows how much of a long job is done, on a terminal, and then wipes the line."""
    shown = ""

    def progress(share: float) -> None:
        nonlocal shown
        if (line := f"\r{words} {share:4.0%}") != shown and sys.stderr and sys.stderr.isatty():
            shown = line
            print(line, end="", file=sys.stderr, flush=True)

    try:
        yield progress
    finally:
        if shown:
            print(f"\r{' ' * (len(words) + 5)}\r", end="", file=sys.stderr, flush=True)
