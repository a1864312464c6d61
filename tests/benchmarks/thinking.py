"""What the cunning player costs: `python -m tests.benchmarks.thinking [FIGHTS]`.

Both sides are cunning, on the open field, and all times are processor time. Playing a fight is
set against deciding its logged commands again in memory, straight afterwards. Setting a fight up
is timed in neither, and the garbage collector is paused in both, as `simulate` pauses it.
Big fights are spread among the small ones, so that a busy spell slows both alike.
"""

import sys
from functools import cache
from time import process_time
from typing import NamedTuple

from goblinhorde.core.gc import gc_paused
from goblinhorde.generation.custom_battles import open_field
from goblinhorde.play.session import Session
from goblinhorde.play.setup.skirmish import skirmish_opening
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage.packs.library import shipped_content
from tests.benchmarks.report import figure, run

SPEED = True
SMALL_FIGHTS_TO_A_BIG_ONE = 20


class Cost(NamedTuple):
    playing: float
    deciding: float
    rounds: int


@cache
def opening(ruleset, a_side):
    content, force = shipped_content(), [(a_side, "gang-member")]
    field = open_field(content, force, force)
    return skirmish_opening(ruleset_named(ruleset).conversion.adapt(content), field, None)


@gc_paused()
def timed(ruleset, a_side, number):
    session = Session.begin(opening(ruleset, a_side), seed=f"thinking:{number}", ruleset=ruleset)
    game, start = session.game, process_time()
    records = list(session.play_out())
    played = process_time()
    for record in records:
        game = resolve(game, record.command)[1]
    decided = process_time()
    assert game == session.game
    return Cost(1000 * (played - start), 1000 * (decided - played), game.battle.round)


def totals(ruleset, fights):
    """Of the small fights, and of the big ones. One more of each warms the tables up."""
    small, big = [], []
    for number in range(fights + 1):
        small.append(timed(ruleset, 5, number))
        if number % SMALL_FIGHTS_TO_A_BIG_ONE == 0:
            big.append(timed(ruleset, 50, number))
    return (Cost(*map(sum, zip(*costs[1:], strict=True))) for costs in (small, big))


def main(fights=1000):
    fights = max(fights, SMALL_FIGHTS_TO_A_BIG_ONE)
    for ruleset in ruleset_names():
        small, big = totals(ruleset, fights)
        each = (small.playing / fights, small.deciding / fights)
        against = "deciding it again"
        figure(f"{ruleset}, a five-a-side fight", *each, unit="ms", against=against, at_most=8)
        figure(f"{ruleset}, five-a-side fights a second", 1000 * fights / small.playing)
        each = (big.playing / big.rounds, small.playing / small.rounds)
        against = "five a side"
        figure(f"{ruleset}, a round of fifty a side", *each, unit="ms", against=against, at_most=15)


if __name__ == "__main__":
    run(lambda: main(*map(int, sys.argv[1:2])))
