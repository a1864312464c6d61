"""What a choice costs against the best, on what its side could see and with fresh dice."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.results import ACCEPTED
from goblinhorde.play.analysis.work import Work, finish
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import appraise
from goblinhorde.tactics.search.options import Option, options


@frozen(kw_only=True)
class Judgement:
    # Never below nothing.
    cost: float
    # The choice itself, if nothing was found to be better.
    better: Option
    played_words: str
    better_words: str
    # Empty if it cost nothing.
    why: str

    @property
    def accepted(self) -> bool:
        return self.cost <= ACCEPTED


def judge(
    view: Game, commands: Sequence[Command], *, against: Sequence[Command] = (), quick: bool = False
) -> Judgement:
    """The commands are legal, and the cunning player is left to finish the turn after them.

    With `against`, such as a mistake's `better`, that is taken to be the best. Unless it is
    `quick`, this plays both out, which takes a second or two: a screen should use `judging`.
    """
    return finish(judging(view, commands, against=against, quick=quick))


def judging(
    view: Game, commands: Sequence[Command], *, against: Sequence[Command] = (), quick: bool = False
) -> Work[Judgement]:
    """`judge`, in slices. The judgement is what the generator returns."""
    played, values = tuple(commands), {}
    for option in (played, *([tuple(against)] if against else options(view))):
        values[option] = as_chance(appraise(view, option))
        yield
    best = max(values, key=values.__getitem__)
    cost = values[best] - values[played]
    return Judgement(
        cost=cost, better=best, played_words=played[0].tag, better_words=best[0].tag,
        why="It leaves the goblins worse off." if cost else "",
    )  # fmt: skip
