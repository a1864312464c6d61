"""Games in save files, for the tests of everything that reads one."""

import json
from functools import cache
from itertools import islice

from goblinhorde.generation.adventures.assembly import generate
from goblinhorde.model.options import Options
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.files import saves_folder
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.writing import SaveFile

KINDS = ("skirmish", "adventure")


def begun(kind="skirmish", seed="kept", **options):
    content, setup = shipped_content(), {"seed": seed, "options": Options(**options)}
    if kind == "adventure":
        return GameSetup(content, ["morga"], **setup).adventure(generate(content, seed))
    scenario = content.scenarios["cave-mouth" if kind == "skirmish" else kind]
    return GameSetup(content, **setup).skirmish(scenario)


@cache
def played(kind="skirmish", seed="kept", moves=None, **options):
    """The history of a game that the computer has played. It is shared: do not add to it."""
    session = begun(kind, seed, **options)
    list(islice(session.play_out(), moves))
    return session.history


def saved(history, name="game"):
    """Write a history to the player's folder, and read it back."""
    path = saves_folder() / f"{name}.jsonl"
    SaveFile.create(path, history.header, history.standing).close()
    return read_log(path)


def finish(session):
    list(session.play_out())
    session.close()
    return session


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def store(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
