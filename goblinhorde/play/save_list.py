"""The list of saves."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable
from goblinhorde.model.scene import Outcome
from goblinhorde.rules.ironman import NO_BRANCHING
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves import manage
from goblinhorde.storage.saves.files import example_saves, saved_games
from goblinhorde.storage.saves.manage import delete as delete_save
from goblinhorde.storage.saves.manage import rename as rename_save
from goblinhorde.storage.saves.reading import find_header, read_bytes
from goblinhorde.storage.saves.summaries import SaveSummary, summarise_saves

__all__ = ["Listing", "copy_save", "delete_save", "list_saves", "rename_save"]
Proof = Literal["unchecked", "verified", "older rules", "failed"]


@frozen(kw_only=True)
class Listing:
    path: Path
    title: str
    bosses: tuple[str, ...] = ()
    # Such as "round 3", "scene 2" or "chapter 7".
    progress: str = ""
    # Of a saga, the day on which that chapter began.
    day: int = 0
    outcome: Outcome | None = None
    date: str = ""
    seed: str = ""
    ruleset: str = ""
    example: bool = False
    # The name that its original had.
    branch_of: str = ""
    ironman: bool = False
    score: int | None = None
    # What `verify` makes of it. Only the hall of fame asks.
    proof: Proof = "unchecked"
    # Why it cannot be opened, if it plainly cannot.
    fault: str = ""


def list_saves() -> list[Listing]:
    """The player's saves, the latest first, and then the examples."""
    own = saved_games()
    paths = [*own, *example_saves()]
    return [
        _listing(path, seen, example=place >= len(own))
        for place, (path, seen) in enumerate(zip(paths, summarise_saves(paths), strict=True))
    ]


def _listing(path: Path, seen: SaveSummary | BadFile, *, example: bool) -> Listing:
    if isinstance(seen, BadFile):
        return Listing(path=path, title=printable(path.name), example=example, fault=str(seen))
    header = seen.header
    return Listing(
        path=path,
        title=seen.title,
        bosses=seen.bosses,
        progress=progress_words(seen.chapter, seen.scene, seen.round),
        day=seen.day,
        outcome=seen.outcome,
        date=header.date,
        seed=header.seed,
        ruleset=header.ruleset,
        example=example,
        branch_of=header.branched_from,
        ironman=header.options.ironman,
        # A salvaged copy has had a second chance.
        score=None if header.branched_from else seen.score,
    )


def progress_words(chapter: int, scene: int, round: int) -> str:
    return f"chapter {chapter}" if chapter else f"scene {scene}" if scene else f"round {round}"


def copy_save(path: Path, name: str = "") -> Path:
    """Raises Refusal for Ironman, or BadFile. A damaged save is copied as it is."""
    with suppress(BadFile):
        if find_header(path, read_bytes(path))[0].options.ironman:
            raise Refusal(NO_BRANCHING)
    return manage.copy(path, name)
