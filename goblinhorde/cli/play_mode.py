"""How a new game is played, whichever command begins it: on the screen, or by the computer."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from goblinhorde.cli.autoplay import autoplay
from goblinhorde.cli.flags import switched
from goblinhorde.cli.screen import screen_settings
from goblinhorde.model.options import Options
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import Library
from goblinhorde.storage.settings import Settings
from goblinhorde.ui import launch


@frozen
class PlayMode:
    ruleset: str
    options: Options
    ascii: bool
    # With none, the computer plays.
    settings: Settings | None = None

    @classmethod
    def of(
        cls,
        ruleset: str,
        switches: Mapping[str, Any],
        *,
        auto: bool,
        ascii: bool,
        instead: str = "add --auto",
    ) -> "PlayMode":
        """The settings are left out of --auto, so that a seed gives one game on every machine."""
        if auto:
            return cls(ruleset, switched(Options(), switches), ascii)
        settings = screen_settings(instead, ascii, switches)
        return cls(settings.ruleset, settings.new_game_options, ascii, settings)

    def applied_to(self, setup: GameSetup) -> GameSetup:
        return evolve(setup, ruleset=self.ruleset, options=self.options)

    def play(
        self,
        library: Library,
        session: Session,
        party: Sequence[str] | None,
        save: Path | None,
        *,
        as_json: bool,
    ) -> None:
        with closing(session):
            if save or self.settings:
                session.start_saving(save)
            if self.settings:
                launch(library, self.settings, session=session, bosses=party)
            else:
                autoplay(session, as_json=as_json, ascii=self.ascii)
