"""Reducers for a journey."""

from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers.game import unchanged
from goblinhorde.rules.reducers.registry import Reducers
from goblinhorde.rules.reducers.saga import with_saga

reduces = Reducers()
reduces[ev.JourneyEnded] = unchanged


@reduces
def set_out(game: Game, event: ev.SetOut) -> Game:
    return with_saga(game, route=event.route)


@reduces
def hex_reached(game: Game, event: ev.HexReached) -> Game:
    return with_saga(game, at=event.hex)


@reduces
def encounter_met(game: Game, event: ev.EncounterMet) -> Game:
    return with_saga(game, encounters=(*game.current_saga.encounters, event.encounter))
