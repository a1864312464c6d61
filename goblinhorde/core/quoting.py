"""A command line to be pasted into a shell that is not known: a POSIX one, cmd or PowerShell."""

import re
import shlex
from collections.abc import Iterable

_BARE = re.compile(r"[A-Za-z0-9_-]+")
# Some shell acts on each of these even between double quotes. To PowerShell, curly is straight.
_LIVE = frozenset('"$`\\%!“”„')


def suits_any_shell(word: str) -> bool:
    # Windows PowerShell drops an empty argument.
    return bool(word) and word.isprintable() and _LIVE.isdisjoint(word)


def command_line(words: Iterable[str]) -> str:
    """A word that no quoting suits to every shell is quoted for POSIX ones."""
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    return f'"{word}"' if suits_any_shell(word) else shlex.quote(word)
