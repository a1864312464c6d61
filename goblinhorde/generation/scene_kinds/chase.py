"""Making up a chase."""

from attrs import evolve

from goblinhorde.generation.adventures.plots import Slot
from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.saga.nemeses import nemeses_as_wild_cards
from goblinhorde.generation.saga.scaling import scale_troops
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.saga import Saga
from goblinhorde.model.scene_kinds.chase import ChaseDef, ChaseRole
from goblinhorde.model.state import Game


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> ChaseDef:
    goblins: ChaseRole = "pursuers"
    if sketch.role == "flight" or (slot.last and maker.cast.mission.goblins == "quarry"):
        goblins = "quarry"
    return ChaseDef(
        kind="chase", goblins=goblins, foes=maker.foes(slot), rough=sketch.rough,
        afloat=sketch.afloat, moments=sketch.moments or maker.scenery(slot.id, slot.habitat),
        **maker.shared(slot, sketch),
    )  # fmt: skip


def _scale(game: Game, scene_def: ChaseDef, scale: float) -> ChaseDef:
    return evolve(scene_def, foes=scale_troops(game, scene_def.foes, scale))


def _promote_nemeses(saga: Saga, scene_def: ChaseDef) -> ChaseDef:
    return evolve(scene_def, foes=nemeses_as_wild_cards(saga, scene_def.foes))


GENERATION = SceneGeneration(make=_make, scale=_scale, promote_nemeses=_promote_nemeses)
