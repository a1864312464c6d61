"""The ways in which a figure could do a stunt this turn, and the words for each."""

from collections.abc import Iterator

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.text import count, join
from goblinhorde.model.commands import DoStunt
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.routes import Route
from goblinhorde.tactics.positions.stunts import place_to_aim
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_worth import Promise, promises

_MOST_NAMED = 2


def ways(view: Game, actor: Figure, cell: Cell) -> Iterator[tuple[Route | None, DoStunt]]:
    """The most promising first, each with any walk that must come before it."""
    me = Situation(view, actor, Order())
    for aim in promises(view, actor.side, cell) or [Promise(0.0, NOWHERE)]:
        place = place_to_aim(me, cell, [aim])
        walk = None if place in (None, actor.cell) else me.reach[place]
        yield walk, DoStunt(actor.id, cell, aim.at)


def catch_words(view: Game, forecast: Forecast) -> str:
    """Such as ": 3 foes", for the end of a title."""
    caught = [view.figures[id] for id, impact in forecast.impacts]
    foes = [one.name for one in caught if one.side == "foes"]
    if len(foes) > _MOST_NAMED:
        return f": {len(foes)} foes"
    if helped := sum(impact < 0 for _, impact in forecast.impacts):
        return f": {count(helped, 'friend')}"
    return f": {join(foes)}" if foes else ": nobody is there" * bool(forecast.area)
