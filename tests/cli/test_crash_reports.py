"""An unexpected error ends as a few lines and a report, wherever it comes from."""

import tempfile
from functools import partialmethod
from pathlib import Path
from types import SimpleNamespace

import pytest

from goblinhorde.cli import screen
from goblinhorde.cli.commands import replay
from goblinhorde.play.session import Session
from goblinhorde.storage import folders
from goblinhorde.storage.saves.files import saved_games
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.battle.screen import BattleScreen


def trip(*args, **kwargs):
    raise ZeroDivisionError("a [b]rake")


@pytest.fixture(autouse=True)
def as_for_a_player(run, monkeypatch):
    monkeypatch.delenv("GOBLINHORDE_TRACEBACK")
    terminal = SimpleNamespace(isatty=lambda: True, encoding="utf-8")
    monkeypatch.setattr(screen, "sys", SimpleNamespace(stdin=terminal, stdout=terminal))
    monkeypatch.setattr(GoblinHordeApp, "run", partialmethod(GoblinHordeApp.run, headless=True))


def attachments(message):
    assert "Traceback" not in message and "(ZeroDivisionError: a [b]rake)" in message
    listed = message.partition("attach:\n")[2].splitlines()
    report, *others = (Path(line.removeprefix("goblinhorde:").strip()) for line in listed)
    assert "in trip" in report.read_text()
    return report, others


@pytest.mark.parametrize(
    ("kind", "method", "stand_in"),
    [
        (BattleScreen, "on_resize", trip),
        (BattleScreen, "_play", lambda self: in_a_worker()),
        (BattleScreen, "play_moves", lambda self: self.set_timer(0.01, trip)),
        (MapView, "render_line", trip),
    ],
    ids=["handler", "worker", "timer", "paint"],
)
def test_a_screen_that_fails_keeps_its_save_and_names_it(run, monkeypatch, kind, method, stand_in):
    monkeypatch.setattr(kind, method, stand_in)
    report, others = attachments(run.error(1, "skirmish", "--seed", "7", "--no-deployment"))
    assert report.parent == folders.reports() and "BattleScreen" in report.read_text()
    assert others == saved_games()
    Session.resume(*others).close()


async def in_a_worker():
    trip()


def test_a_command_that_fails_names_the_save_that_it_looked_up(run, monkeypatch):
    monkeypatch.setattr(replay, "show_json", trip)
    report, (save,) = attachments(run.error(1, "replay", "cave-mouth-won", "--json"))
    assert save.name == "cave-mouth-won.jsonl"
    assert "command: goblinhorde replay cave-mouth-won --json" in report.read_text()


def test_with_no_folder_to_write_in_the_report_goes_elsewhere(run, home, tmp_path, monkeypatch):
    home.write_text("This is no folder.")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(Session, "computer_move", trip)
    report, others = attachments(run.error(1, "skirmish", "--auto", "--save=game.jsonl"))
    assert (report.parent, others) == (tmp_path, [tmp_path / "game.jsonl"])
