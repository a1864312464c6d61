"""The codec's fast path, for the many lines of a save that have nothing wrong with them.

It accepts no more than `codec.converter` does, and explains nothing: on any fault, ask that.
A function is written for each class, from its fields alone: no text from a file is part of one.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

import attrs

from goblinhorde.core.dice import Damage, Die
from goblinhorde.core.values import maker
from goblinhorde.model.vocabulary import Name
from goblinhorde.storage.codec import FAMILIES, converter

Reader = Callable[[Any], Any]


@cache
def reader(kind: Any, *, tagged: bool = False) -> Reader:
    """From parsed JSON to an attrs class. Raises one of the codec's CONVERSION_ERRORS."""
    if kind in FAMILIES:
        members = _members(kind)
        return lambda raw: members[raw["type"]](raw)
    scope, fields = _Scope(), attrs.fields_dict(kind)
    sources = {}
    for name, field in fields.items():
        sources[name] = scope.reading(field.type, f"raw[{name!r}]")
        if field.default is not attrs.NOTHING:
            factory = getattr(field.default, "factory", None)
            default = f"{scope.name(factory)}()" if factory else scope.name(field.default)
            sources[name] += f" if {name!r} in raw else {default}"
    required = sum(field.default is attrs.NOTHING for field in fields.values()) + tagged
    keys = scope.name(frozenset((*fields, *["type"] * tagged)))
    # The required keys have all been found by now, so only a longer table can hold a strange one.
    strange = f"type(raw) is not dict or (len(raw) > {required} and not {keys}.issuperset(raw))"
    return maker(kind, "raw", sources, scope.names, also=f"if {strange}: refuse()")


class _Members(dict[str, Reader]):
    """The readers of a family by tag, each made when it is first needed."""

    def __init__(self, family: Any) -> None:
        self._family = family

    def __missing__(self, tag: str) -> Reader:
        made = self[tag] = reader(self._family.by_tag[tag], tagged=True)
        return made


_members = cache(_Members)


def _refuse() -> Any:
    raise TypeError("this is not what was expected")


class _Scope:
    """The values that one written function refers to."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"refuse": _refuse}

    def name(self, value: Any) -> str:
        name = f"_{len(self.names)}"
        self.names[name] = value
        return name

    def reading(self, kind: Any, raw: str) -> str:
        """An expression that checks `raw` and gives a value of this type."""
        origin, parts = get_origin(kind), get_args(kind)
        if kind in (int, bool):
            return f"({raw} if type({raw}) is {kind.__name__} else refuse())"
        if kind in FAMILIES:
            return f"{self.name(_members(kind))}[{raw}['type']]({raw})"
        if origin is Literal:
            return f"{self.name({word: word for word in parts})}[{raw}]"
        if origin is tuple and parts[-1] is ...:
            items = f"tuple([{self.reading(parts[0], 'item')} for item in {raw}])"
            return f"({items} if type({raw}) is list else refuse())"
        if origin is dict:
            pair = f"{self.reading(parts[0], 'key')}: {self.reading(parts[1], 'item')}"
            table = f"{{{pair} for key, item in {raw}.items()}}"
            return f"({table} if type({raw}) is dict else refuse())"
        if origin is UnionType and parts[1:] == (NoneType,):
            return f"(None if {raw} is None else {self.reading(parts[0], raw)})"
        if origin is None and attrs.has(kind) and kind not in (Die, Damage):
            return f"{self.name(reader(kind))}({raw})"
        hook = converter(explain=False).get_structure_hook(kind)
        slowly = f"{self.name(hook)}({raw}, {self.name(kind)})"
        if kind in (str, Name):
            return f"({raw} if str.isprintable({raw}) else {slowly})"
        return slowly
