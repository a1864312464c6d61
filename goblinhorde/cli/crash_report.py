"""A fault in the game itself: the traceback goes to a file, and the player is told what to send."""

import contextlib
import os
import platform
import shlex
import shutil
import traceback
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from goblinhorde import __version__
from goblinhorde.storage.crash_reports import pack_names, write_report
from goblinhorde.storage.saves.files import SUFFIX

_LIBRARIES = ("attrs", "cattrs", "click", "rich", "textual")
_QUOTED = 160


def crash_message(error: BaseException, words: Sequence[str], saves: Sequence[Path]) -> str:
    """Writes the report. `words` are the command line's, and `saves` those that were in use."""
    named = (Path(word.rpartition("=")[2] if word.startswith("--") else word) for word in words)
    paths = (path.absolute() for path in (*saves, *named) if os.path.isfile(path))  # noqa: PTH113
    files = list(dict.fromkeys(paths))
    summary = " ".join(f"{type(error).__name__}: {error}".split())[:_QUOTED]
    lines = [f"sorry, that was a fault in the game itself ({summary})."]
    if any(path.suffix == SUFFIX for path in files):
        lines.append("the save is kept, with every move that was made before the fault.")
    if report := write_report(_report(error, words)):
        files.insert(0, report)
    else:
        lines.append("no report could be written: GOBLINHORDE_TRACEBACK=1 prints one instead.")
    attach = ["to report it, please attach:", *(f"  {path}" for path in files)]
    return "\n".join(lines + attach * bool(files))


def _report(error: BaseException, words: Sequence[str]) -> str:
    facts = {
        "goblinhorde": __version__,
        "command": shlex.join(["goblinhorde", *words]),
        "python": platform.python_version(),
        "system": platform.platform(),
        "terminal": "{}x{} {}".format(*shutil.get_terminal_size(), os.environ.get("TERM", "")),
    }
    for library in _LIBRARIES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            facts[library] = metadata.version(library)
    facts["packs"] = ", ".join(pack_names())
    heading = "".join(f"{name}: {fact}\n" for name, fact in facts.items())
    return f"{heading}\n{''.join(traceback.format_exception(error))}"
