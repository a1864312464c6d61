"""Making and copying frozen values quickly, for the two places that do little else.

A frozen class sets each field through a guard, which is most of the cost of reading and folding a
log. These fill in an unguarded twin instead, and then give it the frozen class. What comes out is
an ordinary frozen value.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["evolve", "maker"]


def _is_plain(kind: Any) -> bool:
    """Whether its `__init__` does nothing but set slots."""
    fields = attrs.fields(kind)
    extras = ("__attrs_pre_init__", "__attrs_post_init__", "_attrs_cached_hash")
    return not (
        any(hasattr(kind, extra) for extra in extras)
        or any(field.converter or field.validator for field in fields)
    )


def _written(kind: Any, parameters: str, source: str, ending: str) -> Callable[..., Any]:
    unguarded = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    twin = type(kind.__name__, (kind,), {"__slots__": (), **unguarded})
    lines = [
        f"def cast({parameters}):",
        "_new = _blank(_twin)",
        *(f"_new.{field.name} = {source}{field.name}" for field in attrs.fields(kind)),
        ending,
        "_new.__class__ = _kind",
        "return _new",
    ]
    scope: dict[str, Any] = {"_blank": object.__new__, "_twin": twin, "_kind": kind}
    exec("\n    ".join(lines), scope)
    cast: Callable[..., Any] = scope["cast"]
    return cast


@cache
def maker(kind: Any) -> Callable[..., Any]:
    """A function that takes every field of an attrs class, in order, and makes one."""
    names = [field.name for field in attrs.fields(kind)]
    if not _is_plain(kind):
        return lambda *values: kind(**dict(zip(names, values, strict=True)))
    return _written(kind, ", ".join(names), "", "")


@cache
def _copier(kind: Any) -> Callable[..., Any]:
    if not _is_plain(kind):
        return lambda old, changes: attrs.evolve(old, **changes)
    changing = "for name in changes: setattr(_new, name, changes[name])"
    return _written(kind, "old, changes", "old.", changing)


if TYPE_CHECKING:
    # The same to a caller, and mypy checks the fields of this one.
    from attrs import evolve
else:

    def evolve(value, /, **changes):
        return _copier(type(value))(value, changes)
