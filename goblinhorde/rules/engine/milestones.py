"""The things that a scene remembers having happened, each to somebody or some unit."""

from enum import StrEnum

from goblinhorde.model.state import Game


class Milestone(StrEnum):
    """The values are written in saves, so they must outlive any rename."""

    # Of a unit.
    PROVOKED = "provoked"
    SURPRISED = "surprised"
    # Of a unit, and a round.
    FORESEEN = "foreseen"
    # Of a force, by its place in the scenario.
    CALLED_OFF = "called-off"
    # Of a side.
    HALF_DOWN = "half-down"
    WON_TOSS = "won-toss"
    # Of a figure.
    FELL = "fell"
    ESCAPED = "escaped"
    PATCHED = "patched"
    BITTEN = "bitten"
    # Of a figure, and a kind of horror.
    FACED = "faced"
    # Of a sheet.
    UNHURTABLE = "unhurtable"

    def of(self, *about: str) -> str:
        return ":".join((self, *about))

    def passed(self, game: Game, *about: str) -> bool:
        return self.of(*about) in game.current_scene.passed

    def latest(self, game: Game) -> str | None:
        """The last milestone of this kind to be passed."""
        passed = reversed(game.current_scene.passed)
        return next((one for one in passed if one.startswith(self.of(""))), None)
