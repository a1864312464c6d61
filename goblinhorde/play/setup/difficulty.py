"""A scenario as it is fought at one difficulty, under one ruleset."""

from attrs import evolve

from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Force, Scenario
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.rules.engine.ruleset import rules_behind

# On easy, a deadline is so many rounds later.
_GRACE = 2


def as_fought(content: Content, scenario: Scenario, difficulty: Difficulty) -> Scenario:
    """`content` has been adapted. The rest of a difficulty is in the foes' heads."""
    scenario = scenario.under(rules_behind(content).name)
    if difficulty != "easy":
        return scenario
    forces = (evolve(one, round=one.round + _is_late_foe(one)) for one in scenario.forces)
    last = scenario.objective.deadline
    objective = evolve(scenario.objective, deadline=last and last + _GRACE)
    return evolve(scenario, forces=tuple(forces), objective=objective)


def _is_late_foe(force: Force) -> bool:
    return force.round > 1 and force.side == "foes"
