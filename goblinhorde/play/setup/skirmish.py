"""The commands that open a lone skirmish."""

from collections.abc import Sequence

from goblinhorde.model.commands import BeginSkirmish, Command, Introduce
from goblinhorde.model.content import Content, Reference
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.narration.retelling.aftermath import boast_tables, tribute_tables
from goblinhorde.play.setup.difficulty import as_fought
from goblinhorde.rules.engine.ruleset import rules_behind


def skirmish_opening(
    content: Content,
    scenario: Scenario,
    bosses: Sequence[str] | None = None,
    difficulty: Difficulty = "normal",
    *,
    again: bool = False,
) -> list[Command]:
    """The scenario need not be one of the content's. With no bosses given, it brings its own.

    One that is being fought `again` is from a log, and suits the difficulty and rules already.
    """
    if not again:
        scenario = as_fought(content, scenario, difficulty)
        scenario = rules_behind(content).conversion.adapt_scenario(scenario)
    party = tuple(scenario.bosses if bosses is None else bosses)
    needed = [("scenarios", scenario.id), *needed_to_fight(content, scenario.map, party)]
    if scenario.shenanigans and party:
        needed += (("shenanigans", id) for id in content.shenanigans)
    whole = content | Content(scenarios={scenario.id: scenario})
    return [Introduce(whole.needed_by(needed)), BeginSkirmish(scenario.id, party, difficulty)]


def needed_to_fight(content: Content, maps: str, bosses: Sequence[str]) -> list[Reference]:
    """What a fight can call for that neither its map nor its forces name."""
    drawn = set(maps)
    return [
        *(("bosses", id) for id in bosses),
        *(("terrain", id) for id, ground in content.terrain.items() if ground.symbol in drawn),
        *(("mishaps", id) for id in content.mishaps),
        *(("rulings", id) for id in content.rulings if id == content.ruleset),
        *tribute_tables(content),
        *boast_tables(content),
    ]
