"""Secrets that the player has been shown stay in the compendium, whatever is played next."""

from goblinhorde.model.state import Game
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.revealed_secrets import note_revealed
from goblinhorde.ui.base_app import BaseApp


def remember_secrets(app: BaseApp, game: Game) -> None:
    try:
        note_revealed(game.current_saga.secrets)
    except BadFile as error:
        app.notify(f"The compendium cannot be told these secrets: {error}", severity="warning")
