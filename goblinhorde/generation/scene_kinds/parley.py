"""Making up a parley."""

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_defs import FoeGroup
from goblinhorde.model.scene_kinds.parley import ParleyDef


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> ParleyDef:
    return ParleyDef(
        kind="parley", who=_speaker(maker, slot, sketch), wants=sketch.wants, likes=sketch.likes,
        hates=sketch.hates, reticent=True, replies=sketch.replies, pleased=sketch.pleased,
        displeased=sketch.displeased, bargain=sketch.bargain, **maker.shared(slot, sketch),
    )  # fmt: skip


def _speaker(maker: SceneMaker, slot: Slot, sketch: Sketch) -> FoeGroup:
    if slot.finale:
        return maker.villain()
    name = maker.cast.filler.words["speaker"]
    return sketch.who or FoeGroup(creature=maker.cast.faction.troops[0], name=name)


GENERATION = SceneGeneration(make=_make)
