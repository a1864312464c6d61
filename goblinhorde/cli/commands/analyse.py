"""`goblinhorde analyse`"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from goblinhorde.cli import completion, flags
from goblinhorde.cli.analysis_report import report
from goblinhorde.cli.output import reading, show, show_json, warn
from goblinhorde.cli.program import FAILED
from goblinhorde.cli.save_lookup import find_save
from goblinhorde.play.analysis import BattleAnalysis, analysing
from goblinhorde.play.analysis.plain_data import plain_data
from goblinhorde.play.chapters import Chapters, read_chapter
from goblinhorde.play.history import History
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import DamagedSave, Log


@click.command()
@click.argument(
    "names", metavar="SAVE...", nargs=-1, required=True, shell_complete=completion.saves
)
@click.option("--quick", is_flag=True, help="Use the estimate alone, and play nothing out.")
@flags.as_json
@flags.ascii_only
@click.pass_context
def analyse(
    context: click.Context, names: tuple[str, ...], quick: bool, as_json: bool, ascii: bool
) -> None:
    """Find out whether it was the dice, or you.

    For each battle: a chart of the goblins' chance, a ledger of luck and choices, and each costly
    choice with what was better. Of a damaged save, the good part is analysed, and the status is 1.
    """
    ascii = ascii or "utf" not in (getattr(sys.stdout, "encoding", None) or "").lower()
    faults: list[BadFile] = []
    found: list[dict[str, object]] = []
    for name in names:
        try:
            for path, chapter, battle in _battles(name, quick, faults):
                if not as_json:
                    heading = f"{path}{f', chapter {chapter}' if chapter else ''}"
                    show([""] * bool(found) + [heading, *report(battle, ascii=ascii)], ascii=ascii)
                found.append({"save": str(path), "chapter": chapter, **plain_data(battle)})
        except BadFile as error:
            warn(str(error))
            faults.append(error)
    if as_json:
        show_json(found)
    context.exit(FAILED if faults else 0)


def _battles(
    name: str, quick: bool, faults: list[BadFile]
) -> Iterator[tuple[Path, int | None, BattleAnalysis]]:
    path, fought = find_save(name), False
    try:
        with reading() as progress:
            log = read_chapter(path, progress=progress)
        latest = History.of(log)
    except DamagedSave as damage:
        log, latest = _good_part(damage, faults)
    warn(log.notice)
    for history in Chapters(latest, path).every():
        with reading("Analysing:") as progress:
            for step in analysing(history, quick=quick):
                progress(step.share)
        for battle in step.battles:
            fought = True
            yield path, history.chapter if history.game.saga else None, battle
    if not fought:
        warn(f"{path}: there is no battle on a map in it, so there is nothing to analyse")


def _good_part(damage: DamagedSave, faults: list[BadFile]) -> tuple[Log, History]:
    """Raises BadFile if no game had begun before the damage."""
    try:
        history = History.of(damage.good)
    except DamagedSave as earlier:
        return _good_part(earlier, faults)
    except BadFile:
        raise damage from None
    warn(f"{damage}\nonly the part before that is analysed")
    faults.append(damage)
    return damage.good, history
