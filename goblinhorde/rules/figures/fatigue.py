"""Fatigue: two levels that hinder, and a third that fells."""

from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.falling import fell

BRUISE_LIMIT = 2


def tire(resolution: Resolution, figure: FigureId, *, bruise: bool = False) -> None:
    """Add a level of Fatigue. Bumps and bruises never take anyone out of the fight."""
    if resolution[figure].fatigue < BRUISE_LIMIT:
        resolution.emit(ev.Fatigued(figure, 1))
    elif not bruise:
        fell(resolution, figure, "exhaustion")
