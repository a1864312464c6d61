"""What the reducer modules share: a table to register in, and ways to copy with changes."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from goblinhorde.core.copying import evolve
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
    changed = game.figures.copy()
    for figure in figures:
        changed[figure.id] = figure
    return evolve(game, figures=changed)


def with_battle(game: Game, battle: Battle) -> Game:
    return evolve(game, scene=battle)


def without_one(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
