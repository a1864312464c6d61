"""The player's own bosses: a flat TOML file each, named after the boss's id."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from goblinhorde.core.text import slug
from goblinhorde.model.content import Content, references
from goblinhorde.model.entries import Creature
from goblinhorde.model.vocabulary import ATTRIBUTES
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage import folders
from goblinhorde.storage.codec import converter
from goblinhorde.storage.faults import BadFile, os_fault
from goblinhorde.storage.file_names import STEM_LENGTH, file_stem
from goblinhorde.storage.packs.drafts import is_one_boss
from goblinhorde.storage.packs.library import installed_paths, is_complete
from goblinhorde.storage.strict_hooks import CONVERSION_ERRORS
from goblinhorde.storage.text_files import write_text
from goblinhorde.storage.toml_parser import read_toml

_HEADING = "# A Goblin Horde boss. After editing it by hand, run: goblinhorde check\n"


def boss_toml(boss: Creature) -> str:
    return _HEADING + tomli_w.dumps(_file_fields(boss))


def _file_fields(boss: Creature) -> dict[str, Any]:
    """The file's name is the id."""
    return {name: value for name, value in _fields(boss).items() if name != "id"}


def _fields(boss: Creature) -> dict[str, Any]:
    fields: dict[str, Any] = converter(typed_by_hand=True).unstructure(boss)
    if boss.attributes:
        fields["attributes"] = {name: fields["attributes"][name] for name in ATTRIBUTES}
    return fields


def own_bosses() -> dict[str, Path]:
    """The files that hold one boss and nothing else, and so can be rewritten, by id."""
    files: dict[str, Path] = {}
    for path in installed_paths():
        with suppress(BadFile):
            if path.parent == folders.bosses() and is_one_boss(read_toml(path)):
                files.setdefault(slug(path.stem), path)
    return files


def fresh_boss_path(content: Content, name: str) -> Path:
    """A file for a new boss, whose id is not that of any other sheet or file, even a broken one."""
    stem = slug(slug(name)[:STEM_LENGTH]) or "boss"
    taken = {*content.sheets, *(slug(path.stem) for path in installed_paths())}
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return folders.bosses() / f"{file_stem(next(id for id in ids if id not in taken))}.toml"


def write_boss(path: Path, boss: Creature) -> None:
    """A file that is there already changes only where the boss has. Raises BadFile."""
    if os.path.exists(path):  # noqa: PTH110 (a folder that cannot be searched fails the write)
        # Imported only now, since a launch edits nothing.
        from goblinhorde.storage.packs.boss_edits import update_boss_file

        update_boss_file(path, _file_fields(boss))
    else:
        write_text(path, boss_toml(boss))


def fingerprint(path: Path | None) -> bytes | None:
    """Something that changes when a file does. With no file, there is none."""
    try:
        return path.read_bytes() if path else None
    except OSError:
        return None


def delete_boss(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None


def keep_draft(boss: Creature) -> None:
    """Put a half-made boss by, legal or not, in case the game is closed. Raises BadFile."""
    write_text(_draft_path(), tomli_w.dumps(_fields(boss)))


def kept_draft(content: Content) -> Creature | None:
    """The boss that was being edited when the game last closed, if its content is still there."""
    try:
        boss = converter(typed_by_hand=True).structure(read_toml(_draft_path()), Creature)
    except (BadFile, *CONVERSION_ERRORS):
        return None
    playable = any(
        not ruleset_named(name).conversion.misfit(content, boss) for name in ruleset_names()
    )
    whole = boss.race and playable and len(boss.attributes) in (0, len(ATTRIBUTES))
    return boss if whole and is_complete(content, references(boss)) else None


def drop_draft() -> None:
    with suppress(OSError):
        _draft_path().unlink()


def _draft_path() -> Path:
    return folders.home() / "unfinished-boss.toml"
