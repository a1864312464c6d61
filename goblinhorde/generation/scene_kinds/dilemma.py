"""Making up a dilemma."""

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_defs import Branch
from goblinhorde.model.scene_kinds.dilemma import DilemmaDef


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> DilemmaDef:
    shared = maker.shared(slot, sketch)
    shared["failure"] = Branch()
    return DilemmaDef(kind="dilemma", options=maker.gates(slot, sketch.options), **shared)


GENERATION = SceneGeneration(make=_make, sketch_needs=("options",))
