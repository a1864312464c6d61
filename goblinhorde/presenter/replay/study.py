"""A game's analysis as it comes in: the graph, then a quick look, then a thorough one."""

from collections.abc import Iterator
from time import perf_counter

from goblinhorde.model import events as ev
from goblinhorde.play.analysis import BattleAnalysis, analysing, cached
from goblinhorde.play.history import History

# Seconds of work between looks at the keyboard.
_SLICE = 0.004


class Study:
    """Screens take turns at the one piece of work, so none of them begins it again."""

    def __init__(self, history: History) -> None:
        self.history = history
        events = (event for record in history.standing for event in record.events)
        fought = (event.battle.scenario for event in events if isinstance(event, ev.BattleBegan))
        self.titles = [history.game.content.scenarios[id].name for id in fought]
        self.has_battles = bool(self.titles)
        # The best that is known so far; and the quick analysis, once all of that is in.
        self.battles: tuple[BattleAnalysis, ...] = ()
        self.rough: tuple[BattleAnalysis, ...] | None = None if self.has_battles else ()
        self.done, self.stopped = not self.has_battles, False
        self._percent = 0
        self.steps = self._analyse()

    @property
    def running(self) -> bool:
        return not (self.done or self.stopped)

    @property
    def status(self) -> str:
        """Nothing, once it is done."""
        if not self.running:
            return "" if self.done else "Stopped"
        return f"{'Judging' if self.rough is None else 'Checking'} {self._percent}%"

    @property
    def why_nothing_is_marked(self) -> str:
        if not self.has_battles:
            return "There has been no battle to judge."
        return "Nothing stood out." if self.done else "Nothing has been marked yet."

    def stop_or_go_on(self) -> None:
        self.stopped = not (self.stopped or self.done)

    def work(self) -> Iterator[bool]:
        """A slice at a time. It yields whether there is anything new to show."""
        while self.running:
            battles, status, until = self.battles, self.status, perf_counter() + _SLICE
            for _ in self.steps:
                if perf_counter() >= until:
                    break
            yield self.battles is not battles or self.status != status

    def _analyse(self) -> Iterator[None]:
        self.battles = known = cached(self.history) or ()
        for progress in analysing(self.history, quick=True):
            self.battles, self._percent = known or progress.battles, int(100 * progress.share)
            yield
        self.rough = rough = progress.battles
        if not known:
            yield from self._check(rough)
        self.done = True

    def _check(self, rough: tuple[BattleAnalysis, ...]) -> Iterator[None]:
        latest: tuple[BattleAnalysis, ...] = ()
        for progress in analysing(self.history):
            self._percent = int(100 * progress.share)
            if progress.battles and progress.battles is not latest:
                latest = progress.battles
                pairs = zip(latest, rough, strict=True)
                self.battles = tuple(new if new.complete else old for new, old in pairs)
            yield
