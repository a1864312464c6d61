"""Fills in what each row of the orders menu would yield, between keys."""

import asyncio
from collections.abc import Callable, Sequence

from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.gang import weighing
from goblinhorde.presenter.battle.intent import Intent

# In seconds: long enough for a key to pass through every queue.
_BREATH = 0.002


async def weigh_orders(
    view: Game,
    rows: list[Intent],
    menus: Sequence[tuple[str, Sequence[Intent]]],
    redraw: Callable[[Sequence[Intent]], None],
) -> None:
    """It gives up as soon as these rows are no longer the innermost of the open menus."""
    for place, row in enumerate(rows):
        for weighed in weighing(view, row):
            await asyncio.sleep(_BREATH)
            if not (menus and menus[-1][1] is rows):
                return
            if weighed is not row:
                rows[place] = weighed
                redraw(rows)
