"""The seam between shared code and a ruleset."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import did_you_mean

if TYPE_CHECKING:
    from goblinhorde.model.content import Content
    from goblinhorde.model.state import Game
    from goblinhorde.rules.engine.parts.actions import Actions
    from goblinhorde.rules.engine.parts.checks import Checks
    from goblinhorde.rules.engine.parts.conversion import Conversion
    from goblinhorde.rules.engine.parts.harm import Harm
    from goblinhorde.rules.engine.parts.scenes import Scenes
    from goblinhorde.rules.engine.parts.sheets import Sheets
    from goblinhorde.rules.engine.parts.terms import Terms
    from goblinhorde.rules.engine.parts.turns import Turns
    from goblinhorde.rules.engine.parts.typed_dice import TypedDice

# Raised when a change of rules could decide an old command differently.
RULES_VERSION = 3


class Ruleset:
    """A set of parts. Each is loaded when first wanted, so to roll a die loads no battle."""

    def __init__(self, name: str, title: str, part: Callable[[str], object]) -> None:
        self.name, self.title, self.part = name, title, part

    # The boss builder is a part too, but lies above this package: see `builder_for`.

    @cached_property
    def conversion(self) -> "Conversion":
        return cast("Conversion", self.part("conversion"))

    @cached_property
    def terms(self) -> "Terms":
        return cast("Terms", self.part("terms"))

    @cached_property
    def sheets(self) -> "Sheets":
        return cast("Sheets", self.part("sheets"))

    @cached_property
    def turns(self) -> "Turns":
        return cast("Turns", self.part("turns"))

    @cached_property
    def actions(self) -> "Actions":
        return cast("Actions", self.part("actions"))

    @cached_property
    def checks(self) -> "Checks":
        return cast("Checks", self.part("checks"))

    @cached_property
    def harm(self) -> "Harm":
        return cast("Harm", self.part("harm"))

    @cached_property
    def scenes(self) -> "Scenes":
        return cast("Scenes", self.part("scenes"))

    @cached_property
    def typed_dice(self) -> "TypedDice":
        return cast("TypedDice", self.part("typed_dice"))


def _shipped(name: str, title: str) -> Ruleset:
    """By name, so that shared code depends on no ruleset."""
    package = f"goblinhorde.rules.{name}.parts"
    return Ruleset(name, title, lambda part: import_module(f"{package}.{part}").PART)


# Content is written in the terms of the first.
_SHIPPED = (_shipped("savage", "Savage Worlds Deluxe"), _shipped("swift", "Swift d12"))
_known = {ruleset.name: ruleset for ruleset in _SHIPPED}


def ruleset_names() -> list[str]:
    return [ruleset.name for ruleset in _SHIPPED]


def ruleset_named(name: str) -> Ruleset:
    """Raises Refusal."""
    if name not in _known:
        raise Refusal(f"there is no ruleset {name!r}{did_you_mean(name, ruleset_names())}")
    return _known[name]


def rules_of(game: "Game") -> Ruleset:
    return _known.get(game.ruleset) or ruleset_named(game.ruleset)


def rules_behind(content: "Content") -> Ruleset:
    """Those that content has been adapted to, or else those that it is written in."""
    return ruleset_named(content.ruleset) if content.ruleset else _SHIPPED[0]
