"""The Textual app."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from goblinhorde.core.memory import no_cycle_hunting
from goblinhorde.storage.packs import Library
from goblinhorde.storage.saves import Log
from goblinhorde.storage.settings import Settings

if TYPE_CHECKING:
    from goblinhorde.play.session import Session


def launch(
    library: Library,
    settings: Settings,
    *,
    session: "Session | None" = None,
    replay: Log | None = None,
    seed: str | None = None,
    bosses: Sequence[str] | None = None,
) -> None:
    """Open a game, a replay or the title screen. `seed` and `bosses` are for games begun there."""
    # Imported here, so that the parts of this package that need no screen load without Textual.
    with no_cycle_hunting():
        from goblinhorde.ui.app import GoblinHordeApp

    app = GoblinHordeApp(
        library, settings, session=session, replay=replay, seed=seed, bosses=bosses
    )
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
