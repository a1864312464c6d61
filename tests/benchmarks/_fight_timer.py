"""Times fights for `fights.py`, in whichever commit is the working folder.

Its arguments are scenario files, which replace those that ship. Each line of input names a ruleset,
a battle and a seed. The answer is processor seconds.
"""

import gc
import sys
from functools import cache
from pathlib import Path
from time import process_time

from goblinhorde.play.session import Session
from goblinhorde.storage.packs.library import read_pack, shipped_content

try:
    from goblinhorde.generation.custom_battles import open_field
    from goblinhorde.play.setup.skirmish import skirmish_opening
    from goblinhorde.rules.engine.ruleset import ruleset_named
except ImportError:
    # Where the release kept them.
    from goblinhorde.rules.ruleset import ruleset_named
    from goblinhorde.story.custom import open_field
    from goblinhorde.story.skirmish import skirmish_opening


@cache
def opening(ruleset, battle, packs=()):
    content, force, rules = shipped_content(), [(5, "gang-member")], ruleset_named(ruleset)
    for pack in packs:
        content |= read_pack(content, pack)
    scenario = content.scenarios.get(battle) or open_field(content, force, force)
    return skirmish_opening(getattr(rules, "conversion", rules).adapt(content), scenario, None)


def timed(ruleset, battle, seed, packs=()):
    """As `simulate` plays it: from one opening, with the garbage collector paused."""
    commands, start = opening(ruleset, battle, packs), process_time()
    gc.disable()
    for _ in Session.begin(commands, seed=seed, ruleset=ruleset).play_out():
        pass
    gc.enable()
    return process_time() - start


if __name__ == "__main__":
    for line in sys.stdin:
        print(timed(*line.split(), tuple(map(Path, sys.argv[1:]))), flush=True)
