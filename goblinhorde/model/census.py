"""Who is in a game, and in what state. Most commands leave that as it was."""

from collections.abc import Iterable
from operator import attrgetter

from goblinhorde.core.caching import Caches
from goblinhorde.model.content import Content
from goblinhorde.model.effects import gifts_among
from goblinhorde.model.figure import Condition, Figure, FigureId, Role, UnitId
from goblinhorde.model.vocabulary import Side

# All that a census may know of a figure: not its place, effort, wounds or gear.
particulars = attrgetter(
    "creature", "side", "unit", "role", "wild_card", "status", "conditions", "seen"
)


class Census:
    """Its `caches` are for what is worked out from the content and the `particulars` alone."""

    __slots__ = ("caches", "gifts", "kinds", "members", "roles", "sides", "tethered", "unseen")

    def __init__(self, content: Content, figures: Iterable[Figure]) -> None:
        self.caches = Caches()
        # Of those who are standing: each unit's members, their roles, and their sides.
        self.members: dict[UnitId, list[FigureId]] = {}
        self.roles: set[Role] = set()
        self.sides: set[Side] = set()
        # The sides that have one of them out of sight.
        self.unseen: set[Side] = set()
        conditions: list[Condition] = []
        for figure in figures:
            conditions += figure.conditions
            if figure.status == "standing":
                self.members.setdefault(figure.unit, []).append(figure.id)
                self.roles.add(figure.role)
                self.sides.add(figure.side)
                if not figure.seen:
                    self.unseen.add(figure.side)
        # The kinds of condition that anybody has, and whether any ties one figure to another.
        self.kinds = {one.kind for one in conditions}
        self.tethered = any(one.tether for one in conditions)
        # What somebody might have. Nobody need be asked about any other gift.
        effects = [effect for one in conditions for effect in one.effects]
        self.gifts = content.gifts | gifts_among(effects)
