"""Opening a save one chapter at a time. Any game but a saga is a single chapter."""

from collections.abc import Callable, Iterator
from pathlib import Path

from attrs import frozen

from goblinhorde.core.gc import gc_paused
from goblinhorde.core.refusal import Refusal
from goblinhorde.narration.chronicle import chronicle
from goblinhorde.play.history import History
from goblinhorde.storage.saves import chapter_cache
from goblinhorde.storage.saves.reading import Log, SaveReader

# Told the share of the work that is done, whenever a chapter has to be read on the way.
Progress = Callable[[float], None]


def quietly(share: float) -> None:
    pass


@gc_paused()
def read_chapter(path: Path, number: int | None = None, progress: Progress = quietly) -> Log:
    """By default the latest. All before it is known to be sound. Raises BadFile or Refusal."""
    volume = SaveReader(path)
    log = volume.chapter(volume.bookmark(number))
    while log.chapter != number and log.more:
        progress(len(log.whole) / len(volume.data))
        mark = History.of(log).bookmark()
        chapter_cache.keep(log.seal, mark)
        log = volume.chapter((log.seal, mark))
    if number not in (None, log.chapter):
        raise Refusal(f"there is no chapter {number}: the last is chapter {log.chapter}")
    return log


@frozen
class Chapters:
    """Of one game: from its latest history as far as that reaches back, and else from its save."""

    latest: History
    path: Path | None = None

    @property
    def last(self) -> int:
        return self.latest.chapter

    @property
    def opening(self) -> int:
        """Where a replay starts: at the top if the game is over, or else where it has got to."""
        return 1 if self.latest.game.outcome else self.last

    def open(self, number: int) -> History:
        """Raises BadFile."""
        mark = self.latest.mark
        if self.path and mark and number < mark.chapter:
            return History.of(read_chapter(self.path, number))
        return next(part for part in self._in_memory() if part.chapter == number)

    def every(self, progress: Progress = quietly) -> Iterator[History]:
        """Those from the save are in memory one at a time. Raises BadFile."""
        if self.path and self.latest.mark:
            volume, place = SaveReader(self.path), None
            for number in range(1, self.latest.mark.chapter):
                progress(number / self.last)
                log = volume.chapter(place)
                yield (history := History.of(log))
                place = log.seal, history.bookmark()
        yield from self._in_memory()

    def chronicle(self, progress: Progress = quietly, only: int | None = None) -> str:
        """Raises BadFile."""
        parts = [self.open(only)] if only else self.every(progress)
        told = ((part.start, part.standing) for part in parts)
        return chronicle(self.latest.header, told, excerpt=bool(only))

    def _in_memory(self) -> Iterator[History]:
        whole = self.latest
        if whole.chapter == (whole.mark.chapter if whole.mark else 1):
            yield whole
            return
        part = History(whole.header, whole.mark)
        for record in whole.standing:
            if part.turns_chapter(record):
                yield part
                part = History(whole.header, part.bookmark())
            part.add(record)
        yield part
