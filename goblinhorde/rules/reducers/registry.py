"""What the reducer modules share: a table to register in, and ways to copy with changes."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from goblinhorde.core.copying import evolve, hand_on
from goblinhorde.model.census import particulars
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game

Reducer = Callable[[Game, Any], Game]
R = TypeVar("R", bound=Reducer)
T = TypeVar("T")


class Reducers(dict[type[Event], Reducer]):
    """A decorator that files a reducer under the type of its `event` argument."""

    def __call__(self, reducer: R) -> R:
        self[get_type_hints(reducer)["event"]] = reducer
        return reducer


def with_figures(game: Game, *figures: Figure) -> Game:
    """The census is kept, unless it would come out differently."""
    if not figures:
        return game
    changed, same_census = game.figures.copy(), True
    for figure in figures:
        before, changed[figure.id] = changed.get(figure.id), figure
        if before is None or particulars(before) != particulars(figure):
            same_census = False
    after = evolve(game, figures=changed)
    if same_census:
        hand_on("census", game, after)
    return after


def with_battle(game: Game, battle: Battle) -> Game:
    """The board is kept, unless the ground or the light has changed."""
    before, after = game.battle, evolve(game, scene=battle)
    if battle.tiles is before.tiles and battle.zones == before.zones and battle.sky == before.sky:
        hand_on("board", game, after)
    return after


def without_one(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
