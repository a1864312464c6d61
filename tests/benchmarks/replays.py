"""Seeking in the viewer on a log of 100,000 events, against an ordinary key in the same run; and
how soon its analysis appears, and what that costs a key.

python -m tests.benchmarks.replays
"""

import asyncio
import random
import shutil
import statistics
import time

from textual import events

from goblinhorde.play.analysis import analyse
from goblinhorde.play.history import History
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.saves.files import example_saves
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.replay.saves import SavesScreen
from goblinhorde.ui.replay.scrubber import Scrubber
from tests.benchmarks.report import figure, run
from tests.benchmarks.screens import MOST_TIMES, SIZES, battle, repaints
from tests.support.long_logs import long_log

SPEED = True
SCENARIO = "harvest-festival"
SHORT, LONG = 1_000, 100_000
SEEKS, SAVES = 80, 500
# Seconds: between keys, which leaves the analysis time to start again; and between looks.
PAUSE, GLANCE = 0.15, 0.01


def history_of(length):
    header, records = long_log(length, SCENARIO)
    history = History(header)
    for record in records:
        history.add(record)
    return history


async def seeks(size, history):
    """Seconds to open the viewer; and the median ms of a step, and of a jump to anywhere."""
    app, chance = GoblinHordeApp(load_library(), Settings()), random.Random(1)
    async with app.run_test(size=size) as pilot:
        start = time.process_time()
        app.view_replay(history, None)
        await pilot.pause()
        opening, viewer = time.process_time() - start, app.screen
        viewer.study.stop_or_go_on()
        stops = viewer.controller.index.stops
        jumps = (Scrubber.Sought(chance.choice(stops)) for _ in range(SEEKS))
        jumping = await repaints(app, pilot, jumps, viewer)
        viewer.act("last")
        steps = (events.Key("left", None) for _ in range(min(SEEKS, len(stops) - 1)))
        stepping = await repaints(app, pilot, steps)
    return opening, statistics.median(stepping), statistics.median(jumping)


async def until(condition):
    while not condition():
        await asyncio.sleep(GLANCE)


async def waits(app, wanted):
    """The ms from when each key was due until it was painted, with any slice in its way."""
    painted, times = asyncio.Event(), []
    controller = app.screen.controller
    app._display = lambda screen, update: update and controller.moment != moment and painted.set()
    while wanted() and len(times) < SEEKS // 2:
        moment, due = controller.moment, time.perf_counter() + PAUSE
        await asyncio.sleep(PAUSE)
        painted.clear()
        app.post_message(events.Key("up" if len(times) % 2 else "down", None))
        await painted.wait()
        times.append(1000 * (time.perf_counter() - due))
    return times


async def studying(history):
    """Seconds until the graph and the marks; and a key's waits during the analysis and without."""
    app = GoblinHordeApp(load_library(), Settings())
    async with app.run_test(size=SIZES[0]) as pilot:
        await pilot.pause()
        start = time.perf_counter()
        app.view_replay(history, None)
        viewer = app.screen
        await until(lambda: viewer.controller.findings.chances)
        graph = time.perf_counter() - start
        await until(lambda: viewer.study.rough)
        marks = time.perf_counter() - start
        busy = await waits(app, lambda: viewer.study.running)
        viewer.study.stopped = True
        return graph, marks, busy, await waits(app, lambda: True)


def analysis():
    content = load_library().content
    session = GameSetup(content, seed="1").skirmish(content.scenarios["cave-mouth"])
    list(session.play_out())
    start = time.perf_counter()
    analyse(session.history, quick=True)
    quick = time.perf_counter() - start
    shutil.rmtree(folders.analyses())
    graph, marks, busy, idle = asyncio.run(studying(session.history))
    figure(
        "From opening the viewer to its graph", graph, quick + 1,
        unit="s", against="the quick analysis and a second", at_most=1,
    )  # fmt: skip
    figure(
        "A key during the analysis", statistics.median(busy), statistics.median(idle),
        unit="ms", against="one without", at_most=MOST_TIMES,
    )  # fmt: skip
    print(f"The marks come after {marks:.2f} s. The slowest key took {max(busy):.0f} ms")


async def listing():
    """Milliseconds to open the list, once its saves have been seen before."""
    app = GoblinHordeApp(load_library(), Settings())
    async with app.run_test() as pilot:
        await pilot.pause()
        start = time.process_time()
        await app.push_screen(SavesScreen())
        await pilot.pause()
        return len(app.screen.saves), 1000 * (time.process_time() - start)


def main():
    analysis()
    histories = {length: history_of(length) for length in (SHORT, LONG)}
    for size in SIZES:
        key = statistics.median(asyncio.run(battle(size, SCENARIO)))
        for length, history in histories.items():
            opening, step, jump = asyncio.run(seeks(size, history))
            where = f"{length:,} events, {size[0]}x{size[1]}"
            for name, cost in (("A step back", step), ("A jump", jump)):
                figure(
                    f"{name} among {where}", cost, key,
                    unit="ms", against="a cursor key", at_most=MOST_TIMES,
                )  # fmt: skip
            print(f"The viewer opens on {where}, in {opening:.2f} s")
    folders.saves().mkdir(parents=True, exist_ok=True)
    for copies in (0, SAVES):
        for n in range(copies):
            shutil.copy(example_saves()[0], folders.saves() / f"{n}.jsonl")
        print("The list of {} saves opens in {:.0f} ms".format(*asyncio.run(listing())))


if __name__ == "__main__":
    run(main)
