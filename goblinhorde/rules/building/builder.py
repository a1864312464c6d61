"""The seam for making and advancing a boss. Gear and powers are bought alike under any rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, cast

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Hindrance
from goblinhorde.model.vocabulary import RANKS, Severity
from goblinhorde.rules.building.advances import Advance
from goblinhorde.rules.building.budget import Purse
from goblinhorde.rules.engine.ruleset import rules_behind, ruleset_named, ruleset_names

ADVANCES = "Advances"


@frozen
class Dial:
    """A number on a sheet that can be turned up or down."""

    name: str
    value: int
    text: str


@frozen
class BossBuilder(ABC):
    """It works on sheets as they are in its content, which has been adapted to its rules."""

    content: Content
    # How a boss is paid for, in a few sentences.
    guide: ClassVar[str]
    # Whether Hindrances come in two sizes.
    graded: ClassVar[bool] = True

    @abstractmethod
    def blank(self, race: str, name: str = "") -> Creature: ...

    @abstractmethod
    def purses(self, boss: Creature) -> dict[str, Purse]:
        """By name. Once a boss has earned any Advances, they are among these."""

    @abstractmethod
    def faults(self, boss: Creature) -> list[str]: ...

    @abstractmethod
    def hindrance_unmet(self, boss: Creature, one: Hindrance, severity: Severity) -> list[str]: ...

    @abstractmethod
    def finish(self, boss: Creature, seed: str) -> Creature:
        """A legal, fully spent sheet. Raises Refusal if something must come off first."""

    @abstractmethod
    def advances(self, boss: Creature) -> list[Advance]: ...

    @abstractmethod
    def advanced(self, boss: Creature, advance: Advance) -> Creature:
        """Raises Refusal if the Advance is not a legal one."""

    @abstractmethod
    def adopted(self, boss: Creature) -> Creature:
        """A sheet from elsewhere, as the start of a new file that is for these rules."""

    def advances_left(self, boss: Creature) -> int:
        return self.purses(boss).get(ADVANCES, Purse(0, 0)).left

    def ranked(self, boss: Creature, advances: Sequence[Advance]) -> list[Advance]:
        """Those that would serve this boss best come first."""

        def appeal(advance: Advance) -> tuple[bool, bool, int]:
            edge = self.content.edges.get(advance.edge)
            fights = edge is not None and edge.category == "combat"
            return edge is None, fights, RANKS.index(edge.needs.rank) if edge else 0

        return sorted(advances, key=appeal, reverse=True)

    def dials(self, boss: Creature) -> list[Dial]:
        """None where traits are dice."""
        return []

    def turned(self, boss: Creature, dial: str, by: int) -> Creature:
        raise Refusal(f"A boss has no {dial}.")

    def heir(self, blank: Creature, born: Creature) -> Creature:
        """A new boss, with as much as is legal of what he had as a gang member."""
        return blank

    def owns(self, boss: Creature) -> bool:
        """Whether the sheet's file is for these rules, and so may be rewritten under them."""
        return True

    def written(self, boss: Creature) -> Creature:
        """The sheet as it goes in a file."""
        return boss


def builder_for(content: Content) -> BossBuilder:
    builder = cast(Callable[[Content], BossBuilder], rules_behind(content).part("builder"))
    return builder(content)


def native_builder(content: Content, boss: Creature) -> tuple[BossBuilder, Creature]:
    """A sheet as it was written, taken to the first rules that can play it. Raises Refusal."""
    causes = {
        rules: rules.conversion.misfit(content, boss)
        for rules in map(ruleset_named, ruleset_names())
    }
    home = next((rules for rules, cause in causes.items() if not cause), None)
    if home is None:
        raise Refusal("; ".join(f"under {rules.title}, {cause}" for rules, cause in causes.items()))
    return builder_for(home.conversion.adapt(content)), home.conversion.convert_sheet(content, boss)
