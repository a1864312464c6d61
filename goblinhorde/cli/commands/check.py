"""`goblinhorde check`: every fault in packs and boss files, in one run."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from goblinhorde.cli import flags
from goblinhorde.cli.output import show, show_json, warn
from goblinhorde.core.text import count
from goblinhorde.model.content import Content
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.packs.library import (
    installed_paths,
    load_library,
    read_pack,
    shipped_with_saga,
    toml_files,
)
from goblinhorde.storage.packs.term_warnings import term_warnings


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@flags.as_json
def check(paths: Sequence[Path], as_json: bool) -> None:
    """Find every fault in packs, boss files and adventures.

    A path is a pack's folder or a TOML file. With none, all that is installed is checked, and the
    game's own content too.
    """
    if paths:
        checked = [pack for path in dict.fromkeys(paths) for pack in _packs_in(path)]
        faults = _faults_in(checked)
    else:
        checked = [folders.shipped("content"), *installed_paths()]
        faults = _faults_in_everything()
    warnings = _warnings_in(checked if paths else checked[1:])
    if warnings and not as_json:
        warn("\n".join(f"warning: {one}" for one in warnings))
    if as_json:
        result = {"ok": not faults, "checked": list(map(str, checked))}
        show_json(result | {"faults": _listed(faults), "warnings": _listed(warnings)})
    elif faults:
        files = count(len({fault.file for fault in faults}), "file")
        warn(f"{BadFile(*faults)}\n{count(len(faults), 'fault')} in {files}")
    else:
        show([f"No faults in {count(sum(len(toml_files(p)) for p in checked), 'file')}."])
    if faults:
        raise SystemExit(1)


def _listed(faults: Sequence[Fault]) -> list[dict[str, str]]:
    return [{"file": str(one.file), "place": one.place, "cause": one.cause} for one in faults]


def _warnings_in(packs: Sequence[Path]) -> list[Fault]:
    found: list[Fault] = []
    for pack in packs:
        # What cannot be read is among the faults.
        with suppress(BadFile):
            for file in toml_files(pack):
                found += term_warnings(file)
    return found


def _packs_in(path: Path) -> Iterator[Path]:
    """The player's own folders hold several packs, and one may override another."""
    holders = (folders.home(), folders.packs(), folders.bosses())
    real = path.resolve()
    if real in (holder.resolve() for holder in holders) and path.is_dir():
        yield from (one for one in installed_paths() if one.parent.resolve().is_relative_to(real))
    else:
        yield path


def _faults_in_everything() -> list[Fault]:
    try:
        shipped = read_pack(Content(), folders.shipped("content"))
    except BadFile as error:
        return list(error.faults)
    return list(load_library(onto=shipped).skipped)


def _faults_in(paths: Sequence[Path]) -> list[Fault]:
    """They may use whatever else is installed, and each may use those before it."""
    named = {path.resolve() for path in paths}
    unnamed = (one for one in installed_paths() if one.resolve() not in named)
    others = load_library(unnamed, shipped_with_saga())
    faults = list(load_library(paths, others.content).skipped)
    unread = {fault.file for fault in faults}
    empty = (path for path in paths if path not in unread and not toml_files(path))
    return faults + [Fault(path, "", "there is no .toml file in this folder") for path in empty]
