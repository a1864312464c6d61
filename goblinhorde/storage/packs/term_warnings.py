"""Terms that will not be filled. Packs could once hold any such text, so these only warn."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

from goblinhorde.core.text import did_you_mean, slug
from goblinhorde.rules.engine.parts.terms import Terms, term_blanks
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.term_filling import UNFILLED_KINDS
from goblinhorde.storage.faults import Fault
from goblinhorde.storage.packs.drafts import is_one_boss
from goblinhorde.storage.toml_parser import read_toml

_KNOWN = Terms().blanks
_MOST = 100
_AS_TYPED = "is shown as it is typed"


def term_warnings(file: Path) -> list[Fault]:
    """Raises BadFile."""
    tables = read_toml(file, keep_twins=True)
    found = _doubts({"bosses": {file.stem: tables}} if is_one_boss(tables) else tables, ())
    return [Fault(file, ".".join(place), cause) for place, cause in islice(found, _MOST)]


def _doubts(value: Any, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        causes = (_unfilled(blank, place) for blank in dict.fromkeys(term_blanks(value)))
        yield from ((place, cause) for cause in causes if cause)
    elif isinstance(value, list):
        for item in value:
            yield from _doubts(item, place)
    elif isinstance(value, dict):
        for key, item in value.items():
            if len(place) > 2 and slug(place[-1]) == "text-for" and (cause := _unused(key, place)):
                yield place, cause
            yield from _doubts(item, (*place, key))


def _unfilled(blank: str, place: tuple[str, ...]) -> str:
    if slug(place[0]) in UNFILLED_KINDS:
        return f"{blank} {_AS_TYPED}, like all of a boss's sheet"
    if len(place) == 3 and slug(place[2]) == "name":
        return f"{blank} {_AS_TYPED}, like all of an entry's name"
    if blank not in _KNOWN:
        # Compared whole, any two blanks would look alike.
        sort, _, word = blank[:-1].partition(":")
        words = [one[len(sort) + 1 : -1] for one in _KNOWN if one.startswith(f"{sort}:")]
        hint = "".join(
            f" (did you mean '{sort}:{one}}}'?)" for one in get_close_matches(word, words, n=1)
        )
        return f"{blank} is not a term, and {_AS_TYPED}{hint}"
    return ""


def _unused(ruleset: str, place: tuple[str, ...]) -> str:
    if slug(place[0]) in UNFILLED_KINDS:
        return "a boss has one text under any rules"
    if slug(ruleset) not in ruleset_names():
        return f"there is no ruleset {ruleset!r}{did_you_mean(slug(ruleset), ruleset_names())}"
    return ""
