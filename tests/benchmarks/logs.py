"""How loading, seeking and listing saves scale. Needs the `bench` extra.

    python -m tests.benchmarks.logs

Times are CPU time, the best of several runs that take turns, and are compared only within one run.

The race with `eventsourcing` is made fair like this. Both sides start from a file on the same disk
that holds the same events, build the same frozen values, fold them with the same reducers, and must
end in an equal state. The library uses its own SQLite recorder, mapper, JSON transcoder and
repository, with a transcoding for each of the game's classes as its manual advises; as in a save,
fields at their defaults are left out. Neither has a snapshot or a cache. The library is spared its
usual timestamps and Aggregate class, and is timed with and without the garbage collector; the
better time counts. The game also reads each command, checks every type and vets every state.
"""

import gc
import os
import random
import shutil
import time
import tracemalloc
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from uuid import UUID, uuid4

import attrs
from eventsourcing.application import Application
from eventsourcing.persistence import Transcoding

from goblinhorde.core.gc import gc_paused
from goblinhorde.model.events import Event
from goblinhorde.play.history import History
from goblinhorde.play.save_list import list_saves
from goblinhorde.play.timeline import Timeline
from goblinhorde.rules.reducers import apply_event
from goblinhorde.storage import folders
from goblinhorde.storage.saves.reading import read_log, saves_folder
from tests.benchmarks.report import figure, run
from tests.support.long_logs import fought, long_log, write_log

EVENTS, SAVES, RUNS = 100_000, 500, 5
# The time between two frames of a screen, which is all that a key press has.
FRAME = 1 / 60
SPEED = True


@dataclass(frozen=True)
class Happened:
    originator_id: UUID
    originator_version: int
    event: Event


class Value(Transcoding):
    def __init__(self, kind):
        self.type, self.name = kind, kind.__name__
        self._defaults = {field.name: field.default for field in attrs.fields(kind)}

    def encode(self, obj):
        values = {name: getattr(obj, name) for name in self._defaults}
        return {name: value for name, value in values.items() if value != self._defaults[name]}

    def decode(self, data):
        """JSON has no tuples."""
        for name, value in data.items():
            if type(value) is list:
                data[name] = tuples(value)
        return self.type(**data)


def tuples(items):
    return tuple(tuples(item) if type(item) is list else item for item in items)


def classes_in(value):
    if attrs.has(type(value)):
        yield type(value)
        value = attrs.astuple(value, recurse=False)
    value = tuple(value.values()) if isinstance(value, dict) else value
    for part in value if isinstance(value, tuple) else ():
        yield from classes_in(part)


def rival(path, header, records):
    """Store the events with the library, and return its way of loading them."""
    events = [event for record in records for event in record.events]
    kinds, game_id = set(classes_in(tuple(events))), uuid4()

    class Games(Application):
        def register_transcodings(self, transcoder):
            super().register_transcodings(transcoder)
            for kind in kinds:
                transcoder.register(Value(kind))

    def project(_, stored):
        game = header.first_state()
        for one in stored:
            game = apply_event(game, one.event)
        return game

    env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    games = Games(env)
    games.events.put([Happened(game_id, n, event) for n, event in enumerate(events, 1)])
    return lambda: games.repository.get(game_id, projector_func=project)


def load(path):
    return History.of(read_log(path))


def seconds(*jobs, runs=RUNS):
    best = [float("inf")] * len(jobs)
    for _ in range(runs):
        for place, job in enumerate(jobs):
            gc.collect()
            start = time.process_time()
            result = job()
            best[place] = min(best[place], time.process_time() - start)
            del result
    return best


def peak_bytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def loading(folder):
    header, records = long_log(EVENTS)
    large = write_log(folder / "large.jsonl", header, records)
    small = write_log(folder / "small.jsonl", *long_log(EVENTS // 10))
    library = rival(folder / "large.sqlite", header, records)
    del records
    assert library() == load(large).game
    ours, theirs, unhunted, tenth = seconds(
        lambda: load(large), library, gc_paused()(library), lambda: load(small)
    )
    print(f"eventsourcing takes {theirs:.2f} s, or {unhunted:.2f} s with its collector paused")
    figure(
        f"Loading {EVENTS:,} events", EVENTS / ours, EVENTS / min(theirs, unhunted),
        unit="events/s", against="eventsourcing at its best", at_least=1.5,
    )  # fmt: skip
    figure("Time to load them", ours, tenth, unit="s", against="a tenth as many", at_most=12)
    more, less = (peak_bytes(partial(load, log)) / 2**20 for log in (large, small))
    figure("Memory to load them", more, less, unit="MB", against="a tenth as many", at_most=12)


def seeking(folder):
    timeline, chance = Timeline(*long_log(EVENTS)), random.Random(0)
    moments = [chance.randint(0, len(timeline)) for _ in range(500)]
    times = []
    for moment in moments:
        start = time.process_time()
        timeline.at(moment)
        times.append(time.process_time() - start)
    times.sort()
    middle, slow = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"The median seek takes {middle * 1000:.1f} ms")
    name = f"99% of seeks among {EVENTS:,} events"
    figure(name, 1000 * slow, 1000 * FRAME, unit="ms", against="a frame", at_most=1)


def listing(folder):
    history = fought("harvest-festival")
    first = write_log(folder / "listed.jsonl", history.header, history.standing)
    for number in range(SAVES):
        shutil.copy(first, saves_folder() / f"{number}.jsonl")

    def uncached():
        folders.catalogue().unlink(missing_ok=True)
        return list_saves()

    cold, warm, one = seconds(uncached, list_saves, lambda: load(first))
    assert sum(not (save.example or save.fault) for save in list_saves()) == SAVES
    print(f"With the cache deleted, listing takes {cold * 1000:.0f} ms")
    name = f"Listing {SAVES} saves"
    figure(name, 1000 * warm, 1000 * one, unit="ms", against="loading one", at_most=10)


def main():
    for part in (loading, seeking, listing):
        part(Path(os.environ["GOBLINHORDE_HOME"]))


if __name__ == "__main__":
    run(main)
