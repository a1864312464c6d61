"""`goblinhorde boss`: a stat block, or a file to start a boss of your own from."""

import secrets
from pathlib import Path

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.lookup import find, installed
from goblinhorde.cli.output import show, warn
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.narration.compendium.stat_block import stat_block
from goblinhorde.rules.building.builder import builder_for
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.packs.bosses import boss_toml
from goblinhorde.storage.packs.library import read_pack


@click.command()
@click.argument(
    "who",
    metavar="[ID_OR_FILE]",
    required=False,
    shell_complete=completion.ids("bosses", "creatures", or_file=True),
)
@click.option("--toml", "as_toml", is_flag=True, help="Print a boss file, to save and edit.")
@click.option("--random", "at_random", is_flag=True, help="Make up a new boss.")
@flags.seed
@flags.rules
@click.option(
    "--race", help="The race of the made-up boss.", shell_complete=completion.ids("races")
)
@click.option("--xp", type=click.IntRange(0, 200), help="The experience of the made-up boss.")
def boss(
    who: str | None,
    as_toml: bool,
    at_random: bool,
    seed: str | None,
    ruleset: str,
    race: str | None,
    xp: int | None,
) -> None:
    """Print the stat block of a boss or a creature."""
    if at_random == (who is not None):
        raise click.UsageError("name a boss, a creature or a file, or else use --random")
    if not at_random and (seed, race, xp) != (None, None, None):
        raise click.UsageError("--seed, --race and --xp go with --random")
    content, rules = installed().content, ruleset_named(ruleset)
    if who is not None:
        content, sheets = _named(content, who)
        if notice := rules.conversion.vet_party(content, [sheet.id for sheet in sheets]):
            warn(notice)
        content = rules.conversion.adapt(content)
        sheets = [content.sheets[sheet.id] for sheet in sheets]
    else:
        born = None if race is None else find(content.races, race, "race").id
        content = rules.conversion.adapt(content)
        sheets = [random_boss(content, seed or secrets.token_hex(4), born, xp or 0)]
    if as_toml and (len(sheets) > 1 or sheets[0] is content.creatures.get(sheets[0].id)):
        raise click.UsageError("--toml is for one boss")
    if as_toml:
        builder = builder_for(content)
        sheet = sheets[0] if builder.owns(sheets[0]) else builder.adopted(sheets[0])
        # TOML is UTF-8, whatever the terminal is.
        click.echo(boss_toml(builder.written(sheet)).encode(), nl=False)
    else:
        show(["\n\n".join(stat_block(content, sheet) for sheet in sheets)])


def _named(content: Content, who: str) -> tuple[Content, list[Creature]]:
    path = Path(who)
    if path.suffix.lower() != ".toml" and path.name == who:
        return content, [find(content.sheets, who, "boss or creature", "bosses")]
    added = read_pack(content, path)
    if not added.sheets:
        raise BadFile(Fault(path, "", "there is no boss or creature in it"))
    return content | added, list(added.sheets.values())
