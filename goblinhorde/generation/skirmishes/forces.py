"""The foes of a generated skirmish: few enough to be quick, and just too many to walk up to."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from attrs import evolve, frozen

from goblinhorde.generation.adventures.battles import latecomers
from goblinhorde.generation.adventures.casting import Cast
from goblinhorde.generation.adventures.forces import party_strength
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.scenario import Force
from goblinhorde.model.vocabulary import Light
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.engine.ruleset import rules_behind


@frozen
class Terms:
    # The foes' strength, as a share of the party's.
    odds: float
    deadline: int = 0


TERMS = {
    "rout": Terms(1.1, 7),
    "slay": Terms(1.2, 6),
    "steal": Terms(1.1, 8),
    "rescue": Terms(1.1, 8),
    "burn": Terms(1.3, 5),
    "hold": Terms(1.5),
}
# The troops that each boss faces, besides the villain.
_FEWEST, _MOST = 4, 8
# No one foe is more than this share of them all: a fight should not hang on one roll.
_VILLAIN_SHARE, _TROOP_SHARE = 0.35, 0.2
_GUARDS, _LATE_ROUND = 4, 3
# Mixes that are this near the budget are as good as each other.
_NEAR_ENOUGH = 0.25


def forces_for(
    content: Content, cast: Cast, party: Sequence[Creature], light: Light
) -> list[Force]:
    mission = cast.mission
    budget = sum(party_strength(boss.rank, 1) for boss in party)
    budget *= TERMS[mission.objective.kind].odds
    arrivals = list(latecomers(cast, cast.filler.fill_all(cast.twist)))
    villain = _villain(content, cast, _VILLAIN_SHARE * budget)
    most = _TROOP_SHARE * budget
    budget -= sum(_worth(content, one) * (1 if one.side == "foes" else -1) for one in arrivals)
    troops = _troops(content, cast, budget - _worth(content, villain), most, len(party))
    forces = [_on_duty(cast, force) for force in (villain, *_in_waves(cast, troops))]
    if captives := cast.premise.captives:
        forces.append(evolve(captives.as_force(), side="goblins", captive=True))
    return forces + arrivals


def _worth(content: Content, force: Force) -> float:
    ruleset = rules_behind(content).name
    return force.count * strength(content, ruleset, force.creature, wild_card=force.wild_card)


def _villain(content: Content, cast: Cast, ideal: float) -> Force:
    """One whom the goblins have come to fell is always a Wild Card."""
    villain, hunted = cast.premise.villain, cast.mission.objective.kind == "slay"
    options = (
        Force(
            creature=id, at="", count=1, name=villain.name, pronoun=villain.pronoun, leader=True,
            wild_card=wild, round=cast.mission.entrance,
        )
        for id in villain.creatures
        for wild in (True, hunted)
    )  # fmt: skip
    return min(options, key=lambda force: abs(_worth(content, force) - ideal))


def _troops(content: Content, cast: Cast, budget: float, most: float, bosses: int) -> list[Force]:
    """Two kinds, the commoner first, which come as near to the budget as may be."""
    pool = [Force(creature=id, at="", count=1) for id in cast.faction.troops]
    plain = [one for one in pool if not content.sheets[one.creature].wild_card] or pool
    cost = {one.creature: _worth(content, one) for one in plain}
    kinds = [id for id in cost if cost[id] <= max(most, min(cost.values()))]
    mixes = (
        ((first, total - few), (second, few))
        for first, second in list(permutations(kinds, 2)) or [(kinds[0], kinds[0])]
        for total in range(_FEWEST * bosses, _MOST * bosses + 1)
        for few in range(bosses, total // 3 + 1)
    )

    def misfit(mix: Sequence[tuple[str, int]]) -> float:
        return max(_NEAR_ENOUGH, abs(budget - sum(cost[id] * count for id, count in mix)))

    best = min(cast.draws.shuffled("troops", mixes), key=misfit)
    return [Force(creature=id, at="", count=count) for id, count in best]


def _in_waves(cast: Cast, troops: Sequence[Force]) -> Iterator[Force]:
    """If there are enough, some of the commoner kind come late, and a bell may keep them away."""
    crowd, rest = troops
    late = crowd.count // 3 + 1 if crowd.count > 4 else 0
    yield evolve(crowd, count=crowd.count - late)
    yield rest
    if late:
        yield evolve(crowd, count=late, round=_LATE_ROUND)


def _on_duty(cast: Cast, force: Force) -> Force:
    """Those who are being raided keep their posts, which leaves the goblins time for a plan."""
    if force.round > 1 or cast.mission.stance == "defence":
        return force
    return evolve(force, unaware=cast.mission.unaware, guards=_GUARDS)
