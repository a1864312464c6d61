"""Work that can be paused between any two of its small steps."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def in_slices(work: Iterator[bool | None], seconds: float) -> Iterator[bool]:
    """It pauses only so often, and whenever the work yields True for news. Its end is news too."""
    rested = perf_counter()
    for news in work:
        if news or perf_counter() - rested >= seconds:
            yield bool(news)
            rested = perf_counter()
    yield True
