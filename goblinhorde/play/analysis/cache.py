"""Analyses that have been worked out before. Deleting them loses nothing but time.

Each battle's is named by a hash of the program, the estimate's weights and all that led to the
battle's last command, so a stale one is never found.
"""

import contextlib
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from goblinhorde.core.work import Work
from goblinhorde.model import events as ev
from goblinhorde.play.analysis.results import BattleAnalysis
from goblinhorde.play.history import History
from goblinhorde.storage import folders
from goblinhorde.storage.caches import program_hash, read_cache, write_cache
from goblinhorde.storage.codec import converter
from goblinhorde.storage.saves.log_format import record_line

# Those that were written longest ago make way.
MOST_KEPT = 1000


def battle_keys(history: History) -> Work[list[str]]:
    """One for each battle, in order."""
    start = converter().unstructure(history.start), (history.mark or history.header).rules
    seal = hashlib.sha256(program_hash() + json.dumps(start).encode())
    keys, fighting = [], False
    for record in history.standing:
        seal.update(record_line(record))
        for event in record.events:
            if isinstance(event, ev.BattleBegan):
                fighting = True
            elif isinstance(event, ev.BattleEnded) and fighting:
                seal.update(b"ended")
                keys.append(seal.hexdigest()[:32])
                fighting = False
        yield
    return keys + [seal.hexdigest()[:32]] * fighting


def _file(key: str, quick: bool) -> Path:
    return folders.analyses() / f"{key}-{'quick' if quick else 'full'}.json"


def found(keys: Sequence[str], quick: bool) -> list[BattleAnalysis | None]:
    return [read_cache(_file(key, quick), dict[str, BattleAnalysis]).get(key) for key in keys]


def keep(key: str, analysis: BattleAnalysis) -> None:
    if write_cache(_file(key, analysis.quick), {key: analysis}):
        with contextlib.suppress(OSError):
            kept = list(folders.analyses().glob("*.json"))
            if len(kept) > MOST_KEPT:
                for path in sorted(kept, key=lambda path: path.stat().st_mtime_ns)[:-MOST_KEPT]:
                    path.unlink()
