"""The commands that open a lone skirmish."""

from collections.abc import Sequence

from goblinhorde.model.commands import BeginSkirmish, Command, Introduce
from goblinhorde.model.content import Content, Reference
from goblinhorde.model.scenario import Scenario
from goblinhorde.story.aftermath import tribute_tables


def skirmish_opening(
    content: Content, scenario: Scenario, bosses: Sequence[str] | None = None
) -> list[Command]:
    """The scenario need not be one of the content's. With no bosses given, it brings its own."""
    party = tuple(scenario.bosses if bosses is None else bosses)
    drawn = set(scenario.map)
    needed: list[Reference] = [("scenarios", scenario.id), *(("bosses", id) for id in party)]
    needed += (("terrain", id) for id, t in content.terrain.items() if t.symbol in drawn)
    needed += (("mishaps", id) for id in content.mishaps)
    needed += tribute_tables(content)
    if scenario.shenanigans and party:
        needed += (("shenanigans", id) for id in content.shenanigans)
    whole = content | Content(scenarios={scenario.id: scenario})
    return [Introduce(whole.needed_by(needed)), BeginSkirmish(scenario.id, party)]
