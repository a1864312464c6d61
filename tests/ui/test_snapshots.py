"""How it looks. After a deliberate change: pytest tests/ui/test_snapshots.py --snapshot-update"""

import pytest

from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from tests.support.yard import yard_library, yard_session
from tests.ui.support import Player


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "theme", "keys"),
    [((80, 24), "dark", []), ((80, 24), "light", ["t"]), ((130, 40), "colour-blind", [])],
    ids=["small", "menu", "double"],
)
def test_the_battle_screen(snap_compare, monkeypatch, size, theme, keys):
    monkeypatch.delenv("NO_COLOR", raising=False)
    settings = Settings(speed="instant", theme=theme)
    app = GoblinHordeApp(yard_library(), settings, session=yard_session())

    async def play(pilot):
        player = Player(app, pilot)
        await player.settle()
        await player.press(*keys)
        await player.wait_a_moment()

    assert snap_compare(app, terminal_size=size, run_before=play)
