"""A scenario as it is fought at one difficulty, under one ruleset."""

from attrs import evolve

from goblinhorde.model.adventure_defs import Difficulty
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Force, Scenario
from goblinhorde.rules.battle.muster import head_count
from goblinhorde.rules.engine.ruleset import rules_behind

# On easy, this share of the ordinary foes stay at home, and a deadline is so many rounds later.
_STAY_AT_HOME, _GRACE = 0.45, 2


def as_fought(content: Content, scenario: Scenario, difficulty: Difficulty) -> Scenario:
    """`content` has been adapted. Hard changes nothing here: it is the foes who play better."""
    ruleset = rules_behind(content).name
    forces = [
        evolve(force, count=force.count_for.get(ruleset, force.count), count_for={})
        for force in scenario.forces
        if force.count_for.get(ruleset) != 0
    ]
    objective = scenario.objective
    if difficulty == "easy":
        forces = _thinned(content, scenario, forces)
        objective = evolve(objective, deadline=objective.deadline and objective.deadline + _GRACE)
    return evolve(scenario, forces=tuple(forces), objective=objective)


def _thinned(content: Content, scenario: Scenario, forces: list[Force]) -> list[Force]:
    """The largest group loses one, again and again. Latecomers are a round later still."""

    def is_ordinary(force: Force) -> bool:
        special = force.leader or force.captive or force.wild_card
        return force.side == "foes" and not (special or content.sheets[force.creature].wild_card)

    sizes = {n: head_count(scenario, one) for n, one in enumerate(forces) if is_ordinary(one)}
    for _ in range(round(_STAY_AT_HOME * sum(sizes.values()))):
        sizes[max(sizes, key=lambda place: (sizes[place], place))] -= 1
    thinned = (
        evolve(force, count=sizes.get(place, force.count))
        for place, force in enumerate(forces)
        if sizes.get(place) != 0
    )
    return [
        evolve(one, round=one.round + (one.round > 1 and one.side == "foes")) for one in thinned
    ]
