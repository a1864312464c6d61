"""`simulate` with two jobs against one, its memory against `-n`, and the open field's fairness.

python -m tests.benchmarks.simulation [FIGHTS]

Times are by the clock, for the whole command with its start-up, so two cores must be idle. Two
virtual cores may share a real one: separate commands, run side by side, show what they can give.
"""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tests.benchmarks.report import figure, megabytes, run

SPEED = True
FORCES = ("5 gang-member", "3 soldier, 1 knight")


class Run(NamedTuple):
    results: dict
    seconds: float
    # Of the largest of its processes.
    megabytes: float


def simulate(force, fights, jobs):
    words = ["--goblins", force, "--foes", force, f"-n{fights}", f"-j{jobs}", "--seed=bench"]
    start = time.perf_counter()
    command = [sys.executable, "-m", "goblinhorde", "simulate", "--json", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    return Run(json.loads(printed), time.perf_counter() - start, megabytes(usage))


def side_by_side(force, fights):
    """Fights a second, from two commands that share nothing but the machine."""
    with ThreadPoolExecutor(2) as pool:
        runs = pool.map(lambda _: simulate(force, fights, 1), range(2))
        return 2 * fights / max(one.seconds for one in runs)


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 1000
    one, two = (simulate(FORCES[0], fights, jobs) for jobs in (1, 2))
    assert one.results == two.results
    rates = fights / two.seconds, fights / one.seconds
    figure("Two jobs", *rates, unit="fights/s", against="one", at_least=1.7)
    ceiling = side_by_side(FORCES[0], fights // 2)
    figure("Two separate commands", ceiling, rates[1], unit="fights/s", against="one")
    for jobs, many in ((1, one), (2, two)):
        few = simulate(FORCES[0], fights // 10, jobs)
        figure(
            f"Peak memory for {fights:,} fights, --jobs {jobs}", many.megabytes, few.megabytes,
            unit="MB", against="a tenth as many", at_most=1.1,
        )  # fmt: skip
    for force, field in zip(FORCES, (two, simulate(FORCES[1], fights, 2)), strict=True):
        won, lost = field.results["won"], field.results["lost"]
        # Three standard errors of a fair coin.
        chance = 150 / (won + lost) ** 0.5
        figure(
            f"The goblins' share of the wins, with {force} a side", 100 * won / (won + lost),
            unit="%", at_least=50 - chance, at_most=50 + chance,
        )  # fmt: skip
        median = field.results["median_rounds"]
        figure(f"The median fight of {force}", median, unit="rounds", at_least=3, at_most=7)


if __name__ == "__main__":
    run(main)
