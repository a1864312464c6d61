"""Seeded picks for making a boss, and the names that they come up with."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import TypeVar

from goblinhorde.core import limits
from goblinhorde.core.chance import draw
from goblinhorde.core.text import capital
from goblinhorde.model.content import Content

T = TypeVar("T")
_FIRST_NAMES, _SURNAME_PARTS = "boss-names", ("surname-starts", "surname-ends")


class SeededPicks:
    """A run of picks that is the same for the same seed."""

    def __init__(self, seed: str) -> None:
        self._seed, self._counter = seed, count()

    def below(self, limit: int) -> int:
        return draw(self._seed, "building", next(self._counter), limit)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def ordered(self, weights: Mapping[T, int]) -> list[T]:
        """Shuffled, with the heavier likelier to come first. What weighs nothing is left out."""
        grain = 10**6
        keys = {
            option: min(self.below(grain) for _ in range(weight))
            for option, weight in weights.items()
            if weight > 0
        }
        return sorted(keys, key=keys.__getitem__)


def random_name(content: Content, seed: str) -> str:
    """A first name, and a compound surname such as Earbiter."""
    picks = SeededPicks(f"name {seed}")
    first, start, end = (
        picks.pick(content.tables[table].lines) for table in (_FIRST_NAMES, *_SURNAME_PARTS)
    )
    name = f"{first} {capital(start)}{end.lower()}"
    return " ".join(name.split())[: limits.NAME_LENGTH]
