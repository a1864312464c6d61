"""The foes of a generated skirmish: few enough to be quick, and just too many to walk up to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from attrs import evolve, frozen

from goblinhorde.generation.adventures.battles import latecomers
from goblinhorde.generation.adventures.casting import Cast
from goblinhorde.generation.adventures.forces import party_strength
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Adjust, Bonus, Effect, Grant
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import Force
from goblinhorde.model.vocabulary import Light
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.engine.ruleset import rules_behind
from goblinhorde.rules.figures.profile import innate_effects


@frozen
class Terms:
    # The foes' strength, as a multiple of the party's.
    odds: float
    deadline: int = 0


TERMS = {
    "rout": Terms(1.46, 7),
    "slay": Terms(1.3, 7),
    "steal": Terms(1.59, 7),
    "rescue": Terms(1.49, 7),
    "burn": Terms(1.61, 6),
    "hold": Terms(1.54),
}
# What the odds are multiplied by for foes who are asleep, in poor light, and for each +1 that a
# twist gives the goblins over them.
_ASLEEP, _GLOOM, _PER_POINT = 1.06, 1.06, 1.06
# Those who come late may never come, and count for this much.
_LATE_ROUND, _LATE_WORTH = 3, 0.6
# The troops that each boss faces, besides the villain.
_FEWEST, _MOST = 4, 8
# No one foe should be more than this share of them all, or the fight hangs on one roll.
_VILLAIN_SHARE, _TROOP_SHARE = 0.45, 0.2
# Line-ups that are this near the budget are as good as each other.
_NEAR_ENOUGH = 0.2
_GUARDS = 4


def forces_for(
    content: Content, cast: Cast, party: Sequence[Creature], light: Light, might: float
) -> list[Force]:
    """The villain comes first."""
    budget = sum(party_strength(boss.rank, 1) for boss in party) * _odds(cast, light)
    budget *= might * rules_behind(content).scenes.skirmish_odds
    arrivals = list(latecomers(cast, cast.filler.fill_all(cast.twist)))
    villains = _villains(content, cast, _VILLAIN_SHARE * budget)
    mixes = _mixes(content, cast, _TROOP_SHARE * budget, len(party))
    budget -= _worth(content, arrivals)
    line_ups = [[villain, *troops] for villain, troops in product(villains, mixes)]
    misses = [abs(budget - _worth(content, one)) for one in line_ups]
    worst = max(_NEAR_ENOUGH, min(misses))
    best = [one for one, miss in zip(line_ups, misses, strict=True) if miss <= worst]
    forces = [_on_duty(cast, force) for force in cast.draws.pick("line-up", best)]
    if captives := cast.premise.captives:
        forces.append(evolve(captives.as_force(), side="goblins", captive=True))
    return forces + arrivals


def _odds(cast: Cast, light: Light) -> float:
    odds = TERMS[cast.mission.objective.kind].odds
    odds *= _ASLEEP if cast.mission.unaware else 1
    odds *= _GLOOM if light in ("dim", "dark") else 1
    points = sum(map(_points, cast.twist.goblins)) - sum(map(_points, cast.twist.foes))
    return float(odds * _PER_POINT**points)


def _points(effect: Effect) -> float:
    """What it adds to a side's blows or defences."""
    if isinstance(effect, Adjust) and effect.stat in ("parry", "toughness", "armor"):
        return effect.add
    if isinstance(effect, Bonus) and {"attack", "melee", "fighting"}.intersection(effect.on):
        return effect.bonus
    if isinstance(effect, Bonus) and "damage" in effect.on:
        return effect.bonus / 2
    return 0


def _worth(content: Content, forces: Iterable[Force]) -> float:
    """The goblins' friends count against it."""
    ruleset = rules_behind(content).name
    return sum(
        strength(content, ruleset, force.creature, wild_card=force.wild_card)
        * force.count
        * (_LATE_WORTH if force.round >= _LATE_ROUND else 1)
        * (1 if force.side == "foes" else -1)
        for force in forces
    )


def _villains(content: Content, cast: Cast, most: float) -> list[Force]:
    """One whom the goblins have come to fell is a Wild Card, if they could fell such a one."""
    villain = cast.premise.villain
    options = [
        Force(
            creature=id, at="", count=1, name=villain.name, pronoun=villain.pronoun, leader=True,
            wild_card=wild, round=cast.mission.entrance,
        )
        for id, wild in product(villain.creatures, (False, True))
    ]  # fmt: skip
    options.sort(key=lambda one: _worth(content, [one]))
    fair = [one for one in options if _worth(content, [one]) <= most] or options[:1]
    hunted = cast.mission.objective.kind == "slay"
    return [one for one in fair if one.wild_card and hunted] or fair


def _mixes(content: Content, cast: Cast, most: float, bosses: int) -> Iterator[list[Force]]:
    """A crowd, of whom some may come late, and a few of another kind. A duel misjudges a caster."""
    sheets = [content.sheets[id] for id in cast.faction.troops]
    plain = [one for one in sheets if not (one.wild_card or one.powers)] or sheets
    troops = [Force(creature=one.id, at="", count=1) for one in plain]
    troops.sort(key=lambda one: _worth(content, [one]))
    kinds = [one for one in troops if _worth(content, [one]) <= most] or troops[:1]
    # The briefing speaks of people, so the crowd is not their dogs.
    crowds = [one for one in kinds if _has_hands(content, one)] or kinds
    pairs = [(crowd, other) for crowd, other in product(crowds, kinds) if crowd != other]
    in_waves = cast.draws.pick("waves", (True, False)) or max(cast.mission.waves) > 1
    for crowd, other in pairs or [(crowds[0], crowds[0])]:
        for total, few in product(range(_FEWEST, _MOST + 1), (1, 2)):
            late = total // 3 * in_waves
            if total - few - late >= 2:
                yield [
                    evolve(crowd, count=bosses * (total - few - late)),
                    evolve(other, count=bosses * few),
                    *[evolve(crowd, count=bosses * late, round=_LATE_ROUND)] * in_waves,
                ]


def _has_hands(content: Content, force: Force) -> bool:
    effects = innate_effects(content, content.sheets[force.creature])
    return not any(isinstance(one, Grant) and one.grant == "no-hands" for _, one in effects)


def _on_duty(cast: Cast, force: Force) -> Force:
    """Those who are being raided keep their posts, which leaves the goblins time for a plan."""
    if force.round > 1 or cast.mission.stance == "defence":
        return force
    return evolve(force, unaware=cast.mission.unaware, guards=_GUARDS)
