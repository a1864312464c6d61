"""Making up a hazard."""

from goblinhorde.generation.adventures.plots import Slot
from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_kinds.hazard import HazardDef


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> HazardDef:
    return HazardDef(kind="hazard", approaches=sketch.approaches, **maker.shared(slot, sketch))


GENERATION = SceneGeneration(make=_make, sketch_needs=("approaches",))
