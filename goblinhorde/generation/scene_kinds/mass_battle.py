"""Scaling a mass battle. None is made up: each is written, for a campaign."""

from attrs import evolve

from goblinhorde.generation.adventures.scenes import SceneGeneration
from goblinhorde.model.scene_kinds.mass_battle import MassBattleDef
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Difficulty

_ENEMY_ARMY: dict[Difficulty, float] = {"easy": 0.8, "normal": 1.0, "hard": 1.25}


def _scale(game: Game, scene_def: MassBattleDef, scale: float) -> MassBattleDef:
    """An army's size has nothing to do with the party's, so only the difficulty counts."""
    size = round(scene_def.enemy.size * _ENEMY_ARMY[game.current_saga.difficulty])
    return evolve(scene_def, enemy=evolve(scene_def.enemy, size=max(1, size)))


GENERATION = SceneGeneration(make=None, scale=_scale)
