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
