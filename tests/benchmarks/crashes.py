"""Nothing that was shown is lost: a whole save cut at every byte, and 100 games killed.

python -m tests.benchmarks.crashes [cuts] [kills]
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from goblinhorde.storage.saves.reading import read_log
from tests.support.odd_input import cut_at, kill_a_game
from tests.support.saved import KINDS, saved
from tests.support.tiny import tiny_game

KILLS = 100


def cuts(folder):
    data = saved(tiny_game()).path.read_bytes()
    opened, refused = cut_at(folder / "cut.jsonl", data, range(len(data) + 1))
    commands = len(read_log(folder / "cut.jsonl").records)
    print(
        f"{len(data):,} bytes, {commands} commands: {opened:,} cuts played on, {refused:,} refused"
    )


def kills(folder):
    chance = random.Random("kills")
    games = [kill_a_game(folder / f"{n}.jsonl", KINDS[n % 2], chance) for n in range(KILLS)]
    shown, over = [number for number, _ in games], sum(over for _, over in games)
    print(
        f"{KILLS} games killed after {min(shown)} to {max(shown)} commands ({over} already over): "
        "none lost a command, and each was played to its end and verified"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GOBLINHORDE_HOME"] = home
        for name in sys.argv[1:] or ("cuts", "kills"):
            {"cuts": cuts, "kills": kills}[name](Path(home))
