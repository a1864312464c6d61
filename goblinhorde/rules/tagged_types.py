"""From a tag in a save to its class. The packages that can define one are searched for it."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import TypeVar

from goblinhorde.model.tagged import Tagged
from goblinhorde.rules.engine.ruleset import ruleset_names

T = TypeVar("T", bound=Tagged)
_SHARED = ("figures", "battle", "scenes", "saga", "decide")


def type_tagged(family: type[T], tag: str) -> type[T] | None:
    """It loads no more packages than it has to, and last of all a ruleset that seems unlikely."""
    rulesets = sorted(ruleset_names(), key=lambda name: not tag.startswith(name))
    found = (kind for package in _packages(rulesets) for kind in _tagged_in(package).get(tag, ()))
    return next((kind for kind in found if issubclass(kind, family)), None)


def types_by_tag(family: type[T]) -> dict[str, type[T]]:
    """The whole family. Raises TypeError if two of it share a tag."""
    by_tag: dict[str, type[T]] = {}
    for package in _packages(ruleset_names()):
        for tag, kinds in _tagged_in(package).items():
            for kind in kinds:
                if issubclass(kind, family) and by_tag.setdefault(tag, kind) is not kind:
                    raise TypeError(f"the tag {tag!r} is already taken")
    return by_tag


def _packages(rulesets: list[str]) -> list[str]:
    return ["goblinhorde.model", *(f"goblinhorde.rules.{one}" for one in (*_SHARED, *rulesets))]


@cache
def _tagged_in(package: str) -> dict[str, list[type[Tagged]]]:
    found: dict[str, list[type[Tagged]]] = {}
    for module in _modules(package):
        for kind in vars(module).values():
            if isinstance(kind, type) and issubclass(kind, Tagged) and "tag" in vars(kind):
                found.setdefault(kind.tag, []).append(kind)
    return found


def _modules(package: str) -> Iterator[ModuleType]:
    yield (top := import_module(package))
    for found in walk_packages(getattr(top, "__path__", ()), f"{package}."):
        yield import_module(found.name)
