"""Fights a second, beside an earlier commit: `python -m tests.benchmarks.fights [FIGHTS [COMMIT]]`.

Both sides are cunning. The two commits take turns, a fight at a time, so that a busy spell slows
both alike. Both fight the earlier one's scenarios, which may since have been reworked. Times are
processor time, without start-up. It needs a clone with its history.
"""

import os
import subprocess
import sys
from pathlib import Path

from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.benchmarks.release import RELEASE, ROOT, checked_out
from tests.benchmarks.report import figure, run

SPEED = True
SCENARIOS = ("cave-mouth", "tax-collector")
BATTLES = ("open-field", *SCENARIOS)


def timer(root, scenarios):
    program = [sys.executable, Path(__file__).with_name("_fight_timer.py"), *scenarios]
    env, pipe = os.environ | {"PYTHONPATH": str(root)}, subprocess.PIPE
    return subprocess.Popen(program, cwd=root, env=env, stdin=pipe, stdout=pipe, text=True)


def seconds(process, *fight):
    print(*fight, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def rates(timers, ruleset, battle, fights):
    """One more fight comes first, to load what is loaded on demand."""
    times = [[seconds(one, ruleset, battle, n) for one in timers] for n in range(fights + 1)]
    return [fights / sum(spent) for spent in zip(*times[1:], strict=True)]


def main(fights=200, commit=RELEASE):
    release = checked_out(commit, Path(os.environ["GOBLINHORDE_HOME"]) / "release")
    scenarios = [release / "content" / "scenarios" / f"{id}.toml" for id in SCENARIOS]
    with timer(ROOT, scenarios) as now, timer(release, scenarios) as then:
        for ruleset in ruleset_names():
            for battle in BATTLES:
                both = rates((now, then), ruleset, battle, int(fights))
                name = f"{ruleset}, {battle}, fights a second"
                figure(name, *both, against="the release", at_least=2)


if __name__ == "__main__":
    run(lambda: main(*sys.argv[1:3]))
