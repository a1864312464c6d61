"""Noting that a figure has used an action."""

from goblinhorde.model.events import ActionTaken
from goblinhorde.model.figure import FigureId
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.falling import release_charms

# Recorded in place of an action that leaves room for no other.
WHOLE_TURN = "whole-turn"


def record_action(
    resolution: Resolution, figure: FigureId, action: str, *, whole_turn: bool, rolled: bool
) -> None:
    release_charms(resolution, figure)
    resolution.emit(ActionTaken(figure, WHOLE_TURN if whole_turn else action, commits=rolled))
