"""Making up a chase."""

from attrs import evolve

from goblinhorde.generation.adventures.casting import allows
from goblinhorde.generation.adventures.scenes import SceneGeneration, SceneMaker
from goblinhorde.generation.adventures.slots import Slot
from goblinhorde.generation.saga.nemeses import nemeses_as_wild_cards
from goblinhorde.generation.saga.scaling import scale_troops
from goblinhorde.model.generator_tables import Sketch
from goblinhorde.model.saga import Saga
from goblinhorde.model.scene_defs import FoeGroup
from goblinhorde.model.scene_kinds.chase import ChaseDef, ChaseRole, PlacedVehicle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side

# What a chase has, in equal shares: nothing, one vehicle to steal, two, or one and the foes' own.
_DRIVERS: tuple[tuple[Side | None, ...], ...] = ((), (None,), (None, None), (None, "foes"))


def _vehicles(maker: SceneMaker, slot: Slot, foes: FoeGroup) -> tuple[PlacedVehicle, ...]:
    draws, about = maker.cast.scene_draws, maker.content.vehicles
    found = sorted(id for id, one in about.items() if allows(one.habitats, slot.habitat))
    drivers = draws.shuffled(f"drivers {slot.id}", _DRIVERS)[0]
    # Whatever carries no gear has no hands to steer with.
    handy = bool(maker.content.creatures[foes.creature].gear)
    return tuple(
        PlacedVehicle(vehicle=id, driver=driver)
        for id, driver in zip(draws.shuffled(f"vehicles {slot.id}", found), drivers, strict=False)
        if handy or driver is None
    )


def _make(maker: SceneMaker, slot: Slot, sketch: Sketch) -> ChaseDef:
    goblins: ChaseRole = "pursuers"
    if sketch.role == "flight" or (slot.last and maker.cast.mission.goblins == "quarry"):
        goblins = "quarry"
    foes = maker.foes(slot)
    # A finale's lines tell of a race on foot, and its pressure is set for one.
    vehicles = () if sketch.afloat or slot.finale else _vehicles(maker, slot, foes[0])
    return ChaseDef(
        kind="chase", goblins=goblins, foes=foes, rough=sketch.rough, vehicles=vehicles,
        prize=maker.cast.filler.say(maker.cast.premise.prize) if slot.last else "",
        afloat=sketch.afloat, moments=sketch.moments or maker.scenery(slot.id, slot.habitat),
        **maker.shared(slot, sketch),
    )  # fmt: skip


def _scale(game: Game, scene_def: ChaseDef, scale: float) -> ChaseDef:
    return evolve(scene_def, foes=scale_troops(game, scene_def.foes, scale))


def _promote_nemeses(saga: Saga, scene_def: ChaseDef) -> ChaseDef:
    return evolve(scene_def, foes=nemeses_as_wild_cards(saga, scene_def.foes))


GENERATION = SceneGeneration(make=_make, scale=_scale, promote_nemeses=_promote_nemeses)
