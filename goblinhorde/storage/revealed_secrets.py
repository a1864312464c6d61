"""Which secrets the player has learnt, in any saga. The rest are kept out of sight."""

from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from goblinhorde.model.content import Content
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.toml_parser import read_toml

_HEADING = "# The secrets that the compendium may show. Delete this file to hide them again.\n"


def revealed() -> list[str]:
    try:
        listed = read_toml(_path()).get("secrets")
    except BadFile:
        return []
    return [id for id in listed if isinstance(id, str)] if isinstance(listed, list) else []


def note_revealed(secrets: Iterable[str]) -> None:
    """Raises BadFile."""
    known = revealed()
    if news := [id for id in secrets if id not in known]:
        # Imported only now, since listing the secrets edits nothing.
        from goblinhorde.storage.toml_edits import apply_changes, edit_toml

        old, new = {"secrets": known}, {"secrets": known + news}
        edit_toml(_path(), lambda table: apply_changes(table, old, new), _HEADING)


def unspoilt(content: Content) -> Content:
    """Without a saga's episodes, or any secret that has not been revealed."""
    known = revealed()
    secrets = {id: secret for id, secret in content.secrets.items() if id in known}
    return evolve(content, secrets=secrets, adventures=content.lone_adventures)


def _path() -> Path:
    return folders.home() / "revealed.toml"
