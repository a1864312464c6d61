"""Whether each lesson's moment comes, and pays: `python -m tests.benchmarks.lessons [-n FIGHTS]`.

Each is played by a pupil who does as the tips say, and by one who does not.
"""

import argparse
from functools import partial
from itertools import product
from statistics import mean

from goblinhorde.play.goals import goals_of
from goblinhorde.play.parallel import parallel_map
from goblinhorde.rules.engine.ruleset import ruleset_names
from tests.benchmarks.report import figure, run
from tests.support.pupils import COURSE, sit


def fight(lesson, ruleset, obedient, number):
    sitting = sit(lesson, ruleset, str(number), obedient=obedient)
    game = sitting.history.game
    boss = game.figures[game.party.bosses[0]]
    return {
        "moment": bool(sitting.met & COURSE[lesson].moment),
        "won": game.outcome == "won",
        "goal": all(one.met for one in goals_of(sitting.history)),
        "first blow": sitting.first_blow or 0,
        "wounds": boss.wounds,
        "luck left": boss.luck,
        "decisions": sitting.presses,
    }


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("-n", type=int, default=100)
    fights = range(parser.parse_args().n)
    for lesson, ruleset in product(COURSE, ruleset_names()):
        for obedient in (False, True):
            ends = list(parallel_map(partial(fight, lesson, ruleset, obedient), fights))
            means = {name: mean(end[name] for end in ends) for name in ends[0]}
            told = ", ".join(f"{name} {value:.2f}" for name, value in means.items())
            print(f"{lesson:15}{ruleset:7}{'heeded' if obedient else 'ignored':8}{told}")
        figure(f"{lesson}, {ruleset}: its moment", 100 * means["moment"], unit="%", at_least=85)


if __name__ == "__main__":
    run(main)
