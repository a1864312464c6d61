import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the player's own folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GOBLINHORDE_HOME", str(folder))
    return folder
