"""Three goals for a generated skirmish: one for its ground, one for its job, and one for style."""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.core.text import capital, fill
from goblinhorde.generation.adventures.casting import Cast
from goblinhorde.model.content import Content
from goblinhorde.model.goals import Goal
from goblinhorde.model.scenario import Scenario
from goblinhorde.rules.battle.layout import symbols

# A worthy catch, and how far ahead of the deadline is quick.
_A_CROWD, _ROUNDS_TO_SPARE = 3, 3
# So many pits or fires cannot all be out of the way.
_HAZARDS = 6


def line_from(content: Content, cast: Cast, table: str, **words: str) -> str:
    """One of the lines of content/skirmishes.toml."""
    line = cast.draws.pick(table, content.tables[f"skirmish-{table}"].lines)
    return capital(cast.filler.say(fill(line, words)))


def goals_for(content: Content, cast: Cast, scenario: Scenario) -> tuple[Goal, ...]:
    """Until one is chosen, its `text` is the name of its table."""
    choices = (
        _of_the_ground(content, scenario),
        _of_the_job(scenario),
        _of_style(content, scenario),
    )
    goals = (cast.draws.pick(f"goal {n}", list(some)) for n, some in enumerate(choices))
    return tuple(evolve(goal, text=_worded(content, cast, goal)) for goal in goals)


def _worded(content: Content, cast: Cast, goal: Goal) -> str:
    thing = content.terrain[goal.terrain] if goal.terrain else None
    return line_from(
        content, cast, goal.text,
        number=str(goal.at_least or goal.at_most),
        thing=thing.name.lower() if thing else "",
        stunt=thing.stunt.name if thing and thing.stunt else "",
    )  # fmt: skip


def _of_the_ground(content: Content, scenario: Scenario) -> list[Goal]:
    drawn = (one for mark, one in symbols(content, scenario).items() if mark in scenario.map)
    callers, goals = {force.called_by for force in scenario.forces}, []
    for thing in sorted(drawn, key=lambda one: one.id):
        if thing.stunt and thing.stunt.damage:
            goals.append(Goal(text="catch", counts="caught", at_least=_A_CROWD, terrain=thing.id))
        elif thing.stunt and (thing.stunt.frees or thing.id in callers):
            goals.append(Goal(text="stunt", counts="stunts", at_least=1, terrain=thing.id))
    return goals or [Goal(text="gang-up", counts="gang-ups", at_least=2 * _A_CROWD)]


def _of_the_job(scenario: Scenario) -> Iterator[Goal]:
    objective = scenario.objective
    foes = [force for force in scenario.forces if force.side == "foes"]
    villain, *troops = foes
    if objective.deadline:
        yield Goal(text="quick", counts="rounds", at_most=objective.deadline - _ROUNDS_TO_SPARE)
    if objective.kind == "hold":
        most = sum(force.count for force in foes if not force.called_by) - 1
        yield Goal(text="fell", counts="foes-down", at_least=most)
    one_of_a_kind = all(force.creature != villain.creature for force in troops)
    if one_of_a_kind and objective.kind not in ("slay", "rout"):
        yield Goal(text="villain", counts="foes-down", at_least=1, creature=villain.creature)


def _of_style(content: Content, scenario: Scenario) -> Iterator[Goal]:
    yield Goal(text="careful", counts="goblins-down", at_most=len(scenario.bosses))
    nasty = (mark for mark, one in symbols(content, scenario).items() if one.hazard)
    if sum(map(scenario.map.count, nasty)) >= _HAZARDS:
        yield Goal(text="shove", counts="shoved", at_least=1)
    yield Goal(text="thrifty", counts="luck-spent", at_most=len(scenario.bosses))
