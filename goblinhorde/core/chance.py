"""Chance as a pure function, so that reloading a game never rerolls it."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def draw(seed: str, stream: str, counter: int, choices: int) -> int:
    """A number from 0 to `choices - 1`, the same on every machine and Python version."""
    digest = blake2b(f"{seed}\n{stream}\n{counter}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % choices


class Stream:
    """Successive draws from one named stream, for making things up outside a game."""

    def __init__(self, seed: str, name: str) -> None:
        self._seed, self._name, self._counter = seed, name, 0

    def below(self, choices: int) -> int:
        self._counter += 1
        return draw(self._seed, self._name, self._counter - 1, choices)

    def between(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return low + self.below(high - low + 1)

    def one_in(self, times: int) -> bool:
        return self.below(times) == 0

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
