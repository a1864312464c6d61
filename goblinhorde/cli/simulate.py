"""`goblinhorde simulate`"""

import sys
from collections.abc import Iterator
from typing import Any

import click
from attrs import asdict

from goblinhorde.cli import flags
from goblinhorde.cli.lookup import FIRST_SCENARIO, find, find_force, find_party, installed
from goblinhorde.cli.output import show, show_json, warn
from goblinhorde.core.text import count, percent
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.state import Options
from goblinhorde.play.session import fresh_seed
from goblinhorde.play.simulate import Tally, fights, tally
from goblinhorde.rules.ruleset import ruleset_named
from goblinhorde.story.custom import custom_scenario, open_field
from goblinhorde.story.skirmish import skirmish_opening

_MOST_FIGHTS = 1_000_000


@click.command()
@click.argument("scenario_id", metavar="[ID]", required=False)
@click.option(
    "-n",
    "--fights",
    "number",
    type=click.IntRange(1, _MOST_FIGHTS),
    default=100,
    metavar="N",
    show_default=True,
    help="How many fights.",
)
@click.option("--goblins", metavar="FORCE", help="Such as '4 gang-member', on an open field.")
@click.option("--foes", metavar="FORCE", help="Such as '2 soldier, 1 knight'.")
@flags.seed
@flags.rules
@flags.bosses
@flags.as_json
@flags.house_rules
def simulate(
    scenario_id: str | None,
    number: int,
    goblins: str | None,
    foes: str | None,
    seed: str | None,
    ruleset: str,
    bosses: tuple[str, ...],
    as_json: bool,
    **switches: Any,
) -> None:
    """Have the computer fight a battle many times.

    Name a scenario, or set --goblins and any --boss against --foes on a fair, open field.
    With both a scenario and --foes, those foes take over its map.
    """
    library, party = find_party(installed(), bosses)
    scenario = _scenario(library.content, scenario_id, goblins, foes, led=bool(party))
    rules, seed = ruleset_named(ruleset), seed or fresh_seed()
    if notice := rules.vet_party(library.content, party or scenario.bosses):
        warn(notice)
    opening = skirmish_opening(rules.adapt(library.content), scenario, party)
    options = flags.switched(Options(), switches)
    games = fights(opening, number, seed=seed, ruleset=ruleset, options=options)
    watched = not as_json and sys.stderr is not None and sys.stderr.isatty()
    with click.progressbar(games, number, "Fighting", not watched, file=sys.stderr) as progress:
        results = tally(progress)
    if as_json:
        show_json({"title": scenario.name, "seed": seed, **asdict(results)})
    else:
        show([f"{scenario.name}: {count(number, 'fight')}, seed {seed}", *_table(results)])


def _scenario(
    content: Content, id: str | None, goblins: str | None, foes: str | None, *, led: bool
) -> Scenario:
    if goblins is not None and id is not None:
        raise click.UsageError("a scenario has its own goblins: leave out ID or --goblins")
    if foes is None:
        if goblins is not None:
            raise click.UsageError("--goblins needs --foes to fight")
        return find(content.scenarios, FIRST_SCENARIO if id is None else id, "scenario")
    enemy = find_force(content, foes, "--foes")
    if id is not None:
        return custom_scenario(content, find(content.scenarios, id, "scenario"), enemy)
    if goblins is None and not led:
        raise click.UsageError("--foes needs --goblins, a --boss or a scenario to fight")
    horde = [] if goblins is None else find_force(content, goblins, "--goblins")
    return open_field(content, horde, enemy)


def _table(results: Tally) -> Iterator[str]:
    low, high = results.win_range
    notes = {"won": f"  (95% sure: {percent(low)} to {percent(high)})"}
    for outcome, times in (("won", results.won), ("lost", results.lost), ("drawn", results.drawn)):
        share = percent(times / results.fights)
        yield f"  {outcome:<6}{times:>7}  {share:>4}{notes.get(outcome, '')}"
    yield f"  {results.mean_rounds:.1f} rounds on average"
