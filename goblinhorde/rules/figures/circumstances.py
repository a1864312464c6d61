"""The circumstances that an effect can depend on."""

from collections.abc import Callable, Collection

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.effects import Conditional
from goblinhorde.model.figure import CHANGED, HELD, HIDDEN, MOUNTED, PRONE, UNAWARE, Figure
from goblinhorde.model.scene import MaplessScene
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour, Circumstance, Habitat, Light, Proviso
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.figures.profile import profile

RUN_UP = 3
NEAR = 6
# The Sizes that are neither Small nor Large.
_MEDIUM = range(-1, 4)
_TOWERING = 3
_BY_SENSE = frozenset({"foe-in-dark-sight", "foe-sensed"})
_WILD = ("forest", "swamp", "mountain", "plains")


def _alone(game: Game, figure: Figure) -> bool:
    return not any(near.side == figure.side for near in game.beside(figure.cell))


def _light_on(game: Game, figure: Figure) -> Light | None:
    if figure.cell != NOWHERE:
        return game.board.light[figure.cell]
    return game.scene.sky if game.scene else None


def _habitat(game: Game) -> Habitat | None:
    if isinstance(game.scene, Battle):
        return game.scenario.habitat
    if isinstance(game.scene, MaplessScene):
        return game.scene.act.habitat
    saga = game.saga
    return game.content.atlases[saga.atlas].ground(saga.at).habitat if saga else None


def _has_gear(game: Game, figure: Figure, quality: str) -> bool:
    return any(quality in gear.qualities for gear in profile(game, figure).active)


def _bulk(game: Game, figure: Figure) -> int:
    known = profile(game, figure)
    return known.creature.size + sum(effect.add for _, effect in known.adjusts.get("size", ()))


def _exposed(game: Game, figure: Figure) -> bool:
    """Something passing, such as a Wild Attack, has lowered its Parry."""
    changes = profile(game, figure).adjusts.get("parry", ())
    return any(one.add < 0 and source.condition is not None for source, one in changes)


def overload(game: Game, figure: Figure, load: int) -> int:
    """How many times over its limit a figure is. Each point of `load` is half as many again."""
    strength = profile(game, figure).die("strength")
    limit = max(1, (strength.sides + strength.plus) * (2 + load) // 2)
    carried = profile(game, figure).major_items
    return max(0, carried - 1) // limit


def _overloaded(game: Game, figure: Figure) -> bool:
    load = sum(effect.add for _, effect in profile(game, figure).adjusts.get("load", ()))
    return overload(game, figure, load) > 0


_OF_OWNER: dict[Circumstance, Callable[[Game, Figure], bool]] = {
    "armored": lambda game, owner: any(gear.armor for gear in profile(game, owner).active),
    "changed": lambda game, owner: owner.has(CHANGED),
    "daylight": lambda game, owner: _light_on(game, owner) in ("daylight", "glare"),
    "glare": lambda game, owner: _light_on(game, owner) == "glare",
    "in-darkness": lambda game, owner: _light_on(game, owner) in ("dim", "dark", "pitch-black"),
    "in-forest": lambda game, owner: _habitat(game) == "forest",
    "underground": lambda game, owner: _habitat(game) in ("cave", "mine"),
    "in-swamp": lambda game, owner: _habitat(game) == "swamp",
    "in-the-wild": lambda game, owner: _habitat(game) in _WILD,
    "goggled": lambda game, owner: _has_gear(game, owner, "goggles"),
    "mounted": lambda game, owner: owner.has(MOUNTED),
    "overloaded": _overloaded,
    "shielded": lambda game, owner: _has_gear(game, owner, "shield"),
    "wounded": lambda game, owner: owner.wounds > 0,
}
_ON_THE_MAP: dict[Circumstance, Callable[[Game, Figure], bool]] = {
    "alone": _alone,
    "charging": lambda game, owner: owner.effort.moved >= RUN_UP,
    "in-cover": lambda game, owner: game.board.terrain[owner.cell].cover > 0,
    "in-water": lambda game, owner: "water" in game.board.terrain[owner.cell].qualities,
    "provoked": lambda game, owner: Milestone.PROVOKED.passed(game, owner.unit),
    "unmoved": lambda game, owner: owner.effort.moved == 0,
}
_OF_OTHER: dict[Circumstance, Callable[[Game, Figure, Figure], bool]] = {
    "foe-alone": lambda game, owner, other: other.cell != NOWHERE and _alone(game, other),
    "foe-bigger": lambda game, owner, other: _bulk(game, other) > _bulk(game, owner),
    "foe-medium": lambda game, owner, other: _bulk(game, other) in _MEDIUM,
    "foe-smaller": lambda game, owner, other: _bulk(game, other) < _bulk(game, owner),
    "foe-exposed": lambda game, owner, other: _exposed(game, other),
    "foe-held": lambda game, owner, other: _grips(owner, other),
    "foe-flying": lambda game, owner, other: "flying" in profile(game, other).grants,
    "foe-in-blackness": lambda game, owner, other: _light_on(game, other) == "pitch-black",
    "foe-in-dark-sight": lambda game, owner, other: senses(game, owner, other, "dark-sight"),
    "foe-lifeless": lambda game, owner, other: "lifeless" in profile(game, other).grants,
    "foe-sensed": lambda game, owner, other: senses(game, owner, other, "blindsight"),
    "foe-near": lambda game, owner, other: _within(game, owner, other, NEAR),
    "foe-prone": lambda game, owner, other: other.has(PRONE),
    "foe-shaken": lambda game, owner, other: other.rattled,
    "foe-towering": lambda game, owner, other: _bulk(game, other) - _bulk(game, owner) >= _TOWERING,
    "foe-unaware": lambda game, owner, other: owner.has(HIDDEN) or other.has(UNAWARE),
    "foe-wild-card": lambda game, owner, other: other.wild_card,
    "foe-within-12": lambda game, owner, other: _within(game, owner, other, 12),
    "foe-wounded": lambda game, owner, other: other.wounds > 0,
}


def _grips(owner: Figure, other: Figure) -> bool:
    grip = other.condition(HELD)
    return grip is not None and grip.tether == owner.id


def _within(game: Game, owner: Figure, other: Figure, squares: int) -> bool:
    """In a scene with no map, everybody is near enough."""
    if NOWHERE in (owner.cell, other.cell):
        return isinstance(game.scene, MaplessScene)
    return game.distance(owner, other) <= squares


def senses(game: Game, owner: Figure, other: Figure, sense: Behaviour) -> bool:
    """Whether another is within the range of a sense. One that depends on a sense is none."""
    return any(
        _within(game, owner, other, grant.amount) and applies(game, grant, owner, other, ())
        for _, grant in profile(game, owner).grants.get(sense, ())
        if _BY_SENSE.isdisjoint(grant.when + grant.unless)
    )


def holds(
    game: Game, proviso: Proviso, owner: Figure, other: Figure | None, tags: Collection[str]
) -> bool:
    if proviso in _OF_OWNER:
        return _OF_OWNER[proviso](game, owner)
    if proviso in _ON_THE_MAP:
        return owner.cell != NOWHERE and _ON_THE_MAP[proviso](game, owner)
    if proviso in _OF_OTHER:
        return other is not None and _OF_OTHER[proviso](game, owner, other)
    return proviso in tags


def applies(
    game: Game, effect: Conditional, owner: Figure, other: Figure | None, tags: Collection[str]
) -> bool:
    if effect.moved > owner.effort.moved:
        return False
    if effect.own and profile(game, owner).kinds.isdisjoint(effect.own):
        return False
    if effect.foe and (other is None or profile(game, other).kinds.isdisjoint(effect.foe)):
        return False
    for proviso in effect.when:
        if not holds(game, proviso, owner, other, tags):
            return False
    # Plain loops, for a generator would slow down every call.
    for proviso in effect.unless:  # noqa: SIM110
        if holds(game, proviso, owner, other, tags):
            return False
    return True
