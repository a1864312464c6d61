"""The hall of fame: finished Ironman games, and whether each can be believed."""

from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from goblinhorde.play.save_list import Listing, Proof, list_saves
from goblinhorde.play.verify import verify
from goblinhorde.storage import folders
from goblinhorde.storage.caches import cache_key, read_cache, write_cache
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import read_log

_Proofs = dict[str, Proof]
# A score that cannot be verified may be forged, so it never stands above one that can.
_RANKS = {"older rules": 1, "failed": 2}


def hall_of_fame() -> list[Listing]:
    """The best first. One in two files counts once."""
    proofs = read_cache(folders.proofs(), _Proofs)
    scored = (one for one in list_saves() if one.score is not None and not one.example)
    games = {
        (one.seed, one.date, one.title, one.score): evolve(
            one, proof=proofs.get(cache_key(one.path), "unchecked")
        )
        for one in scored
    }
    return sorted(games.values(), key=lambda g: (_RANKS.get(g.proof, 0), -(g.score or 0), g.date))


def check_next(between_commands: Callable[[], None] = lambda: None) -> bool:
    """Verify the best game that is still unchecked. False if there is none, or no cache for it."""
    hall = {cache_key(one.path): one for one in hall_of_fame()}
    key = next((key for key, one in hall.items() if one.proof == "unchecked"), None)
    if key is None:
        return False
    proofs = {key: one.proof for key, one in hall.items()}
    proofs[key] = _proof(hall[key].path, between_commands)
    return write_cache(folders.proofs(), proofs)


def _proof(path: Path, between_commands: Callable[[], None]) -> Proof:
    try:
        return "older rules" if verify(read_log(path), between_commands).folded else "verified"
    except BadFile:
        return "failed"
