"""Making up a quick skirmish."""

from attrs import evolve

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.generation.saga.scaling import scale_troops
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_kinds.quick_skirmish import QuickSkirmishDef
from goblinhorde.model.state import Game


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> QuickSkirmishDef:
    return QuickSkirmishDef(
        kind="quick-skirmish", foes=maker.foes(slot), **maker.shared(slot, sketch)
    )


def _scale(game: Game, scene_def: QuickSkirmishDef, scale: float) -> QuickSkirmishDef:
    return evolve(scene_def, foes=scale_troops(game, scene_def.foes, scale))


GENERATION = SceneGeneration(make=_make, scale=_scale)
