"""Keeping what has been worked out."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

__all__ = ["Cache", "Caches", "lazy"]
K = TypeVar("K")
V = TypeVar("V")

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:  # noqa: N801
        """`cached_property` without its lock, for short-lived values that have no slots."""

        def __init__(self, work_out):
            self._work_out, self.__doc__ = work_out, work_out.__doc__

        def __get__(self, owner, kind=None):
            if owner is None:
                return self
            value = owner.__dict__[self._work_out.__name__] = self._work_out(owner)
            return value


class Cache(Generic[K, V]):
    """Names one table of results. Each owner has its own copy, which goes when the owner does."""

    def __init__(self, *, keep: int = sys.maxsize) -> None:
        self._keep = keep

    def get(self, owner: "Owner", key: K, work_out: Callable[[], V]) -> V:
        """The table starts afresh once it has `keep` entries."""
        known = owner.caches[self]
        if key not in known:
            if len(known) >= self._keep:
                known.clear()
            known[key] = work_out()
        return known[key]


class Caches(dict[Any, Any]):
    """An owner's tables, for what is worked out from that owner and from nothing else."""

    if TYPE_CHECKING:

        def __getitem__(self, cache: Cache[K, V]) -> dict[K, V]: ...

    def __missing__(self, cache: Cache[K, V]) -> dict[K, V]:
        table: dict[K, V] = self.setdefault(cache, {})
        return table


class Owner(Protocol):
    @property
    def caches(self) -> Caches: ...
