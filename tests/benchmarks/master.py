"""How much better `master` is: `python -m tests.benchmarks.master [FIGHTS]`.

It meets `cunning` in so many fights (600) under each ruleset, between like forces, on maps and with
creatures that the fit never saw. Each match is fought twice with the sides swapped, and once more
with no master, for the processor time.
"""

import sys
from functools import partial
from time import process_time

from goblinhorde.core.gc import gc_paused
from goblinhorde.play.parallel import parallel_map
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.tactics.levels import LEVELS
from scripts.sparring import even_match
from tests.benchmarks.report import figure, run

FIGHTS, LEAST_WON, MOST_TIMES = 600, 60, 15


@gc_paused()
def fought(ruleset, number, goblins, foes):
    session = even_match(ruleset, number)
    start = process_time()
    for _ in session.play_out(LEVELS[goblins], LEVELS[foes]):
        pass
    return session.game.outcome, process_time() - start


def match(ruleset, number):
    """The master's wins of two, and the time of a fight with it and without. A draw is no win."""
    first, one = fought(ruleset, number, "master", "cunning")
    second, other = fought(ruleset, number, "cunning", "master")
    _, without = fought(ruleset, number, "cunning", "cunning")
    return (first == "won") + (second == "lost"), (one + other) / 2, without


def main(fights=FIGHTS):
    for ruleset in ruleset_names():
        matches = list(parallel_map(partial(match, ruleset), range(fights // 2)))
        won, *seconds = (sum(column) / len(matches) for column in zip(*matches, strict=True))
        name = f"{ruleset}: master beats cunning, of {2 * len(matches)} fights"
        figure(name, 50 * won, unit="%", at_least=LEAST_WON)
        figure(
            f"{ruleset}: a fight with master",
            *seconds,
            unit="s",
            against="none",
            at_most=MOST_TIMES,
        )


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:2])))
