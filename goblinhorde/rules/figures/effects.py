"""What a figure's effects come to: named modifiers, derived numbers and granted behaviours."""

from collections.abc import Collection, Hashable, Sequence

from goblinhorde.core.caching import Cache
from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.text import slug
from goblinhorde.model import effects as fx
from goblinhorde.model.figure import Condition, Figure
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Behaviour, Side, Stat
from goblinhorde.rules.figures.circumstances import applies, holds, senses
from goblinhorde.rules.figures.profile import Source, might_have, profile

# A side's auras and who has each, by the derived number that they change, or under `_ROLLS`.
_Loans = dict[str, list[tuple[Figure, Source, fx.Bonus | fx.Adjust]]]
_ROLLS = "rolls"


def granted(
    game: Game,
    figure: Figure,
    behaviour: Behaviour,
    other: Figure | None = None,
    tags: Collection[str] = (),
) -> int:
    """How much of a behaviour a figure has. Grants add up, so one can take another away."""
    # Where no sheet or gear in the game gives it, only a condition could.
    if not (figure.conditions or behaviour in game.content.gifts):
        return 0
    amount = 0
    for _, grant in profile(game, figure).grants.get(behaviour, ()):
        if applies(game, grant, figure, other, tags):
            amount += grant.amount
    return max(0, amount)


def granter(game: Game, figure: Figure, behaviour: Behaviour) -> str:
    """The name of the Edge or ability that gives a behaviour."""
    return profile(game, figure).grants[behaviour][0][0].name


def stat(
    game: Game, figure: Figure, name: Stat, other: Figure | None = None, tags: Collection[str] = ()
) -> int:
    """What effects add to a derived number."""
    known, added = profile(game, figure), 0
    adjusts = known.adjusts.get(name, ())
    if "aura" in game.census.gifts and name in _lent(game, figure):
        lent = _auras(game, figure, name)
        adjusts = [*adjusts, *((by, aura) for by, aura in lent if isinstance(aura, fx.Adjust))]
    for _, effect in adjusts:
        if applies(game, effect, figure, other, tags):
            added += effect.add * (known.die(effect.per).half if effect.per else 1)
    return added


def size(game: Game, figure: Figure) -> int:
    return profile(game, figure).creature.size + stat(game, figure, "size")


def modifiers(
    game: Game,
    figure: Figure,
    tags: Collection[str],
    other: Figure | None = None,
    situation: Sequence[Modifier] = (),
) -> tuple[Modifier, ...]:
    """The situation's modifiers, then those of every effect that bears on a roll."""
    named = [modifier for modifier in situation if modifier.value]
    bearing = _bearing_on(game, figure, tags, other)
    if not bearing:
        return tuple(named)
    uncancelled = {modifier.name: modifier.value for modifier in named}
    for source, effect in bearing:
        if isinstance(effect, fx.Bonus):
            named.append(Modifier(source.name, effect.bonus))
            continue
        for name, value in uncancelled.items():
            if slug(name) == effect.cancel and value:
                amount = min(abs(value) // 2 if effect.half else abs(value), effect.limit)
                offset = -amount if value > 0 else amount
                uncancelled[name] += offset
                named.append(Modifier(source.name, offset))
    return tuple(modifier for modifier in named if modifier.value)


def bearings(game: Game, figure: Figure, other: Figure) -> Hashable:
    """All that decides what a figure's effects come to against another, whatever the roll."""
    known = profile(game, figure)
    provisos, run_ups, lent = known.provisos, known.run_ups, []
    for on in _lent(game, figure) if "aura" in game.census.gifts else ():
        lent += _auras(game, figure, on)
    if "blindsight" in known.grants:
        provisos = [*provisos, "foe-sensed"]
    for _, aura in lent:
        provisos = [*provisos, *aura.when, *aura.unless]
        run_ups = [*run_ups, aura.moved]
    truths = [holds(game, proviso, figure, other, ()) for proviso in provisos]
    truths += (figure.effort.moved >= squares for squares in run_ups)
    return known, *lent, *truths, *map(other.id.__eq__, known.singles_out)


def used_up(
    game: Game, figure: Figure, tags: Collection[str], other: Figure | None
) -> list[Condition]:
    """The figure's once-only conditions that a roll would use."""
    if not any(condition.once for condition in figure.conditions):
        return []
    used = (source.condition for source, _ in _bearing_on(game, figure, tags, other))
    return [c for c in dict.fromkeys(used) if c and c.once and c in figure.conditions]


def fits(on: Collection[str], tags: Collection[str]) -> bool:
    """Whether a roll is one of those that an effect, a mishap or a Hindrance lists."""
    if "damage" in tags:
        return "damage" in on
    return not on or any(map(tags.__contains__, on))


def _bearing_on(
    game: Game, figure: Figure, tags: Collection[str], other: Figure | None
) -> list[tuple[Source, fx.Bonus | fx.Cancel]]:
    own, bearing = profile(game, figure).rolls, []
    if "aura" in game.census.gifts and _ROLLS in _lent(game, figure):
        lent = _auras(game, figure, _ROLLS)
        own = [*own, *((source, aura) for source, aura in lent if isinstance(aura, fx.Bonus))]
    for source, effect in own:
        only = source.condition.against if source.condition else ""
        if only and (other is None or other.id != only):
            continue
        if fits(effect.on, tags) and applies(game, effect, figure, other, tags):
            bearing.append((source, effect))
    if other is not None and other.id != figure.id:
        for source, effect in profile(game, other).incoming:
            if _sees_through(game, figure, other, source):
                continue
            if fits(effect.on, tags) and applies(game, effect, other, figure, tags):
                bearing.append((source, effect))
    return bearing


def _sees_through(game: Game, figure: Figure, other: Figure, source: Source) -> bool:
    """Whatever makes another unseen is no protection from a figure that does not need to see."""
    veils = profile(game, other).grants.get("unseen", ())
    return any(by == source for by, _ in veils) and (
        "true-sight" in profile(game, figure).grants or senses(game, figure, other, "blindsight")
    )


def _auras(game: Game, figure: Figure, on: str) -> list[tuple[Source, fx.Bonus | fx.Adjust]]:
    """What nearby friends lend an Extra. The same Edge on two of them counts once."""
    lent = {
        (source.name, aura): (source, aura)
        for friend, source, aura in _lent(game, figure)[on]
        if friend.id != figure.id
        if figure.cell == NOWHERE or game.distance(figure, friend) <= aura.aura
    }
    return list(lent.values())


_AURAS = Cache[Side, _Loans]()


def _lent(game: Game, figure: Figure) -> _Loans:
    """The auras of its side, which only Extras can borrow."""
    if figure.wild_card:
        return {}
    side = figure.side
    known = game.position.caches[_AURAS].get(side)
    if known is None:
        known = game.position.caches[_AURAS][side] = {}
        for friend in might_have(game, "aura", game.standing(side)):
            for source, aura in profile(game, friend).auras:
                if further := granted(game, friend, "command-range"):
                    aura = evolve(aura, aura=aura.aura + further)
                on = aura.stat if isinstance(aura, fx.Adjust) else _ROLLS
                known.setdefault(on, []).append((friend, source, aura))
    return known
