"""How loading, seeking and listing saves scale.

    python -m tests.benchmarks.logs

Times are CPU time, the best of several runs that take turns, and are compared only within one run.
"""

import gc
import os
import random
import shutil
import time
import tracemalloc
from functools import partial
from pathlib import Path

from goblinhorde.play.history import History
from goblinhorde.play.save_list import list_saves
from goblinhorde.play.timeline import Timeline
from goblinhorde.storage import folders
from goblinhorde.storage.saves.files import saves_folder
from goblinhorde.storage.saves.reading import read_log
from tests.benchmarks.report import figure, run
from tests.support.long_logs import fought, long_log, write_log

EVENTS, SAVES, RUNS = 100_000, 500, 5
# The time between two frames of a screen, which is all that a key press has.
FRAME = 1 / 60
SPEED = True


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
    del records
    ours, tenth = seconds(lambda: load(large), lambda: load(small))
    figure(
        f"Loading {EVENTS:,} events", ours, tenth, unit="s", against="a tenth as many", at_most=12
    )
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
