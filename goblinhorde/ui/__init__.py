"""The Textual app."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from goblinhorde.core.gc import gc_paused
from goblinhorde.storage.faults import BadFile

if TYPE_CHECKING:
    from goblinhorde.play.session import Session
    from goblinhorde.storage.packs.library import Library
    from goblinhorde.storage.saves.reading import Log
    from goblinhorde.storage.settings import Settings


class Crashed(Exception):
    """The app has closed on an unexpected error, which is this one's cause."""

    def __init__(self, save: Path | None) -> None:
        super().__init__()
        self.save = save


def launch(
    library: "Library | Callable[[], Library]",
    settings: "Settings",
    *,
    session: "Session | None" = None,
    replay: "Log | None" = None,
    seed: str | None = None,
    bosses: Sequence[str] | None = None,
) -> None:
    """Open a game, a replay or the title screen. `seed` and `bosses` are for games begun there.

    Given a function for the library, the app calls it only after it has drawn its first screen.
    """
    # Imported here, so that a command which opens no screen never loads Textual.
    with gc_paused():
        from goblinhorde.ui.app import GoblinHordeApp

    app = GoblinHordeApp(
        library, settings, session=session, replay=replay, seed=seed, bosses=bosses
    )
    app.run()
    # A window that is closing can fail a read, which is no fault of the game's.
    if app.signalled:
        raise SystemExit(app.signalled)
    if isinstance(app.crash, BadFile):
        raise app.crash
    if app.crash:
        raise Crashed(app.save_in_use) from app.crash
    if app.return_code:
        raise SystemExit(app.return_code)
