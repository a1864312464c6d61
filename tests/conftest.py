import gc
import os
from itertools import count

import pytest

# Left at its default, the search for cycles takes a tenth of the suite's time.
gc.set_threshold(50_000)
# Many tests start the game as a process, and each would compile the whole of it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
_homes = count()


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test reads or writes the player's own folders. Most need none, so none is made."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "home"
    else:
        folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    monkeypatch.setenv("GOBLINHORDE_HOME", str(folder))
    return folder


def pytest_sessionfinish():
    """pytest ends by searching for garbage five times, through every game that a test has cached.

    A worker that is still at it after five seconds is interrupted, with a warning.
    """
    gc.freeze()


@pytest.fixture(autouse=True)
def no_lull(monkeypatch):
    """What a screen works out between keys would come at any time. `wait_a_moment` asks for it."""
    monkeypatch.setattr("goblinhorde.ui.battle.pondering.LULL", 3600)
