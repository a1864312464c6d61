"""A saga of three short chapters, played once by the computer, and saves of it."""

from functools import cache

from goblinhorde.model.commands import Note
from goblinhorde.model.options import Options
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage import folders
from goblinhorde.storage.saves.writing import SaveFile
from tests.support.small_sagas import ENDINGS, episode, small_war
from tests.support.staged import LAST, battle, brawl, hazard

NOTE = "Buy more goblins."
_TWICE = "It is raining on the whole of the yard, and on all who stand about in it all day."


def begun(*, ironman=False):
    yard = battle(text="A *yard*, with [rivals].", finale=True, **LAST)
    content = small_war(
        episode(acts=[hazard(text=_TWICE, **LAST)], script={"text": "Go and look."}),
        episode(acts=[hazard(text=_TWICE), yard], place="twilight-wood", herald="News comes."),
        episode(acts=[brawl(**LAST)], script={"won": "Well done.", "lost": "Well done, in a way."}),
        endings=[ending | {"text": "And that is that."} for ending in ENDINGS],
        text="There is a war.",
    )
    party = ["grubnik", "morga"]
    options = Options(ironman=ironman)
    return GameSetup(content, party, difficulty="easy", seed="short", options=options).saga("war")


@cache
def history(*, ironman=False):
    session = begun(ironman=ironman)
    session.submit(Note(NOTE))
    list(session.play_out())
    return session.history


def on_disk(name="saga", *, records=None, ironman=False):
    """With nothing in the cache."""
    played = history(ironman=ironman)
    folders.saves().mkdir(parents=True, exist_ok=True)
    path = folders.saves() / f"{name}.jsonl"
    SaveFile.create(path, played.header, played.standing[:records]).close()
    return path


def opening_of(chapter):
    """How many records come before a chapter."""
    return [n for n, record in enumerate(history().standing) if record.opens_a_chapter][chapter - 1]
