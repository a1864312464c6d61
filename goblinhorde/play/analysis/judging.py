"""What a choice costs against the best, on what its side could see and with fresh dice."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.commands import Command
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.choices import rivals
from goblinhorde.play.analysis.costs import Cost, at_a_glance, played_out
from goblinhorde.play.analysis.reasons import why_better
from goblinhorde.play.analysis.results import ACCEPTED
from goblinhorde.play.analysis.words import in_words
from goblinhorde.tactics.cunning_player import choose
from goblinhorde.tactics.search.options import Option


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


def judging(
    view: Game, commands: Sequence[Command], *, against: Sequence[Command] = (), quick: bool = False
) -> Work[Judgement]:
    """The commands are legal, and the cunning player is left to finish the turn after them.

    With `against`, such as a mistake's `better`, that is taken to be the best. Unless it is
    `quick`, this plays both out, which takes a second or two.
    """
    played, best = tuple(commands), tuple(against)
    costs = yield from at_a_glance(
        view, played, best or (choose(view),), () if best else rivals(view)
    )
    if best and best != played:
        costs = costs or [Cost(0.0, best)]
    cost = costs[0] if costs else Cost(0.0, played)
    if costs and not quick:
        cost = yield from played_out(view, played, costs)
    return (yield from explained(view, played, cost))


def explained(view: Game, played: Option, cost: Cost) -> Work[Judgement]:
    better = cost.better if cost.amount else played
    why = (yield from why_better(view, played, better)) if cost.amount else ""
    return Judgement(
        cost=cost.amount, better=better, why=why,
        played_words=in_words(view, played, better), better_words=in_words(view, better, played),
    )  # fmt: skip
