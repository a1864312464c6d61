"""The adventure that has every kind of scene, and ways of playing it."""

from functools import cache
from pathlib import Path

from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.adventures import read_adventure
from goblinhorde.storage.packs.library import shipped_content

FILE = Path(__file__).with_suffix(".toml")
KINDS = ["hazard", "parley", "task", "interlude", "chase", "quick-skirmish", "ambush", "battle"]


@cache
def written():
    """The content, and the script."""
    return read_adventure(shipped_content(), FILE)


def begin(seed, bosses=("grubnik",), options=None):
    content, adventure_def = written()
    return GameSetup(content, bosses, seed=str(seed), options=options).adventure(adventure_def)


def finished(seed, bosses=("grubnik",), options=None):
    session = begin(seed, bosses, options)
    for _ in session.play_out():
        pass
    return session
