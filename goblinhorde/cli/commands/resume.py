"""`goblinhorde resume`"""

from contextlib import closing
from pathlib import Path

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.output import reading
from goblinhorde.cli.save_lookup import find_save
from goblinhorde.cli.screen import library_when_wanted, screen_settings
from goblinhorde.play.chapters import read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.saves.reading import DamagedSave
from goblinhorde.ui import launch


@click.command()
@click.argument("name", metavar="[SAVE]", required=False, shell_complete=completion.saves)
@flags.save("Go on in this new file, as a branch, and leave SAVE as it is.")
@click.option(
    "--salvage", is_flag=True, help="If SAVE is damaged, go on from a copy of the good part."
)
@flags.auto
@flags.as_json
@flags.ascii_only
def resume(
    name: str | None, save: Path | None, salvage: bool, auto: bool, as_json: bool, ascii: bool
) -> None:
    """Go on with a saved game.

    SAVE is a file, or the name of one in your saves folder. With none, it is the latest.
    """
    flags.json_needs_auto(as_json, auto)
    path = find_save(name)
    if auto:
        # Imported only now, as branching is below, since most games go straight to their screen.
        from goblinhorde.cli.autoplay import autoplay

        with closing(_open(path, save, salvage=salvage)) as session:
            autoplay(session, as_json=as_json, ascii=ascii)
        return
    try:
        settings = screen_settings("add --auto", ascii)
    except click.UsageError:
        # A bad save is the more useful thing to hear about.
        History.of(read_chapter(path))
        raise
    # A save holds its own definitions.
    with closing(_open(path, save, salvage=salvage)) as session, library_when_wanted() as load:
        launch(load, settings, session=session)


def _open(path: Path, copy: Path | None, *, salvage: bool) -> Session:
    try:
        with reading() as progress:
            if copy:
                from goblinhorde.play.branching import take_over

                return take_over(read_chapter(path, progress=progress), path=copy)
            return Session.resume(path, progress)
    except DamagedSave as damage:
        if not damage.salvageable:
            raise
        if not salvage:
            offer = "'resume --salvage' goes on from a copy of the part before that"
            raise BadFile(*damage.faults, Fault(path, "", offer)) from None
        return Session.salvage(damage, copy)
