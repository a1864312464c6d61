"""Speed and memory of the screens, against bare Textual in the same run.

python -m tests.benchmarks.screens
"""

import asyncio
import os
import pty
import resource
import statistics
import subprocess
import sys
import time

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App
from textual.strip import Strip
from textual.widget import Widget

from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from tests.benchmarks.report import figure, megabytes, run

SPEED = True
MOST_REFRESHES, MOST_TIMES, MOST_MEGABYTES = 2, 3, 150
SIZES = ((80, 24), (160, 48))
# A sweep over open ground and figures alike, which seldom points at a cell twice.
KEYS = (["right"] * 7 + ["down"] + ["left"] * 7 + ["down", "tab", "up", "up", "tab"]) * 5
LAUNCHES, FIRST_FRAME = 7, 2

# Each launch is timed until this word, the last of the title's menu, reaches the terminal.
_SHOWN = "Quit"
_EMPTY = (
    "-c",
    "from textual.app import App; from textual.widgets import Static\n"
    f"class Empty(App):\n def compose(self): yield Static({_SHOWN!r})\n"
    "Empty().run()",
)
_GAME = ("-m", "goblinhorde")


class Cells(Widget):
    """The least that a map could do: two-column cells from ready-made segments."""

    SEGMENTS = tuple(Segment("· ", Style(color=f"color({n})")) for n in range(1, 9))
    shift = 0

    def render_line(self, y):
        cells = range(y + self.shift, y + self.shift + self.size.width // 2)
        return Strip([self.SEGMENTS[cell % 8] for cell in cells], self.size.width)


class Bare(App):
    def compose(self):
        yield Cells()

    def on_key(self):
        cells = self.query_one(Cells)
        cells.shift += 1
        cells.refresh()


async def repaints(app, pilot, inputs=None, target=None):
    """Processor time for each input, up to and including the text for the terminal, in ms."""

    def display(screen, update):
        if update is not None and hasattr(update, "render_segments"):
            update.render_segments(app.console)
            painted.set()

    painted, times = asyncio.Event(), []
    app._display = display
    for message in inputs or (events.Key(key, None) for key in KEYS):
        await pilot.pause()
        painted.clear()
        start = time.process_time()
        (target or app).post_message(message)
        try:
            await asyncio.wait_for(painted.wait(), 0.5)
        except TimeoutError:
            # The cursor was against the edge of the map, and there was nothing to paint.
            continue
        await asyncio.sleep(0.02)
        times.append(1000 * (time.process_time() - start))
    return times


async def bare(size):
    app = Bare()
    async with app.run_test(size=size) as pilot:
        return await repaints(app, pilot)


async def battle(size, scenario):
    """In the second round, with the lines close; and then on to the end, for the memory."""
    library = load_library()
    session = GameSetup(library.content, seed="bench").skirmish(library.content.scenarios[scenario])
    app = GoblinHordeApp(library, Settings(speed="instant"), session=session)

    async def play_until(reached):
        await app.workers.wait_for_complete()
        while not (session.game.outcome or reached()):
            app.screen.act("confirm")
            await app.workers.wait_for_complete()
            await pilot.pause(0)

    async with app.run_test(size=size) as pilot:
        await play_until(lambda: session.game.battle.round > 1 and app.screen.controller.actor)
        times = await repaints(app, pilot)
        app.screen.controller.refresh()
        await play_until(lambda: False)
    return times


def launch(arguments, word=_SHOWN):
    """In a real terminal. Both apps run from cached bytecode, as they do once installed."""
    cache = os.environ["GOBLINHORDE_HOME"] + "/bytecode"
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    env |= {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}
    screen, terminal = pty.openpty()
    start, shown = time.perf_counter(), b""
    with subprocess.Popen(
        [sys.executable, *arguments], stdin=terminal, stdout=terminal, stderr=terminal, env=env
    ) as app:
        os.close(terminal)
        while word.encode() not in shown:
            shown += os.read(screen, 1 << 16)
        seconds = time.perf_counter() - start
        app.kill()
    os.close(screen)
    return seconds


def main():
    for size in SIZES:
        baseline = statistics.median(asyncio.run(bare(size)))
        for scenario in ("cave-mouth", "horde"):
            figure(
                f"A key in {scenario}, {size[0]}x{size[1]}",
                statistics.median(asyncio.run(battle(size, scenario))), baseline,
                unit="ms", against="a bare widget's full refresh", at_most=MOST_REFRESHES,
            )  # fmt: skip
    peak = megabytes(resource.getrusage(resource.RUSAGE_SELF))
    figure("Peak memory, after all four to the end", peak, unit="MB", at_most=MOST_MEGABYTES)
    pairs = [(launch(_GAME), launch(_EMPTY)) for _ in range(1 + LAUNCHES)][1:]
    game, empty = map(statistics.median, zip(*pairs, strict=True))
    figure("The first frame", game, empty, unit="s", against="an empty app", at_most=FIRST_FRAME)


if __name__ == "__main__":
    run(main)
