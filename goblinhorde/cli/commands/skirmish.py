"""`goblinhorde skirmish`"""

from pathlib import Path
from typing import Any

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.lookup import FIRST_SCENARIO, find, find_party, installed
from goblinhorde.cli.play_mode import PlayMode
from goblinhorde.model.adventure_defs import Difficulty
from goblinhorde.play.setup.game_setup import GameSetup


@click.command()
@click.argument(
    "scenario_id",
    metavar="[ID]",
    default=FIRST_SCENARIO,
    shell_complete=completion.ids("scenarios"),
)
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
    """
    flags.json_needs_auto(as_json, auto)
    library, party = find_party(installed(), bosses)
    scenario = find(library.content.scenarios, scenario_id, "scenario")
    mode = PlayMode.of(ruleset, switches, auto=auto, ascii=ascii)
    session = mode.applied_to(
        GameSetup(library.content, party, seed=seed, difficulty=difficulty)
    ).skirmish(scenario)
    mode.play(library, session, party, save, as_json=as_json)
