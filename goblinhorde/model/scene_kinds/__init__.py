"""The kinds of scene. Each module here is one, and defines `KIND`.

Every layer that knows of kinds keeps a module of the same name, which `module_for` finds.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from attrs import Factory, frozen

from goblinhorde.model.event_base import Event
from goblinhorde.model.scene import Scene
from goblinhorde.model.scene_defs import SceneDef


@frozen
class SceneKind:
    """A kind's definition, its state in play, and how each event of its own changes that."""

    definition: type[SceneDef]
    state: type[Scene]
    reducers: Mapping[type[Event], Callable[[Any, Any], Scene]] = Factory(dict)


def module_for(package: str, kind: str) -> ModuleType:
    return import_module(f"goblinhorde.{package}.{kind.replace('-', '_')}")


@cache
def scene_kinds() -> dict[str, SceneKind]:
    """By the word that files use for each."""
    names = (module.name.replace("_", "-") for module in iter_modules(__path__))
    return {name: module_for("model.scene_kinds", name).KIND for name in names}
