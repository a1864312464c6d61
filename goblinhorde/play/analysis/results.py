"""What an analysis finds. Chances and costs are the goblins', from 0 to 1: a point is 0.01."""

from typing import Literal

from attrs import frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.scene import Outcome

Grade = Literal["inaccuracy", "mistake", "blunder"]
# The least that each costs. Marks and drills both begin at the first.
GRADES: dict[Grade, float] = {"inaccuracy": 0.05, "mistake": 0.10, "blunder": 0.15}
# A choice that is this near to the best is as good as the best.
ACCEPTED = 0.04
MARKED = min(GRADES.values())


def in_points(cost: float) -> int:
    """Rounded down, so that the figure never belongs to a worse grade than the cost does."""
    return int(100 * cost + 1e-6)


@frozen
class Ledger:
    """The five add up to the result: 1 for a win, or else 0, or the chance so far."""

    opening: float
    dice: float = 0.0
    # Never above nothing, and never below it.
    yours: float = 0.0
    theirs: float = 0.0
    # What the estimate cannot explain.
    rest: float = 0.0

    @property
    def result(self) -> float:
        return self.opening + self.dice + self.yours + self.theirs + self.rest


@frozen(kw_only=True)
class Mistake:
    # Of the record of the first command played. The choice was made in the state before that.
    number: int
    round: int
    cost: float
    played: tuple[Command, ...]
    better: tuple[Command, ...]
    # Such as "Grub attacks Soldier 2", with no full stop.
    played_words: str
    better_words: str
    # A sentence or two.
    why: str

    @property
    def grade(self) -> Grade:
        return [grade for grade, least in GRADES.items() if self.cost >= least][-1]


@frozen(kw_only=True)
class TurningPoint:
    """One of the few largest swings, whatever caused it."""

    # Of the record that completed it.
    number: int
    round: int
    before: float
    after: float
    # Such as "Soldier 2 falls", with no full stop.
    words: str


@frozen(kw_only=True)
class BattleAnalysis:
    title: str
    # None while it is still being fought.
    outcome: Outcome | None
    # The records that stand, from the one that began it, and the chance after each.
    numbers: tuple[int, ...]
    chances: tuple[float, ...]
    # The round after each. It is 0 until the first begins.
    rounds: tuple[int, ...] = ()
    turning_points: tuple[TurningPoint, ...]
    # Until it is `complete`, all but the opening is in `rest`, and there are no mistakes.
    ledger: Ledger
    complete: bool = False
    # Nothing was played out.
    quick: bool = False
    # The goblins' unforced choices, the turns that had any, and the mean cost of such a turn.
    choices: int = 0
    turns: int = 0
    error_rate: float = 0.0
    # The goblins', in the order that they were made.
    mistakes: tuple[Mistake, ...] = ()
    # A sentence on what could not be judged, if anything.
    caveat: str = ""
