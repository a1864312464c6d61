"""The title screen is drawn first, and the library is loaded behind it."""

import subprocess
import sys
from threading import Event

from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.battle.screen import BattleScreen
from tests.support.yard import yard_library
from tests.ui.support import Player, in_event_loop, key_event

_PATIENCE = 30


class SlowDisk:
    def __init__(self):
        self.ready, self.loads = Event(), 0

    def __call__(self):
        self.loads += 1
        assert self.ready.wait(_PATIENCE)
        return yard_library()


@in_event_loop
async def test_the_pointer_moves_while_the_library_loads_and_stays_where_it_was_put():
    disk = SlowDisk()
    app = GoblinHordeApp(disk, Settings())
    async with app.run_test() as pilot:
        player = Player(app, pilot)
        await pilot.press("down")
        assert "▸ Saga" in player.text and "The Yard" not in player.text
        disk.ready.set()
        await player.settle()
        assert "▸ Saga" in player.text and "The Yard" in player.text


@in_event_loop
async def test_an_early_enter_is_not_lost_and_loads_nothing_twice():
    disk = SlowDisk()
    app = GoblinHordeApp(disk, Settings(speed="instant", deployment=False), seed="1")
    async with app.run_test() as pilot:
        await pilot.pause()
        app.post_message(key_event("enter"))
        disk.ready.set()
        await Player(app, pilot).settle()
        assert isinstance(app.screen, BattleScreen) and disk.loads == 1


def test_the_title_imports_no_content_no_game_and_no_saves():
    code = "import sys, goblinhorde.cli.title, goblinhorde.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = (
        "model.entries",
        "storage.codec",
        "play",
        "storage.packs",
        "storage.saves",
        "rules.battle",
        "narration",
    )
    assert not [one for one in loaded if one.removeprefix("goblinhorde.").startswith(heavy)]
