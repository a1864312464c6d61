"""From what was typed to the save that it names."""

import os
from pathlib import Path

import click

from goblinhorde.cli.program import SavesInUse
from goblinhorde.core.text import did_you_mean
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.saves.files import example_saves, saved_games


def find_save(typed: str | None) -> Path:
    """A path, or the name of one of the player's saves or of an example. None is the latest."""
    path = _save_called(typed)
    click.get_current_context().ensure_object(SavesInUse).append(path)
    return path


def _save_called(typed: str | None) -> Path:
    if typed is None:
        if latest := saved_games():
            return latest[0]
        raise BadFile(Fault(folders.saves(), "", "there is no saved game here yet"))
    path = Path(typed)
    if os.path.lexists(path) or path.name != typed:
        return path
    known = {save.stem: save for save in (*example_saves(), *saved_games())}
    if found := known.get(typed) or known.get(path.stem):
        return found
    raise BadFile(Fault(path, "", f"no such save{did_you_mean(path.stem, known)}"))
