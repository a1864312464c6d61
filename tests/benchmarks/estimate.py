"""How good the estimate is: `python -m tests.benchmarks.estimate [FIGHTS]`.

Two cunning players fight so many sparring matches (4,000) under each ruleset, on maps and with
creatures that the fit never saw. Every position in anybody's turn is judged from the goblins' view.
The constant is the share of those positions that were won, which is the best that one can do.
"""

import sys
from collections import defaultdict
from functools import partial
from statistics import fmean

from goblinhorde.core.gc import gc_paused
from goblinhorde.play.parallel import parallel_map
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.estimate import chance
from scripts.sparring import sparring_match
from tests.benchmarks.report import figure, run

FIGHTS, BAND = 4000, 20
LEAST_GAIN, MOST_POINTS_OUT = 40, 5


@gc_paused()
def judged(ruleset, number):
    session = sparring_match(ruleset, number, held_out=True)
    games = (session.game for _ in session.play_out())
    chances = [chance(view(game, "goblins")) for game in games if acting_unit(game)]
    return session.game.scenario.objective.kind, chances, session.game.outcome == "won"


def brier(pairs):
    """Of the estimate, and of the constant."""
    constant = fmean(won for _, won in pairs)
    return fmean((shown - won) ** 2 for shown, won in pairs), constant * (1 - constant)


def main(fights=FIGHTS):
    for ruleset in ruleset_names():
        kinds, bands = defaultdict(list), defaultdict(list)
        for kind, chances, won in parallel_map(partial(judged, ruleset), range(fights)):
            for shown in chances:
                kinds[kind].append((shown, won))
                bands[min(99, int(100 * shown)) // BAND * BAND].append((shown, won))
        for kind, pairs in sorted(kinds.items()):
            print("{}, {}: Brier score {:.3f}, against {:.3f}".format(ruleset, kind, *brier(pairs)))
        score, constant = brier([pair for pairs in kinds.values() for pair in pairs])
        name = f"{ruleset}: a Brier score of {score:.3f} is below the constant's {constant:.3f} by"
        figure(name, 100 * (1 - score / constant), unit="%", at_least=LEAST_GAIN)
        for low, pairs in sorted(bands.items()):
            shown, won = (100 * fmean(column) for column in zip(*pairs, strict=True))
            name = f"{ruleset}: {len(pairs)} cases from {low}%, at {shown:.1f}% and won {won:.1f}%"
            figure(name, abs(shown - won), unit="points out", at_most=MOST_POINTS_OUT)


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:2])))
