"""Which bosses have been kept after which games, so that no XP is kept twice unawares."""

from pathlib import Path

from goblinhorde.model.log import Header
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.toml_edits import edit_toml
from goblinhorde.storage.toml_parser import read_toml

_HEADING = "# For each finished adventure and boss, the boss file that it was kept in.\n"


def kept_as(header: Header, boss: str) -> str:
    """The name of the file that a boss was kept in after this game, or nothing."""
    return _ledger().get(_key(header, boss), "")


def note_kept(header: Header, boss: str, file: Path) -> None:
    """Raises BadFile."""
    edit_toml(_path(), lambda ledger: ledger.update({_key(header, boss): file.name}), _HEADING)


def _key(header: Header, boss: str) -> str:
    """A copy or a branch of a save has the same date and seed, and counts as the same game."""
    return f"{header.date} {header.seed} {boss}"


def _ledger() -> dict[str, str]:
    try:
        return {key: str(name) for key, name in read_toml(_path()).items()}
    except BadFile:
        return {}


def _path() -> Path:
    return folders.home() / "kept.toml"
