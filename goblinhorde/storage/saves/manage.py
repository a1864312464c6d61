"""Renaming, copying and deleting saves. None of them touches a save that a game has open."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from goblinhorde.core import limits
from goblinhorde.core.text import control_character, slug
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault, os_fault
from goblinhorde.storage.file_names import file_stem
from goblinhorde.storage.saves.files import SUFFIX, saves_folder, unused_path
from goblinhorde.storage.saves.reading import read_bytes
from goblinhorde.storage.saves.writing import SaveFile, torn_file

_TAKEN = "there is a save of that name already"


def rename(path: Path, name: str) -> Path:
    with _changing(path):
        renamed = path.with_name(_file_name(path, name))
        if renamed != path:
            if os.path.lexists(renamed):
                raise BadFile(Fault(renamed, "", _TAKEN))
            path.rename(renamed)
            if torn_file(path).exists() and not torn_file(renamed).exists():
                torn_file(path).rename(torn_file(renamed))
    return renamed


def copy(path: Path, name: str = "") -> Path:
    """Into the player's folder. With no name, one is made up."""
    data, folder = read_bytes(path), saves_folder()
    made = (
        folder / _file_name(path, name) if name else unused_path(folder, f"{path.stem[:60]}-copy")
    )
    try:
        with made.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except FileExistsError:
        raise BadFile(Fault(made, "", _TAKEN)) from None
    except OSError as error:
        if os.path.lexists(made):
            made.unlink()
        raise BadFile(os_fault(made, error)) from None
    return made


def delete(path: Path) -> None:
    with _changing(path):
        path.unlink()
        torn_file(path).unlink(missing_ok=True)


def _file_name(path: Path, typed: str) -> str:
    typed = typed.strip().removesuffix(SUFFIX)
    if len(typed) > limits.NAME_LENGTH:
        raise BadFile(Fault(path, "", f"a name is at most {limits.NAME_LENGTH} characters"))
    if found := control_character(typed, one_line=True):
        raise BadFile(Fault(path, "", f"a name may not hold the control character {found}"))
    if not slug(typed):
        raise BadFile(Fault(path, "", "a name needs a letter or a digit"))
    return file_stem(typed) + SUFFIX


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    if path.parent == folders.shipped("saves"):
        raise BadFile(Fault(path, "", "an example comes with the game: it can only be copied"))
    try:
        path.lstat()
        with closing(SaveFile(path)):
            yield
    except OSError as error:
        raise BadFile(os_fault(path, error)) from None
