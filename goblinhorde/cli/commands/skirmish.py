"""`goblinhorde skirmish`"""

from datetime import date
from pathlib import Path
from typing import Any

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.lookup import FIRST_SCENARIO, find_party, installed
from goblinhorde.cli.play_mode import PlayMode
from goblinhorde.cli.skirmish_choice import chosen, date_option
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.play.setup.generated import DESCRIPTIONS


@click.command()
@click.argument(
    "scenario_id",
    metavar="[ID]",
    default=FIRST_SCENARIO,
    shell_complete=completion.ids("scenarios", also=DESCRIPTIONS),
)
@date_option
@flags.difficulty
@flags.seed
@flags.rules
@flags.bosses
@flags.save("Save here, in a new file. With --auto, nothing is saved without this.")
@flags.auto
@flags.as_json
@flags.house_rules
@flags.ascii_only
def skirmish(
    scenario_id: str,
    day: date | None,
    difficulty: Difficulty,
    seed: str | None,
    ruleset: str,
    bosses: tuple[str, ...],
    save: Path | None,
    auto: bool,
    as_json: bool,
    ascii: bool,
    **switches: Any,
) -> None:
    """Play a scenario.

    'goblinhorde list scenarios' gives their ids. With none, this plays the first.
    'random' makes one up from the seed, and 'daily' is today's, the same for everybody.
    """
    flags.json_needs_auto(as_json, auto)
    library, party = find_party(installed(), bosses)
    fight = chosen(library.content, scenario_id, day)
    mode = PlayMode.of(ruleset, switches, auto=auto, ascii=ascii)
    setup = GameSetup(library.content, party, seed=seed, difficulty=difficulty)
    setup, scenario = fight(mode.applied_to(setup))
    mode.play(library, setup.skirmish(scenario), party, save, as_json=as_json)
