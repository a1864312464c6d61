"""Making up an ambush, for the foes of the battle that follows it."""

from attrs import evolve

from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.generation.saga.scaling import scale_troops
from goblinhorde.generation.scene_kinds.battle import battle_foes
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.scene_defs import FoeGroup
from goblinhorde.model.scene_kinds.ambush import AmbushDef, Trap
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Habitat

_TRAPS = 6


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> AmbushDef:
    foes, traps = _next_troops(maker, slot), _traps(maker, slot.habitat)
    return AmbushDef(kind="ambush", foes=foes, traps=traps, **maker.shared(slot, sketch))


def _next_troops(maker: SceneMaker, slot: Slot) -> tuple[FoeGroup, ...]:
    """A villain lets the others go first, if there are any."""
    fight = next(
        other
        for other in maker.layout.slots
        if other.id in slot.success.next and other.kind == "battle"
    )
    bands = battle_foes(maker, fight)
    return (fight.last and bands[1:]) or bands


def _traps(maker: SceneMaker, habitat: Habitat) -> tuple[Trap, ...]:
    """As many different skills as there are, so that any boss has something to build."""
    traps = (trap for props in maker.props(habitat) for trap in props.traps)
    dealt = maker.cast.scene_draws.shuffled("traps", traps)
    one_each = list({trap.trait: trap for trap in dealt}.values())
    chosen = [*one_each, *(trap for trap in dealt if trap not in one_each)]
    return maker.cast.filler.fill_all(tuple(chosen[:_TRAPS]))


def _scale(game: Game, scene_def: AmbushDef, scale: float) -> AmbushDef:
    return evolve(scene_def, foes=scale_troops(game, scene_def.foes, scale))


GENERATION = SceneGeneration(make=_make, scale=_scale)
