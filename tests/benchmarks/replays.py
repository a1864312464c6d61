"""Seeking in the viewer on a log of 100,000 events, against an ordinary key in the same run.

python -m tests.benchmarks.replays
"""

import asyncio
import random
import shutil
import statistics
import time

from textual import events

from goblinhorde.play.history import History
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
        stops = viewer.controller.index.stops
        jumps = (Scrubber.Sought(chance.choice(stops)) for _ in range(SEEKS))
        jumping = await repaints(app, pilot, jumps, viewer)
        viewer.act("last")
        steps = (events.Key("left", None) for _ in range(min(SEEKS, len(stops) - 1)))
        stepping = await repaints(app, pilot, steps)
    return opening, statistics.median(stepping), statistics.median(jumping)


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
