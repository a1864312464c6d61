"""The points of character creation, and the cheapest way in which they explain a sheet.

A sheet does not say what was bought at creation and what with an Advance, so each way of
sharing out the Hindrance points, and of leaving attribute steps until later, is tried.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from attrs import frozen

from goblinhorde.core.text import count, join
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature, Edge
from goblinhorde.model.vocabulary import ATTRIBUTES, LINKED_ATTRIBUTE, RANKS, SKILLS, XP_PER_RANK
from goblinhorde.rules.building import traits
from goblinhorde.rules.building.requirements import waivable, waived

ATTRIBUTE_STEPS, SKILL_POINTS = 5, 15
XP_PER_ADVANCE = 5
HINDRANCE_POINTS = {"minor": 1, "major": 2}
# In Hindrance points, of an attribute step or an Edge.
_PRICE = 2
_LEGENDARY = len(RANKS) - 1


@frozen
class Purse:
    spent: int
    of: int

    @property
    def left(self) -> int:
        return self.of - self.spent


@frozen
class Budget:
    """What goes beyond the first three purses is paid from the last two."""

    attributes: Purse
    skills: Purse
    free_edges: Purse
    hindrance_points: Purse
    advances: Purse
    # Why the sheet cannot be paid for. Empty if it can.
    overspent: str = ""

    @property
    def fully_spent(self) -> bool:
        purses = (self.attributes, self.skills, self.free_edges, self.hindrance_points)
        return not any(purse.left for purse in (*purses, self.advances))


@frozen
class _Skill:
    """In steps: where a skill starts and ends, and its attribute at creation and now."""

    free: int
    now: int
    linked_then: int
    linked_now: int

    def points(self, step: int) -> int:
        bought = range(self.free + 1, step + 1)
        return sum(1 if one <= max(self.linked_then, 0) else 2 for one in bought)

    def half_advances(self, step: int, quick_study: bool) -> int:
        """To get from a step to where it is now. Two steps below their attributes share one."""
        later = range(step + 1, self.now + 1)
        halves = [1 if 0 < one <= self.linked_now else 2 for one in later]
        if quick_study and step == traits.UNSKILLED:
            del halves[1:2]
        return sum(halves)


def advance_ranks(xp: int) -> list[int]:
    """The Rank, counted from 0, at which each Advance was earned."""
    legendary = _LEGENDARY * XP_PER_RANK
    earned = range(XP_PER_ADVANCE, xp + 1, XP_PER_ADVANCE)
    return [
        min(at // XP_PER_RANK, _LEGENDARY)
        for at in earned
        if at <= legendary or at % (2 * XP_PER_ADVANCE) == 0
    ]


def budget(content: Content, boss: Creature) -> Budget:
    bill = _Bill(content, boss)
    if not bill.slots:
        return bill.at_creation()
    # An Advance that is kept in hand is worth more than a point that is.
    return min(
        bill.with_advances(),
        key=lambda plan: (bool(plan.overspent), plan.advances.spent, plan.hindrance_points.spent),
    )


class _Bill:
    """All that a sheet has to pay for."""

    def __init__(self, content: Content, boss: Creature) -> None:
        self.content, self.boss = content, boss
        self.free, self.added = traits.free_steps(content, boss), traits.shifts(content, boss)
        self.now = {trait: traits.written(boss, trait) for trait in traits.TRAITS}
        self.steps = [one for one in ATTRIBUTES for _ in range(self.now[one] - self.free[one])]
        self.edges = [content.edges[id] for id in boss.edges]
        self.free_edges = sum(one.free_edges for one in traits.trainings(content, boss))
        self.earned = sum(HINDRANCE_POINTS[severity] for severity in boss.hindrances.values())
        self.slots = advance_ranks(boss.xp)

    def skills(self, put_off: tuple[str, ...] = ()) -> tuple[_Skill, ...]:
        linked = {one: self.now[one] + self.added[one] for one in ATTRIBUTES}
        return tuple(
            _Skill(self.free[one], self.now[one], linked[link] - put_off.count(link), linked[link])
            for one in SKILLS
            if self.now[one] > self.free[one]
            for link in [LINKED_ATTRIBUTE[one]]
        )

    def purses(self, points: int, extra: int, advances: int, overspent: str) -> Budget:
        return Budget(
            Purse(min(len(self.steps), ATTRIBUTE_STEPS), ATTRIBUTE_STEPS),
            Purse(min(points, SKILL_POINTS), SKILL_POINTS),
            Purse(min(len(self.edges), self.free_edges), self.free_edges),
            Purse(extra, self.earned),
            Purse(advances, len(self.slots)),
            overspent,
        )

    def at_creation(self) -> Budget:
        points = sum(skill.points(skill.now) for skill in self.skills())
        extras = (
            (len(self.steps) - ATTRIBUTE_STEPS, "extra attribute step", _PRICE),
            (points - SKILL_POINTS, "extra skill point", 1),
            (
                len(self.edges) - self.free_edges,
                "extra Edge" if self.free_edges else "Edge",
                _PRICE,
            ),
        )
        cost = sum(number * price for number, _, price in extras if number > 0)
        bought = join([count(number, what) for number, what, _ in extras if number > 0])
        overspent = (
            f"Overspent: {bought} would cost {count(cost, 'Hindrance point')},"
            f" and the Hindrances earn {self.earned}."
        )
        return self.purses(points, cost, 0, overspent if cost > self.earned else "")

    def with_advances(self) -> Iterator[Budget]:
        quick_study = traits.has_behaviour(self.content, self.boss, "quick-study")
        # One Major and two Minor Hindrances earn this much. More is a fault of its own.
        earned = min(self.earned, 4)
        for steps, edges in product(range(earned // _PRICE + 1), repeat=2):
            spare = earned - _PRICE * (steps + edges)
            if spare < 0:
                continue
            late_steps = max(0, len(self.steps) - ATTRIBUTE_STEPS - steps)
            late_edges = max(0, len(self.edges) - self.free_edges - edges)
            mistimed = self.mistimed(late_steps, self.free_edges + edges)
            ways = [()] if mistimed else dict.fromkeys(combinations(self.steps, late_steps))
            tables = [_skill_advances(self.skills(put_off), quick_study) for put_off in ways]
            for_skills, points = min(
                (table[points], points)
                for table in tables
                for points in range(SKILL_POINTS + spare + 1)
            )
            advances = late_steps + late_edges + for_skills
            too_many = (
                f"Overspent: this takes {count(advances, 'Advance')},"
                f" and {self.boss.xp} XP earns {len(self.slots)}."
            )
            extra = _PRICE * (steps + edges) + max(0, points - SKILL_POINTS)
            overspent = too_many if advances > len(self.slots) else mistimed
            yield self.purses(points, extra, advances, overspent)

    def mistimed(self, late_steps: int, at_creation: int) -> str:
        """Why there are enough Advances, perhaps, but not at the right Ranks."""
        if late_steps > len(set(self.slots)):
            return "Overspent: only one Advance a Rank can raise an attribute."
        ranked = [edge for edge in self.edges if edge.needs.rank != RANKS[0]]
        excused: list[Edge | None] = [
            edge
            for edge in {edge.id: edge for edge in ranked}.values()
            if waivable(self.content, self.boss, edge) and len(edge.needs.edges) < at_creation
        ]
        # An Edge above the boss's Rank that cannot be excused is a fault of its own.
        needed = waived(self.content, self.boss)
        ranked = [e for e in ranked if e is needed or RANKS.index(e.needs.rank) <= self.slots[-1]]
        for early in excused or [None]:
            ranks = [RANKS.index(edge.needs.rank) for edge in ranked if edge is not early]
            if all(
                sum(one >= rank for one in ranks) + max(0, late_steps - rank)
                <= sum(one >= rank for one in self.slots)
                for rank in range(1, len(RANKS))
            ):
                return ""
        names = join(list(dict.fromkeys(edge.name for edge in ranked)))
        return f"Overspent: {self.boss.xp} XP earns too few Advances of a high Rank for {names}."


@lru_cache(maxsize=4096)
def _skill_advances(skills: tuple[_Skill, ...], quick_study: bool) -> list[int]:
    """The fewest Advances that these skills take, by the points spent on them at creation."""
    halves = [0] * (SKILL_POINTS + 5)
    for skill in skills:
        splits = [
            (skill.points(step), skill.half_advances(step, quick_study))
            for step in range(skill.free, skill.now + 1)
        ]
        halves = [
            min(halves[points - cost] + later for cost, later in splits if cost <= points)
            for points in range(len(halves))
        ]
    return [(number + 1) // 2 for number in halves]
