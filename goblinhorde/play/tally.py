"""What some fights came to. A tally of a million is no bigger than a tally of a hundred."""

from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import Literal, NamedTuple

from attrs import Factory, frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import FLEEING, FigureId
from goblinhorde.model.scene import Outcome
from goblinhorde.model.vocabulary import Side
from goblinhorde.play.history import History
from goblinhorde.rules.engine.milestones import Milestone

# Those who died are also among those who fell. Those who fled are not.
Fate = Literal["fielded", "fell", "died", "fled"]

# Standard errors on either side, for 95% confidence.
_Z = 1.96


class Squad(NamedTuple):
    """All of one side's figures that share a sheet."""

    side: Side
    creature: str


@frozen(kw_only=True)
class Tally:
    outcomes: Counter[Outcome] = Factory(Counter)
    # How many fights lasted each number of rounds.
    rounds: Counter[int] = Factory(Counter)
    fates: Counter[tuple[Squad, Fate]] = Factory(Counter)
    # The number of the first fight to end in each way.
    first: dict[Outcome, int] = Factory(dict)
    # By sheet, the fights in which the goblins were left with nothing that could wound it.
    unhurtable: Counter[str] = Factory(Counter)

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            outcomes=self.outcomes + later.outcomes,
            rounds=self.rounds + later.rounds,
            fates=self.fates + later.fates,
            first=later.first | self.first,
            unhurtable=self.unhurtable + later.unhurtable,
        )

    @property
    def fights(self) -> int:
        return self.outcomes.total()

    def share(self, outcome: Outcome) -> float:
        return self.outcomes[outcome] / self.fights

    def interval(self, outcome: Outcome) -> tuple[float, float]:
        """Wilson's 95% interval for an outcome's chance, which stays honest near 0 and 1."""
        times, trials = self.outcomes[outcome], self.fights + _Z**2
        middle = (times + _Z**2 / 2) / trials
        spread = _Z * sqrt(times * (self.fights - times) / self.fights + _Z**2 / 4) / trials
        return middle - spread if times else 0.0, middle + spread if times < self.fights else 1.0

    @property
    def mean_rounds(self) -> float:
        return sum(length * times for length, times in self.rounds.items()) / self.fights

    @property
    def median_rounds(self) -> int:
        """Of two in the middle, the shorter."""
        lengths = sorted(self.rounds)
        so_far = accumulate(self.rounds[length] for length in lengths)
        return next(n for n, seen in zip(lengths, so_far, strict=True) if 2 * seen >= self.fights)

    def squads(self, side: Side) -> list[Squad]:
        """In the order in which they first took the field."""
        return [squad for squad, fate in self.fates if squad.side == side and fate == "fielded"]

    def mean(self, fate: Fate, *squads: Squad) -> float:
        """Figures in each fight."""
        return sum(self.fates[squad, fate] for squad in squads) / self.fights


def tally_of(number: int, history: History) -> Tally:
    """Of one finished fight. It goes by the events, for many of the fallen get up afterwards."""
    squads: dict[FigureId, Squad] = {}
    fell, died, fled = set[FigureId](), set[FigureId](), set[FigureId]()
    for event in (event for record in history.standing for event in record.events):
        match event:
            case ev.UnitArrived(figures=figures):
                squads |= {figure.id: Squad(figure.side, figure.creature) for figure in figures}
            case ev.Fell():
                fell.add(event.figure)
            case ev.Died():
                died.add(event.figure)
            case ev.Left(how="fled"):
                fled.add(event.figure)
            case ev.ConditionGained() if event.condition.kind == FLEEING:
                fled.add(event.figure)
    fell |= died
    who: dict[Fate, set[FigureId]] = {
        "fielded": set(squads), "fell": fell, "died": died, "fled": fled - fell,
    }  # fmt: skip
    if (outcome := history.game.outcome) is None:
        raise ValueError("the fight is not over")
    sheets = dict.fromkeys(squad.creature for squad in squads.values())
    return Tally(
        outcomes=Counter([outcome]),
        rounds=Counter([history.game.battle.round]),
        fates=Counter((squads[id], fate) for id in squads for fate in who if id in who[fate]),
        first={outcome: number},
        unhurtable=Counter(id for id in sheets if Milestone.UNHURTABLE.passed(history.game, id)),
    )
