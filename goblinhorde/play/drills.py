"""Drills: the player's own costly choices, found in the saves and set up again in memory."""

import hashlib
import json
from collections.abc import Generator, Iterator
from pathlib import Path

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.log import Record
from goblinhorde.play.analysis import Mistake, analysing
from goblinhorde.play.chapters import read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.save_list import Listing, list_saves
from goblinhorde.play.session import Session
from goblinhorde.storage import folders
from goblinhorde.storage.caches import cache_key, read_cache, write_cache
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import SaveReader

_CHANGED = "Its save no longer holds that moment."


@frozen(kw_only=True)
class Drill:
    # Of the moment, so it is the same in a renamed save, a copy or a branch.
    key: str
    battle: str
    chapter: int
    mistake: Mistake


class Search:
    """Through the player's saves. What it has found so far can be drilled at any step."""

    def __init__(self) -> None:
        own = [one for one in list_saves() if not one.example]
        # An Ironman game gives no second look at anything until it is over.
        self.withheld = sum(one.ironman and not one.outcome for one in own)
        self.unreadable = sum(bool(one.fault) for one in own)
        self.saves = [one for one in own if not one.fault and (one.outcome or not one.ironman)]
        self.found: dict[str, tuple[Drill, Listing]] = {}
        cached = read_cache(folders.drills_cache(), dict[str, tuple[Drill, ...]])
        seals = {save: cache_key(save.path) for save in self.saves}
        self._known = {seal: cached[seal] for seal in seals.values() if seal in cached}
        # The saves that are still to be looked through, and how far the first of them has got.
        self.due = [save for save, seal in seals.items() if seal not in self._known]
        self.share = 0.0
        for save, seal in seals.items():
            for drill in self._known.get(seal, ()):
                self.found.setdefault(drill.key, (drill, save))
        self.steps = self._look_through()

    def _look_through(self) -> Iterator[None]:
        while self.due:
            save, drills = self.due[0], list[Drill]()
            seal = cache_key(save.path)
            try:
                for history in _chapters(save.path):
                    yield
                    for drill in (yield from self._drills_in(history)):
                        self.found.setdefault(drill.key, (drill, save))
                        drills.append(drill)
            except BadFile:
                self.unreadable += 1
            else:
                self._known[seal] = tuple(drills)
                write_cache(folders.drills_cache(), self._known)
            self.due, self.share = self.due[1:], 0.0
            yield

    def _drills_in(self, history: History) -> Generator[None, None, list[Drill]]:
        lesson = any(one.is_lesson for one in history.game.content.scenarios.values())
        if lesson or not any(map(_is_the_players, history.standing)):
            return []
        for progress in analysing(history):
            self.share = progress.share
            yield
        # Before the first round there is only deployment, which has a screen of its own.
        marked = {m.number: (b.title, m) for b in progress.battles for m in b.mistakes if m.round}
        drills = []
        for record, key in _keyed(history) if marked else ():
            if record.number in marked and _is_the_players(record):
                title, mistake = marked[record.number]
                drills.append(
                    Drill(key=key, battle=title, chapter=history.chapter, mistake=mistake)
                )
            yield
        return drills


def _is_the_players(record: Record) -> bool:
    """A gang is let loose by the player, under the player's orders."""
    return record.by in ("player", "gang")


def _chapters(path: Path) -> Iterator[History]:
    """One at a time, so those before any damage are still of use. Raises BadFile."""
    volume = SaveReader(path)
    log = volume.chapter(None)
    while True:
        yield (history := History.of(log))
        if not log.more:
            return
        log = volume.chapter((log.seal, history.bookmark()))


def _keyed(history: History) -> Iterator[tuple[Record, str]]:
    seal = hashlib.sha256(json.dumps([history.header.seed, history.chapter]).encode())
    for record in history.standing:
        seal.update(json.dumps(converter().unstructure(record.command)).encode())
        yield record, seal.hexdigest()[:16]


def set_up(drill: Drill, path: Path) -> Session:
    """The game just before the choice, with no save. Raises BadFile or Refusal."""
    whole = History.of(read_chapter(path, drill.chapter))
    history = History(whole.header, whole.mark)
    for record, key in _keyed(whole):
        if key == drill.key:
            return Session(history)
        history.add(record)
    raise Refusal(_CHANGED)
