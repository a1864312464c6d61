"""How long a key waits while the computer is busy, against a key when it is not.

python -m tests.benchmarks.responsiveness
"""

import asyncio
import random
import statistics

from textual import events

from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.storage.packs.library import load_library
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.skirmish.custom import CustomSkirmishScreen
from tests.benchmarks.report import figure, run
from tests.benchmarks.screens import MOST_TIMES, SIZES, battle, repaints

SPEED = True
SEEDS = 3
# About a tenth of a second, which is as long as a wait can be and go unnoticed.
MOST_KEYS_WAITED = 10


async def waits_in_horde(seed):
    """Milliseconds by the clock, from when a key is due until the screen acts on it.

    Nothing is animated, so the computer never rests between moves. Keys come at random moments.
    """
    library, chance, loop = load_library(), random.Random(seed), asyncio.get_running_loop()
    session = GameSetup(library.content, seed=str(seed)).skirmish(
        library.content.scenarios["horde"]
    )
    app = GoblinHordeApp(library, Settings(speed="instant"), session=session)
    async with app.run_test(size=SIZES[0]) as pilot:
        await pilot.pause()
        screen, heard, waits = app.screen, asyncio.Event(), []
        act = screen.act
        screen.act = lambda action: (heard.set(), act(action))
        while not session.game.outcome:
            if not screen.busy:
                act("confirm" if screen.asked else "end-turn")
            due = loop.time() + chance.uniform(0, 0.03)
            await asyncio.sleep(due - loop.time())
            if screen.busy:
                heard.clear()
                app.post_message(events.Key("y", "y"))
                await heard.wait()
                waits.append(1000 * (loop.time() - due))
    return waits


async def keys_in_a_custom_skirmish(*, estimating):
    app = GoblinHordeApp(load_library(), Settings())
    async with app.run_test(size=SIZES[0]) as pilot:
        await app.push_screen(screen := CustomSkirmishScreen())
        screen.foes["soldier"] = 12
        screen.turn_to(screen.pages[1])
        if not estimating:
            screen.estimate.cancel()
        while estimating and "fights" not in screen.estimate.words.plain:
            await asyncio.sleep(0.1)
        return statistics.median(
            await repaints(app, pilot, (events.Key("down", None) for _ in range(40)))
        )


def main():
    at_rest = statistics.median(asyncio.run(battle(SIZES[0], "horde")))
    waits = [wait for seed in range(SEEDS) for wait in asyncio.run(waits_in_horde(seed))]
    print(
        f"{len(waits)} keys: the median waited {statistics.median(waits):.0f} ms, the worst", end=""
    )
    print(f" {max(waits):.0f} ms")
    figure(
        "The wait of 95% of keys while the computer thinks in horde",
        statistics.quantiles(waits, n=20)[-1], at_rest,
        unit="ms", against="a cursor key at rest", at_most=MOST_KEYS_WAITED,
    )  # fmt: skip
    busy, idle = (asyncio.run(keys_in_a_custom_skirmish(estimating=one)) for one in (True, False))
    figure("A key during an estimate", busy, idle, unit="ms", against="none", at_most=MOST_TIMES)


if __name__ == "__main__":
    run(main)
