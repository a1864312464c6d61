"""Making up a hazard."""

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_kinds.hazard import HazardDef


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> HazardDef:
    # The pointer starts on the first, which must be no likelier than any other to be the best.
    ways = maker.cast.scene_draws.shuffled(f"approaches {slot.id}", sketch.approaches)
    ways.sort(key=lambda way: bool(way.spends or way.asks_for_talent))
    return HazardDef(
        kind="hazard", approaches=maker.gates(slot, ways), **maker.shared(slot, sketch)
    )


GENERATION = SceneGeneration(make=_make, sketch_needs=("approaches",))
