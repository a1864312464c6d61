import json

import pytest
from click.testing import CliRunner

from goblinhorde.cli import main


class Shell:
    """Runs the command line in this process."""

    def __call__(self, *words, status=0):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *words):
        return json.loads(self(*words, "--json").stdout)

    def error(self, status, *words):
        result = self(*words, status=status)
        assert result.stdout == ""
        return result.stderr


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A fault in the game must fail a test, and not pass for a tidy message.
    monkeypatch.setenv("GOBLINHORDE_TRACEBACK", "1")
    return Shell()


@pytest.fixture
def save(run, tmp_path):
    """A finished game."""
    run("skirmish", "--auto", "--seed", "pie day", "--save", "game.jsonl")
    return tmp_path / "game.jsonl"
