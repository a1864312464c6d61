"""Enough about a save to list it, read from a few of its lines and then cached."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.model import events as ev
from goblinhorde.model.log import Header
from goblinhorde.model.scene import Outcome
from goblinhorde.storage import folders
from goblinhorde.storage.caches import cache_key, read_cache, write_cache
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.saves.log_format import Lines
from goblinhorde.storage.saves.reading import NOT_BEGUN, find_header, read_bytes

_WINDOW = 1 << 20
_SAGA_BEGAN, _CHAPTER_BEGAN = (
    f'"type":"{e.tag}"'.encode() for e in (ev.SagaBegan, ev.ChapterBegan)
)


@frozen(kw_only=True)
class SaveSummary:
    header: Header
    title: str
    bosses: tuple[str, ...]
    outcome: Outcome | None
    # Counted from 1 in an adventure, and 0 in a lone skirmish.
    scene: int
    round: int
    score: int | None
    # Of a saga: its latest chapter, and the day on which that began.
    chapter: int = 0
    day: int = 0
    # Of a lone adventure: the ids of its scenes so far.
    path: tuple[str, ...] = ()


def summarise_save(path: Path) -> SaveSummary:
    """Parses only a few lines, so a save that passes may still prove to be damaged."""
    data = _ends_of_a_saga(path) or read_bytes(path)
    header, _ = find_header(path, data)
    lines = Lines(data, header.format)
    try:
        began, ended = lines.first(ev.AdventureBegan), lines.last(ev.AdventureEnded)
        if not began:
            raise ValueError(NOT_BEGUN)
        if lines.first(ev.SagaBegan):
            return _of_a_saga(header, lines, began[0].title)
        party = (one for arrival in lines.first(ev.UnitArrived) for one in arrival.figures)
        tallies = lines.last(ev.Tallied) if ended and header.options.ironman else ()
        entered = tuple(one.act for one in lines.every(ev.SceneEntered))
        scenes = max(1, len(entered)) if began[0].script else 0
        rounds = () if scenes else lines.last(ev.RoundBegan)
        return SaveSummary(
            header=header,
            title=began[0].title,
            bosses=tuple(figure.name for figure in party if figure.role == "boss"),
            outcome=ended[-1].outcome if ended else None,
            scene=scenes,
            path=entered,
            round=rounds[-1].round if rounds else 0,
            score=tallies[-1].score if tallies else None,
        )
    except ValueError as error:
        raise BadFile(Fault(path, "", str(error))) from None


def _of_a_saga(header: Header, lines: Lines, title: str) -> SaveSummary:
    chapter, ended = next(reversed(lines.last(ev.ChapterBegan)), None), lines.last(ev.SagaEnded)
    tallies = lines.last(ev.Tallied) if ended and header.options.ironman else ()
    founders = (one for arrival in lines.first(ev.UnitArrived) for one in arrival.figures)
    return SaveSummary(
        header=header,
        title=title,
        bosses=chapter.bosses if chapter else tuple(f.name for f in founders if f.role == "boss"),
        outcome=ended[-1].outcome if ended else None,
        scene=0,
        round=0,
        score=tallies[-1].score if tallies else None,
        chapter=chapter.number if chapter else 1,
        day=chapter.day if chapter else 1,
    )


def _ends_of_a_saga(path: Path) -> bytes:
    """Its first lines and its last chapter, or nothing if they cannot be found so."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        head = file.read(_WINDOW).rpartition(b"\n")[0] if size > 2 * _WINDOW else b""
        if _SAGA_BEGAN not in head or size > limits.LOG_BYTES:
            return b""
        for start in range(size - _WINDOW, max(len(head), size - 8 * _WINDOW), -_WINDOW):
            file.seek(start)
            tail = file.read().partition(b"\n")[2]
            if _CHAPTER_BEGAN in tail:
                return head + b"\n" + tail
    return b""


def summarise_saves(paths: Sequence[Path]) -> list[SaveSummary | BadFile]:
    """One for each path."""
    cached, kept = read_cache(folders.catalogue(), dict[str, SaveSummary]), dict[str, SaveSummary]()
    seen: list[SaveSummary | BadFile] = []
    for path in paths:
        key = cache_key(path)
        try:
            kept[key] = cached.get(key) or summarise_save(path)
            seen.append(kept[key])
        except BadFile as error:
            seen.append(error)
    if kept.keys() != cached.keys():
        write_cache(folders.catalogue(), kept)
    return seen
