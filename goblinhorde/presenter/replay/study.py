"""A game's analysis as it comes in: the graph, then a quick look, then a thorough one."""

from collections.abc import Iterator

from goblinhorde.core.work import in_slices
from goblinhorde.model import events as ev
from goblinhorde.play.analysis import BattleAnalysis, Progress, analysing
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
        self._heard: tuple[BattleAnalysis, ...] = ()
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
        slices = in_slices(self.steps, _SLICE)
        while self.running:
            battles, status = self.battles, self.status
            next(slices)
            yield self.battles is not battles or self.status != status

    def _analyse(self) -> Iterator[None]:
        thorough = analysing(self.history)
        # Its first news is every graph, and whatever has been cached.
        for progress in thorough:
            self._learn(progress)
            yield
            if self.battles:
                break
        for progress in analysing(self.history, quick=True):
            self._learn(progress)
            yield
        self.rough, self._percent = progress.battles, 0
        for progress in thorough:
            self._learn(progress)
            yield
        self.done = True

    def _learn(self, progress: Progress) -> None:
        self._percent = int(100 * progress.share)
        if progress.battles and progress.battles is not self._heard:
            self._heard = progress.battles
            pairs = zip(self.battles or progress.battles, progress.battles, strict=True)
            self.battles = tuple(max(pair, key=_depth) for pair in pairs)


def _depth(battle: BattleAnalysis) -> tuple[bool, bool]:
    return battle.complete, not battle.quick
