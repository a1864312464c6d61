"""Keeping what has been worked out."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

__all__ = ["Cache", "Caches", "Memo", "Shelf", "Unslotted", "lazy"]
K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T", bound="Owner")
_UNKNOWN: Any = object()

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:  # noqa: N801
        """`cached_property` without its lock, for short-lived values that have no slots."""

        def __init__(self, work_out):
            self.func, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

        def __get__(self, owner, kind=None):
            if owner is None:
                return self
            value = owner.__dict__[self._name] = self.func(owner)
            return value


class Unslotted:
    """The base of a much-used attrs class that has no slots, so as to have `lazy` values."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        # Python reads a plain dict four times as fast as the one that it gives an instance.
        object.__setattr__(self, "__dict__", {**self.__dict__})


class Cache(Generic[K, V]):
    """Names one table of results. Each owner has its own copy, which goes when the owner does."""

    def __init__(self, *, keep: int = sys.maxsize) -> None:
        self._keep = keep

    def get(self, owner: "Owner", key: K, work_out: Callable[[], V]) -> V:
        """The table starts afresh once it has `keep` entries."""
        known = owner.caches[self]
        # Some keys are long, so each is hashed as seldom as can be.
        value: V = known.get(key, _UNKNOWN)
        if value is _UNKNOWN:
            if len(known) >= self._keep:
                known.clear()
            value = known[key] = work_out()
        return value

    def of(self: "Cache[None, V]", owner: T, work_out: Callable[[T], V]) -> V:
        """For a table of one result, which is worked out from its owner."""
        known = owner.caches[self]
        if not known:
            known[None] = work_out(owner)
        return known[None]


class Caches(dict[Any, Any]):
    """An owner's tables, for what is worked out from that owner and from nothing else."""

    if TYPE_CHECKING:

        def __getitem__(self, cache: Cache[K, V]) -> dict[K, V]: ...

    def __missing__(self, cache: Cache[K, V]) -> dict[K, V]:
        table: dict[K, V] = self.setdefault(cache, {})
        return table


class Shelf:
    """An owner that is nothing else, for tables that several values share."""

    __slots__ = ("caches",)

    def __init__(self) -> None:
        self.caches = Caches()


class Memo:
    """The very object that a result was worked out from, and that result."""

    __slots__ = ("latest",)

    def __init__(self) -> None:
        self.latest: tuple[object, Any] = (None, None)


class Owner(Protocol):
    @property
    def caches(self) -> Caches: ...
