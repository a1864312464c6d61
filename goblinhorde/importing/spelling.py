"""Knowing a name despite its capitals, its hyphens, British spelling or a slip of the finger."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Generic, TypeVar

from goblinhorde.core import limits
from goblinhorde.core.caching import Cache
from goblinhorde.core.text import slug
from goblinhorde.model.content import Content

T = TypeVar("T")

# Starts the id of what was made for one creature, and so says nothing about the next.
BESPOKE = "imported-"
_LIKENESS = 0.8
_MOST_SLIPS = 2
_SHORTEST_MISSPELT = 4


def key(text: str) -> str:
    """`Two-Fisted` and `two fisted` are both `twofisted`."""
    return slug(text).replace("-", "").replace("armour", "armor").replace("vigour", "vigor")


class Lexicon(Generic[T]):
    """Names and what each means. Of two that are spelt alike, the first counts."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._meanings: dict[str, T] = {}
        for name, meaning in meanings:
            self._meanings.setdefault(key(name), meaning)
        self._by_initial = defaultdict[str, list[str]](list)
        for spelling in self._meanings:
            self._by_initial[spelling[:1]].append(spelling)

    def exact(self, typed: str) -> T | None:
        return self._meanings.get(key(typed)) if len(typed) <= limits.NAME_LENGTH else None

    def near(self, typed: str) -> T | None:
        """The first letter must be right, which tells Hiding from Riding."""
        if (found := self.exact(typed)) or len(typed) > limits.NAME_LENGTH:
            return found
        wanted = key(typed)
        if len(wanted) < _SHORTEST_MISSPELT:
            return None
        rated = ((_likeness(wanted, one), one) for one in self._by_initial.get(wanted[0], ()))
        likeness, best = max(rated, default=(0.0, ""))
        return self._meanings[best] if likeness >= _LIKENESS else None


def _likeness(typed: str, known: str) -> float:
    if abs(len(typed) - len(known)) > _MOST_SLIPS or len(set(typed) - set(known)) > _MOST_SLIPS:
        return 0.0
    shared = sum(run.size for run in SequenceMatcher(None, typed, known).get_matching_blocks())
    if max(len(typed), len(known)) - shared > _MOST_SLIPS:
        return 0.0
    return 2 * shared / (len(typed) + len(known))


_LEXICONS = Cache[str, Lexicon[str]]()


def names_of(content: Content, kind: str) -> Lexicon[str]:
    """The ids of one kind of entry, by id and by name. The game's own come before a pack's."""

    def index() -> Lexicon[str]:
        entries = [one for id, one in content.of(kind).items() if not id.startswith(BESPOKE)]
        return Lexicon((name, entry.id) for entry in entries for name in (entry.name, entry.id))

    return _LEXICONS.get(content, kind, index)
