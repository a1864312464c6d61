"""Quick copies of frozen values, which keep whatever has been worked out and still holds."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from goblinhorde.core.caching import lazy

__all__ = ["evolve", "hand_on", "reads"]
F = TypeVar("F")


def reads(*fields: str) -> Callable[[F], F]:
    """Goes under `lazy`, to name every field that the value depends on. Without it, all do."""

    def mark(work_out: Any) -> Any:
        work_out.reads = fields
        return work_out

    return mark


def hand_on(name: str, original: object, copy: object) -> None:
    """Give a copy a lazy value that `evolve` dropped, but that the caller knows still to hold."""
    if name in original.__dict__:
        copy.__dict__[name] = original.__dict__[name]


if TYPE_CHECKING:
    from attrs import evolve
else:

    def evolve(original, /, **changes):
        """attrs' `evolve`. It is several times quicker on a class that has no slots."""
        kind = type(original)
        if (outdated := _outdated_by(kind, *changes)) is None:
            return attrs.evolve(original, **changes)
        values = original.__dict__ | changes
        for name in outdated:
            values.pop(name, None)
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", values)
        return copy

    @cache
    def _outdated_by(kind, *changed):
        """The lazy values that a change spoils, or None if only attrs can make that change."""
        fields = attrs.fields_dict(kind)
        slotted = any(getattr(base, "__slots__", ()) for base in kind.__mro__)
        if slotted or not all(name in fields and not fields[name].converter for name in changed):
            return None
        members = {name: getattr(kind, name, None) for name in dir(kind)}
        return [
            name
            for name, one in members.items()
            if isinstance(one, lazy | cached_property)
            if not set(changed).isdisjoint(getattr(one.func, "reads", fields))
        ]
