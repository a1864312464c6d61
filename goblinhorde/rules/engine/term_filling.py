"""Written content, with one ruleset's words in its blanks and its own text where it has one."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import attrs

from goblinhorde.model.entries import Entry
from goblinhorde.model.vocabulary import Slug

Written = TypeVar("Written")
# A boss is written back to the player's own file, so nothing on the sheet may change.
UNFILLED_KINDS = ("bosses",)


def filled(written: Written, ruleset: str, fill: Callable[[str], str]) -> Written:
    """Whatever has no blank is returned as it is, and not copied."""

    def visit(value: Any) -> Any:
        kind: Any = type(value)
        if kind is str:
            return fill(value) if "{" in value else value
        if kind is tuple:
            items = tuple(map(visit, value))
            return value if items == value else items
        if kind is dict:
            table = {key: visit(item) for key, item in value.items()}
            return value if table == value else table
        if texts := getattr(value, "text_for", None):
            value = attrs.evolve(value, text=texts.get(ruleset, value.text), text_for={})
        changes = {}
        for name in _prose_fields(kind):
            if (old := getattr(value, name)) and (new := visit(old)) is not old:
                changes[name] = new
        return attrs.evolve(value, **changes) if changes else value

    return cast(Written, visit(written))


@cache
def _prose_fields(kind: type) -> tuple[str, ...]:
    """An entry is found and listed by its name before any rules are chosen, so that is left."""
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    left = ("name",) if issubclass(kind, Entry) else ()
    return tuple(one.name for one in fields if one.name not in left and _holds_prose(one.type))


@cache
def _holds_prose(declared: Any) -> bool:
    """Going by types spares a visit to every id, die and effect."""
    parts = get_args(declared)
    if get_origin(declared) is Annotated:
        return parts[0] is str and not isinstance(parts[1], Slug)
    if isinstance(declared, type) and not parts:
        return declared is str or bool(_prose_fields(declared))
    return any(map(_holds_prose, parts))
