"""Enter beside the release's Enter: `python -m tests.benchmarks.enter [FIGHTS [COMMIT]]`.

Each commit plays the same line-ups on the open field by pressing only Enter, under its own rules
and against its own foes. It needs a clone with its history.
"""

import os
import subprocess
import sys
from math import sqrt
from pathlib import Path

from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.benchmarks.release import RELEASE, ROOT, checked_out
from tests.benchmarks.report import figure, run

# The bosses, each with a gang, and their foes.
LINE_UPS = (
    ("grubnik", "5:soldier"),
    ("grubnik", "2:soldier,1:archer,1:knight"),
    ("morga", "3:soldier,2:archer"),
    ("grubnik,morga", "8:soldier,1:knight"),
)


def wins(root, ruleset, line_up, fights):
    program = [sys.executable, Path(__file__).with_name("_enter_player.py")]
    env = os.environ | {"PYTHONPATH": str(root)}
    words = [*program, ruleset, *line_up, str(fights)]
    return int(subprocess.run(words, cwd=root, env=env, stdout=subprocess.PIPE, check=True).stdout)


def main(fights=100, commit=RELEASE):
    fights = int(fights)
    roots = ROOT, checked_out(commit, Path(os.environ["GOBLINHORDE_HOME"]) / "release")
    for ruleset in ruleset_names():
        won = [[wins(root, ruleset, one, fights) for root in roots] for one in LINE_UPS]
        for (bosses, foes), (now, then) in zip(LINE_UPS, won, strict=True):
            print(f"{ruleset}, {bosses} against {foes}: {now} of {fights}, and {then} before")
        played = fights * len(LINE_UPS)
        now, then = (sum(column) / played for column in zip(*won, strict=True))
        # Two standard errors, since two equal players would otherwise miss half the time.
        noise = 200 * sqrt((now * (1 - now) + then * (1 - then)) / played)
        name = f"{ruleset}: Enter wins {now:.0%}, and the release's {then:.0%}; the gain"
        figure(name, 100 * (now - then), unit="points", at_least=-noise)


if __name__ == "__main__":
    run(lambda: main(*sys.argv[1:3]))
