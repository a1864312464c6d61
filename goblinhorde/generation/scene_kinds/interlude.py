"""Making up an interlude."""

from typing import get_args

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_defs import Branch
from goblinhorde.model.scene_kinds.interlude import InterludeDef, Suit, Tale
from goblinhorde.model.vocabulary import Habitat

_TALES_PER_SUIT = 2


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> InterludeDef:
    shared = maker.shared(slot, sketch)
    shared["failure"] = Branch()
    return InterludeDef(kind="interlude", tales=_tales(maker, slot.habitat), **shared)


def _tales(maker: SceneMaker, habitat: Habitat) -> tuple[Tale, ...]:
    """These are left untold: their blanks are the teller's name and pronouns."""
    tales = (tale for props in maker.props(habitat) for tale in props.tales)
    dealt = maker.cast.scene_draws.shuffled("tales", tales)
    suits = ([tale for tale in dealt if tale.suit == suit] for suit in get_args(Suit))
    return tuple(tale for suit in suits for tale in suit[:_TALES_PER_SUIT])


GENERATION = SceneGeneration(make=_make)
