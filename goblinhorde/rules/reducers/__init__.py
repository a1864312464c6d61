"""`evolve`: one small pure reducer for each event. None of them rolls, or consults a rule."""

from collections.abc import Iterable

from goblinhorde.core.refusal import Refusal
from goblinhorde.model.event_base import Event
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import battle, figures, game, memory, saga, scenes, travel
from goblinhorde.rules.reducers.registry import Reducer

# What the rules raise when they are given events or a state that they could not have made.
MISFITS = (
    ArithmeticError, AttributeError, LookupError, RecursionError, Refusal, StopIteration,
    TypeError, ValueError,
)  # fmt: skip

REDUCERS: dict[type[Event], Reducer] = (
    game.reduces
    | scenes.reduces
    | battle.reduces
    | figures.reduces
    | saga.reduces
    | travel.reduces
    | memory.reduces
)


def apply_event(state: Game, event: Event) -> Game:
    return REDUCERS[type(event)](state, event)


def fold(state: Game, events: Iterable[Event]) -> Game:
    for event in events:
        state = REDUCERS[type(event)](state, event)
    return state
