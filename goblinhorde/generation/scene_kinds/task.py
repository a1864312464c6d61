"""Making up a task."""

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_kinds.task import TaskDef


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> TaskDef:
    return TaskDef(
        kind="task", traits=sketch.traits, modifier=sketch.modifier, moments=sketch.moments,
        **maker.shared(slot, sketch),
    )  # fmt: skip


GENERATION = SceneGeneration(make=_make, sketch_needs=("traits", "moments"))
