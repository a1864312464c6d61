"""`goblinhorde boss`: a stat block, or a file to start a boss of your own from."""

import os
import secrets
from pathlib import Path

import click

from goblinhorde.core.text import did_you_mean, printable, slug
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.rules.building.finishing import random_boss
from goblinhorde.storage.bosses import boss_toml
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.packs import load_library, read_pack
from goblinhorde.story.stat_block import stat_block


@click.command()
@click.argument("who", metavar="[ID_OR_FILE]", required=False)
@click.option("--toml", "as_toml", is_flag=True, help="Print a boss file, to save and edit.")
@click.option("--random", "at_random", is_flag=True, help="Make up a new boss.")
@click.option("--seed", help="Any text. The same seed makes up the same boss.")
@click.option("--race", help="The race of the made-up boss.")
@click.option("--xp", type=click.IntRange(0, 200), help="The experience of the made-up boss.")
def boss(
    who: str | None,
    as_toml: bool,
    at_random: bool,
    seed: str | None,
    race: str | None,
    xp: int | None,
) -> None:
    """Print the stat block of a boss or a creature."""
    if at_random == (who is not None):
        raise click.UsageError("Name a boss, a creature or a file, or else use --random.")
    if not at_random and (seed, race, xp) != (None, None, None):
        raise click.UsageError("--seed, --race and --xp go with --random.")
    library = load_library()
    for fault in library.skipped:
        click.echo(f"Skipped {fault}", err=True)
    content = library.content
    if who is not None:
        content, sheets = _named(content, who)
    else:
        seed = secrets.token_hex(4) if seed is None else printable(seed)
        sheets = [random_boss(content, seed, _race(content, race), xp or 0)]
    if as_toml and (len(sheets) > 1 or sheets[0] is content.creatures.get(sheets[0].id)):
        raise click.UsageError("--toml is for one boss.")
    if as_toml:
        click.echo(boss_toml(sheets[0]), nl=False)
    else:
        click.echo("\n\n".join(stat_block(content, sheet) for sheet in sheets))


def _named(content: Content, who: str) -> tuple[Content, list[Creature]]:
    path = Path(who)
    if path.suffix.lower() != ".toml" and path.name == who:
        by_name = {slug(sheet.name): sheet for sheet in content.sheets.values()}
        if sheet := (by_name | content.sheets).get(slug(who)):
            return content, [sheet]
        if not (who and os.path.exists(who)):
            hint = did_you_mean(slug(who), content.sheets)
            raise click.UsageError(f"There is no boss or creature {printable(who)!r}{hint}.")
    added = read_pack(content, path)
    if not added.sheets:
        raise BadFile(Fault(path, "", "there is no boss or creature in it"))
    return content | added, list(added.sheets.values())


def _race(content: Content, race: str | None) -> str | None:
    if race is not None and slug(race) not in content.races:
        hint = did_you_mean(slug(race), content.races) or f" (use {', '.join(content.races)})"
        raise click.UsageError(f"There is no race {printable(race)!r}{hint}.")
    return race and slug(race)
