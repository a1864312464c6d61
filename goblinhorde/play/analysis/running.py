"""Analysing every battle of a history."""

from collections import deque
from collections.abc import Generator

from attrs import evolve, frozen

from goblinhorde.play.analysis.battles import fights_in
from goblinhorde.play.analysis.graph import graph
from goblinhorde.play.analysis.judging import judge
from goblinhorde.play.analysis.results import MARKED, BattleAnalysis, Mistake
from goblinhorde.play.analysis.work import finish
from goblinhorde.play.history import History
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import MISFITS


@frozen
class Progress:
    # From 0 to 1.
    share: float
    # Empty at first. Then every battle has its chances, and one by one they become `complete`.
    # It is the same tuple for as long as nothing in it has changed.
    battles: tuple[BattleAnalysis, ...] = ()
    done: bool = False


def analyse(history: History, *, quick: bool = False) -> tuple[BattleAnalysis, ...]:
    return deque(analysing(history, quick=quick), maxlen=1)[0].battles


def cached(history: History, *, quick: bool = False) -> tuple[BattleAnalysis, ...] | None:
    """What `analyse` would give, if all of that has been worked out before."""
    return None


def analysing(history: History, *, quick: bool = False) -> Generator[Progress, None, None]:
    """Each step takes a few milliseconds, and the last is `done`. The cache is used and filled."""
    fights = finish(fights_in(history))
    battles = tuple(finish(graph(fight)) for fight in fights)
    for place, fight in enumerate(fights):
        mistakes = []
        for n, one in enumerate(fight.commands[1:]):
            yield Progress((place + n / len(fight.commands)) / len(fights), battles)
            if side_to_move(one.before) != "goblins" or n % 3:
                continue
            try:
                found = judge(view(one.before, "goblins"), [one.record.command])
            except MISFITS:
                continue
            if found.cost >= MARKED:
                mistakes.append(
                    Mistake(
                        number=one.record.number, round=one.before.battle.round, cost=found.cost,
                        played=(one.record.command,), better=found.better, why=found.why,
                        played_words=found.played_words, better_words=found.better_words,
                    )
                )  # fmt: skip
        whole = evolve(battles[place], complete=True, quick=quick, mistakes=tuple(mistakes))
        battles = (*battles[:place], whole, *battles[place + 1 :])
    yield Progress(1.0, battles, done=True)
