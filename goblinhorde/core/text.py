"""Small helpers for text that people type and read."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
# Besides C0 and C1: line separators, direction overrides and lone surrogates.
_CONTROL = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_VOWEL_SOUND = re.compile(r"(?!uni|use|eu|one\b)[aeiou]|hour|hono|heir", re.IGNORECASE)
_BLANK = re.compile(r"\{(\w+)\}")
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip


def control_character(text: str, *, one_line: bool = False) -> str | None:
    """Name the first character that a terminal would obey instead of showing."""
    if found := _CONTROL.search(text):
        return f"U+{ord(found.group()):04X}"
    return "U+000A" if one_line and "\n" in text else None


def printable(text: str) -> str:
    """Spell out control characters, so that a message can quote bad input safely."""
    return _CONTROL.sub(lambda found: ascii(found.group())[1:-1], text)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Turn a name into an id: `Hold the Line!` is `hold-the-line`. Every script is kept."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("'", "").replace("’", "")
    kept = (char if unicodedata.category(char)[0] in "LNM" else " " for char in folded)
    return "-".join("".join(kept).split())


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to an error message, or nothing."""
    close = difflib.get_close_matches(word, list(known), n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def blanks(template: str) -> list[str]:
    return _BLANK.findall(template)


def fill(template: str, words: Mapping[str, str]) -> str:
    """Fill `{blanks}` in one pass. Unlike `str.format`, this evaluates nothing."""
    return _BLANK.sub(lambda found: words.get(found.group(1), found.group()), template)


def join(words: Sequence[str], last: str = "and") -> str:
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def number(how_many: int) -> str:
    return _NUMBERS[how_many] if 0 <= how_many < len(_NUMBERS) else str(how_many)


def indefinite(noun: str) -> str:
    """`an axe`, but `a unicorn`."""
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(word: str) -> str:
    """Show a vocabulary word: `weird-science` is `Weird Science`."""
    return word.replace("-", " ").title().replace(" Of ", " of ")


def percent(chance: float) -> str:
    """Round to a whole percent, but never to a certainty that is not one."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{abs(chance):.0%}"
