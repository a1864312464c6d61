"""Analysing every battle of a history."""

from collections import deque
from collections.abc import Callable, Generator
from copy import copy
from functools import partial
from typing import TypeVar

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.play.analysis import cache
from goblinhorde.play.analysis.accounts import FULL, QUICK, Accounts
from goblinhorde.play.analysis.battles import fights_in
from goblinhorde.play.analysis.graph import graph
from goblinhorde.play.analysis.results import BattleAnalysis
from goblinhorde.play.history import History

T = TypeVar("T")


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


def analysing(history: History, *, quick: bool = False) -> Generator[Progress, None, None]:
    """Each step takes a few milliseconds, and the last is `done`. The cache is used and filled."""
    # The game may go on meanwhile.
    history = copy(history)
    history.standing = history.standing.copy()
    keys = yield from _reported(cache.battle_keys(history))
    known = cache.found(keys, quick)
    fights = [] if all(known) else (yield from _reported(fights_in(history)))
    battles: tuple[BattleAnalysis, ...] = ()
    for place, battle in enumerate(known):
        battles += (battle or (yield from _reported(graph(fights[place]))),)
    due = [place for place, battle in enumerate(known) if not battle]
    for done, place in enumerate(due):
        accounts = Accounts(fights[place], battles[place], QUICK if quick else FULL)
        report = partial(_progress, accounts, done, len(due), battles)
        yield report()
        battle = yield from _reported(accounts.drawn_up(), report)
        cache.keep(keys[place], battle)
        battles = (*battles[:place], battle, *battles[place + 1 :])
    yield Progress(1.0, battles, done=True)


def _progress(
    accounts: Accounts, done: int, due: int, battles: tuple[BattleAnalysis, ...]
) -> Progress:
    return Progress((done + accounts.share) / due, battles)


def _reported(
    work: Work[T], report: Callable[[], Progress] = lambda: Progress(0.0)
) -> Generator[Progress, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield report()
