"""Whether a whole saga resumes, lists and responds as a short game does. All in processor time.

python -m tests.benchmarks.long_saga [SAVE]
"""

import asyncio
import resource
import shutil
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

from goblinhorde.model import events as ev
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.legal import side_to_move
from goblinhorde.storage import folders
from goblinhorde.storage.packs.library import load_library, shipped_with_saga
from goblinhorde.storage.saves.reading import read_log
from goblinhorde.storage.saves.summaries import summarise_save
from goblinhorde.storage.saves.writing import SaveFile
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from tests.benchmarks.report import figure, run
from tests.benchmarks.screens import launch, repaints
from tests.support.saved import played

SPEED = True
LAUNCHES = 5
GAME = ("-m", "goblinhorde")


def whole_saga():
    if len(sys.argv) > 1:
        return History.of(read_log(Path(sys.argv[1])))
    content = shipped_with_saga()
    session = GameSetup(content, ["grubnik"], seed="bench").saga(next(iter(content.campaigns)))
    list(session.play_out())
    return session.history


def saved(history, name, length=None):
    path = folders.home() / f"{name}.jsonl"
    SaveFile.create(path, history.header, history.standing[:length]).close()
    return path


def fights(history):
    """Each on a map, as the places of its records."""

    def having(kind):
        records = enumerate(history.standing)
        return [n for n, one in records if any(isinstance(event, kind) for event in one.events)]

    ends = zip(having(ev.BattleBegan), having(ev.BattleEnded), strict=True)
    return [range(first + 1, last) for first, last in ends if last > first + 9]


def launch_time(*arguments, shown):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    launch((*GAME, *map(str, arguments)), shown)
    return spent() - before


def resuming(name, path, shown, **limit):
    """The first of each compiles the program, and fills the cache."""
    short = folders.home() / "short.jsonl"
    if not short.exists():
        SaveFile.create(short, played(moves=9).header, played(moves=9).standing).close()
    pairs = [
        (launch_time("resume", path, shown=shown), launch_time("resume", short, shown="help"))
        for _ in range(1 + LAUNCHES)
    ]
    resumed, skirmish = map(median, zip(*pairs[1:], strict=True))
    figure(name, resumed, skirmish, unit="s", against="resuming a skirmish", **limit)
    return skirmish


def moves(session, records):
    """Milliseconds to decide, save and tell each, as a screen does."""
    driver, times = Driver(session), {}
    for record in records:
        before, start = session.game, time.process_time()
        driver.story.add(session.submit(record.command, record.by), before, session.game)
        if isinstance(before.scene, Battle) != isinstance(session.game.scene, Battle):
            driver.forget_earlier_chapters()
        times[record.number - 1] = 1000 * (time.process_time() - start)
    session.close()
    return times


def goblins_turn(history, fight):
    so_far = History(history.header)
    for place, record in enumerate(history.standing):
        if place in fight and acting_unit(so_far.game) and side_to_move(so_far.game) == "goblins":
            return place
        so_far.add(record)
    raise LookupError("the goblins have no turn in this fight")


async def cursor_key(path):
    with closing(Session.resume(path)) as session:
        app = GoblinHordeApp(load_library(), Settings(speed="instant"), session=session)
        async with app.run_test(size=(80, 24)) as pilot:
            await app.workers.wait_for_complete()
            return median(await repaints(app, pilot))


def glancing(path):
    def once():
        start = time.process_time()
        summarise_save(path)
        return 1000 * (time.process_time() - start)

    return median(once() for _ in range(9))


def main():
    history = whole_saga()
    records, (first, *_, last) = history.standing, fights(history)
    ended = saved(history, "ended")
    print(f"{history.chapter} chapters, {len(records):,} commands, {ended.stat().st_size:,} bytes")
    early, late = (
        saved(history, f"fight-{one[0]}", goblins_turn(history, one)) for one in (first, last)
    )
    skirmish = resuming("Resuming a finished saga", ended, "back", at_most=2)
    resuming("Resuming in its last fight", late, "help", at_most=2)
    openings = [n for n, record in enumerate(records) if record.opens_a_chapter]
    longest = max(pairwise(openings), key=lambda span: span[1] - span[0])
    camped = saved(history, "camped", longest[1])
    resuming("Resuming after its longest chapter", camped, "help", at_most=2)
    shutil.rmtree(folders.bookmarks())
    cold = launch_time("resume", late, shown="help")
    figure(
        "The same, with the cache deleted", cold, skirmish, unit="s", against="resuming a skirmish"
    )
    half = saved(history, "half", len(records) // 2)
    figure(
        "Listing it", glancing(ended), glancing(half), unit="ms", against="half of it", at_most=1.5
    )

    opening = 2
    sitting = moves(
        Session.resume(saved(history, "sitting", opening)), records[opening : last.stop]
    )
    fresh = moves(
        Session.resume(saved(history, "fresh", last.start)), records[last.start : last.stop]
    )
    tired, rested = (median(times[n] for n in last) for times in (sitting, fresh))
    name = "A move in the last fight, in one sitting"
    figure(name, tired, rested, unit="ms", against="the same just resumed", at_most=1.5)
    figure(name, tired, median(sitting[n] for n in first), unit="ms", against="the first fight")
    keys = [asyncio.run(cursor_key(path)) for path in (late, early)]
    figure("A key in the last fight", *keys, unit="ms", against="the first fight", at_most=2)


if __name__ == "__main__":
    run(main)
