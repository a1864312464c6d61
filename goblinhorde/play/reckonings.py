"""An analysis as the plain figures that a verdict and a boast are made from."""

from collections.abc import Sequence

from goblinhorde.model.content import Content
from goblinhorde.narration.retelling.boast import boast
from goblinhorde.narration.retelling.reckoning import Reckoning, whole_points
from goblinhorde.play.analysis import BattleAnalysis, in_points
from goblinhorde.play.history import History


def reckoning(battle: BattleAnalysis) -> Reckoning:
    ledger = battle.ledger
    terms = ledger.opening, ledger.dice, ledger.yours, ledger.theirs, ledger.rest
    opening, dice, yours, theirs, rest = whole_points(terms)
    worst = max(battle.mistakes, key=lambda mistake: mistake.cost, default=None)
    return Reckoning(
        title=battle.title, outcome=battle.outcome, patchy=bool(battle.caveat),
        opening=opening, dice=dice, yours=yours, theirs=theirs, rest=rest,
        worst=(worst.played_words, worst.round, in_points(worst.cost)) if worst else None,
    )  # fmt: skip


def boast_of(history: History, battles: Sequence[BattleAnalysis], spare: Content) -> str:
    """`battles` are of the quick analysis, so that a boast reads the same whatever is cached."""
    figures = [reckoning(battle) for battle in battles if battle.choices]
    return boast(history.header, history.standing, spare, history.start, figures)
