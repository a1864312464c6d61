"""The command line, and what its commands share. Textual is imported only to open a screen."""

from typing import Any

import click
from click.core import ParameterSource

from goblinhorde import __version__
from goblinhorde.cli import flags
from goblinhorde.cli.program import Program


@click.group(
    "goblinhorde",
    cls=Program,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@flags.seed
@flags.rules
@flags.bosses
@flags.house_rules
@flags.ascii_only
@click.version_option(__version__, message="goblinhorde %(version)s")
def main(
    seed: str | None, ruleset: str, bosses: tuple[str, ...], ascii: bool, **switches: Any
) -> None:
    """A solo tactics game: you are a goblin boss, and the humans are the monsters.

    With no command, this opens the title screen.
    """
    context = click.get_current_context()
    ruled = context.get_parameter_source("ruleset") != ParameterSource.DEFAULT
    if command := context.invoked_subcommand:
        if (
            seed
            or ruled
            or bosses
            or ascii
            or any(value is not None for value in switches.values())
        ):
            raise click.UsageError(f"options go after the command: goblinhorde {command} --...")
        return
    # Imported only now, since a command needs none of it.
    from goblinhorde.cli.title import open_title

    open_title(seed, bosses, ascii, switches)
