"""Logs of any length, for measuring: one real fight, set up and fought again and again."""

from functools import cache
from itertools import chain, cycle

from attrs import evolve

from goblinhorde.model.events import SceneBegan
from goblinhorde.model.scene import Road
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import shipped_content
from goblinhorde.storage.saves.writing import SaveFile


@cache
def fought(scenario):
    content = shipped_content()
    session = GameSetup(content, seed="long").skirmish(content.scenarios[scenario])
    list(session.play_out())
    return session.history


def long_log(events, scenario="harvest-festival"):
    """A header, and records that hold at least this many events."""
    history, records = fought(scenario), []
    introduction, opening, *moves = history.standing
    # The field is cleared of the last fight's figures first.
    began, *mustering = opening.events
    fight = [evolve(opening, events=(began, SceneBegan(Road()), *mustering)), *moves]
    for number, record in enumerate(chain([introduction], cycle(fight)), 1):
        records.append(evolve(record, number=number))
        events -= len(record.events)
        if events <= 0:
            break
    return history.header, records


def write_log(path, header, records):
    SaveFile.create(path, header, records).close()
    return path
