"""Fatigue: two levels that hinder, and a third that fells."""

from goblinhorde.model import events as ev
from goblinhorde.model.figure import FigureId
from goblinhorde.rules.falling import fell
from goblinhorde.rules.table import Table

BRUISE_LIMIT = 2


def tire(table: Table, figure: FigureId, *, bruise: bool = False) -> None:
    """Add a level of Fatigue. Bumps and bruises never take anyone out of the fight."""
    if table[figure].fatigue < BRUISE_LIMIT:
        table.emit(ev.Fatigued(figure, 1))
    elif not bruise:
        fell(table, figure, "exhaustion")
