"""Reducers for a mass battle, whose tokens are its scene's score."""

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.state import Game, Sally
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules.reducers.registry import Reducers

reduces = Reducers()


def _less(game: Game, losses: dict[Side, int]) -> Game:
    score = {
        side: tokens - losses.get(side, 0) for side, tokens in game.mapless_scene.score.items()
    }
    return evolve(game, scene=evolve(game.mapless_scene, score=score))


@reduces
def armies_mustered(game: Game, event: ev.ArmiesMustered) -> Game:
    return evolve(game, scene=evolve(game.mapless_scene, score=event.tokens))


@reduces
def sallied(game: Game, event: ev.Sallied) -> Game:
    scene = game.mapless_scene
    sally = Sally(event.figure, scene.round, event.bonus)
    return evolve(game, scene=evolve(scene, sallies=(*scene.sallies, sally)))


@reduces
def armies_clashed(game: Game, event: ev.ArmiesClashed) -> Game:
    return _less(game, event.losses)


@reduces
def troops_deserted(game: Game, event: ev.TroopsDeserted) -> Game:
    return _less(game, {event.side: 1})
