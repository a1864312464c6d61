"""The command line: one module for each command. Textual is imported only to open a screen."""

from typing import Any

import click

from goblinhorde.cli import flags
from goblinhorde.cli.adventure import adventure
from goblinhorde.cli.boss import boss
from goblinhorde.cli.check import check
from goblinhorde.cli.listing import listing
from goblinhorde.cli.lookup import find_party, installed
from goblinhorde.cli.odds import odds
from goblinhorde.cli.program import Program
from goblinhorde.cli.replay import replay
from goblinhorde.cli.resume import resume
from goblinhorde.cli.screen import screen_settings
from goblinhorde.cli.simulate import simulate
from goblinhorde.cli.skirmish import skirmish
from goblinhorde.cli.verify import verify
from goblinhorde.storage.packs import opening_library
from goblinhorde.ui import launch

_COMMANDS = (skirmish, adventure, resume, replay, verify, simulate, odds, listing, boss, check)


@click.group(
    "goblinhorde",
    cls=Program,
    commands=_COMMANDS,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@flags.seed
@flags.bosses
@flags.house_rules
@flags.ascii_only
@click.version_option(package_name="goblinhorde", message="%(package)s %(version)s")
def main(seed: str | None, bosses: tuple[str, ...], ascii: bool, **switches: Any) -> None:
    """A solo tactics game: you are a goblin boss, and the humans are the monsters.

    With no command, this opens the title screen.
    """
    if command := click.get_current_context().invoked_subcommand:
        if seed or bosses or ascii or any(value is not None for value in switches.values()):
            raise click.UsageError(f"options go after the command: goblinhorde {command} --...")
        return
    library, party = find_party(installed(opening_library), bosses)
    settings = screen_settings("try 'goblinhorde skirmish --auto'", ascii, switches)
    launch(library, settings, seed=seed, bosses=party)
