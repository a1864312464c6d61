"""Who is in a game, and in what state. Most commands leave that as it was."""

from collections.abc import Collection
from operator import attrgetter

from goblinhorde.core.caching import Caches
from goblinhorde.model.content import Content
from goblinhorde.model.effects import gifts_among
from goblinhorde.model.figure import Figure

# All that a census may know of a figure: not its place, effort, wounds or gear.
particulars = attrgetter(
    "creature", "side", "unit", "role", "wild_card", "status", "conditions", "seen"
)


class Census:
    """It also owns tables, for what is worked out from the content and the `particulars` alone."""

    __slots__ = ("caches", "gifts", "kinds", "roles", "tethered", "unseen")

    def __init__(self, content: Content, figures: Collection[Figure]) -> None:
        conditions = [one for figure in figures for one in figure.conditions]
        self.caches = Caches()
        self.roles = {figure.role for figure in figures}
        # The kinds of condition that anybody has, and whether any ties one figure to another.
        self.kinds = {one.kind for one in conditions}
        self.tethered = any(one.tether for one in conditions)
        # What somebody might have. Nobody need be asked about any other gift.
        self.gifts = content.gifts | gifts_among(e for one in conditions for e in one.effects)
        # The sides that have somebody standing out of sight.
        self.unseen = {figure.side for figure in figures if not figure.seen and figure.standing}
