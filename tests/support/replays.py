"""Games to look back on. Each is played once, and none is changed by a test."""

from functools import cache

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage import folders
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.writing import SaveFile
from tests.support.drawn import ALL_D6, entry
from tests.support.every_scene import finished
from tests.support.yard import YARD, yard_library

# A name that would be markup in Textual, and in Markdown.
BOSS = "Grub[/] *b*"
ALLEY = """
. . . . . . . . . . . . . . . . . . . . . . . . . .
. @ . . . . . . . b . . . . . . . . . . . . . . . .
. . . . . . . . . b . . . . . . . . . . . . . . . .
# # # # # # # # # # # # # # # # # # # # # # # # # .
p . . . . . . . . . . . . . . . . . . . . . . . . .
"""


@cache
def skirmish():
    """Of more than three rounds, with losses on both sides."""
    content = yard_library(BOSS).content
    crowded = YARD.replace("= . .", "= b b").replace("~ . . &", "~ b b &")
    scenario = evolve(content.scenarios["yard"], map=crowded)
    for seed in range(20):
        session = GameSetup(content, seed=str(seed)).skirmish(scenario)
        list(session.play_out())
        fallen = {f.side for f in session.game.figures.values() if f.status in ("down", "dead")}
        if session.game.battle.round > 3 and len(fallen) == 2:
            return session.history
    raise AssertionError("no seed led to such a fight")


@cache
def adventure():
    return finished("1").history


@cache
def lurking():
    """Unfinished, with a foe that has acted without ever being seen."""
    content = yard_library().content
    prowler = entry("creatures", "prowler", attributes=ALL_D6, glyph="p", gear=["club"])
    forces = [{"creature": "bully", "at": "b"}, {"creature": "prowler", "at": "p"}]
    scenario = entry("scenarios", "alley", map=ALLEY, bosses=["grub"], forces=forces)
    scenario = evolve(scenario, shenanigans=False)
    content |= Content(creatures={"prowler": prowler})
    for seed in range(20):
        session = GameSetup(content, seed=str(seed)).skirmish(scenario)
        for record in session.play_out():
            movers = {e.figure for e in record.events if isinstance(e, ev.Moved)}
            if session.game.battle.round > 1 and movers & {f.id for f in never_seen(session.game)}:
                return session.history
    raise AssertionError("no seed led to a foe who moves unseen")


def never_seen(game):
    return [foe for foe in game.standing("foes") if not foe.seen and foe.last_seen < 0]


def on_disk(history, name="game"):
    folders.saves().mkdir(parents=True, exist_ok=True)
    path = folders.saves() / f"{name}.jsonl"
    SaveFile.create(path, history.header, history.standing).close()
    return read_log(path)
