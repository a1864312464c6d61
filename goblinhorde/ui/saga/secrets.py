"""Secrets that the player has been shown stay in the compendium, whatever is played next."""

from typing import TYPE_CHECKING

from goblinhorde.model.state import Game
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.revealed_secrets import note_revealed

if TYPE_CHECKING:
    from goblinhorde.ui.app import GoblinHordeApp


def remember_secrets(app: "GoblinHordeApp", game: Game) -> None:
    try:
        note_revealed(game.current_saga.secrets)
    except BadFile as error:
        app.notify(f"The compendium cannot be told these secrets: {error}", severity="warning")
