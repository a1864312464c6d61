"""The real program in a pseudo-terminal, which it must leave as it found it."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

termios = pytest.importorskip("termios")

# Only to end a test that has hung.
PATIENCE = 60
SHOW_CURSOR, LEAVE_SCREEN, MOUSE_OFF = b"\x1b[?25h", b"\x1b[?1049l", b"\x1b[?1003l"


class Terminal:
    def __init__(self):
        self.keyboard, self.line = os.openpty()
        self.modes, self.shown = termios.tcgetattr(self.line), b""

    @contextmanager
    def running(self, *words, ignoring=(), **variables):
        def set_signals():
            for one in (signal.SIGINT, signal.SIGHUP, signal.SIGTERM):
                signal.signal(one, signal.SIG_IGN if one in ignoring else signal.SIG_DFL)

        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "COLUMNS": "80", "LINES": "24"}
        with subprocess.Popen(
            [sys.executable, "-m", "goblinhorde", *words],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.line),
            env=os.environ | env | variables,
            preexec_fn=set_signals,
            start_new_session=True,
        ) as program:
            try:
                yield program
            finally:
                program.kill()

    def read_until(self, text):
        while text not in self.shown:
            assert self._read(PATIENCE), self.shown

    def status(self, program):
        for _ in range(PATIENCE * 20):
            ended = program.poll() is not None
            if not self._read(0.05) and ended:
                break
        return program.returncode

    def _read(self, seconds):
        if ready := bool(select.select([self.keyboard], [], [], seconds)[0]):
            self.shown += os.read(self.keyboard, 1 << 16)
        return ready

    @property
    def is_as_it_was(self):
        undone = all(code in self.shown[-500:] for code in (SHOW_CURSOR, LEAVE_SCREEN, MOUSE_OFF))
        return undone and termios.tcgetattr(self.line) == self.modes

    def close_window(self):
        """The descriptor stays in use, so that the fixture can close it."""
        os.dup2(self.line, self.keyboard)


@pytest.fixture
def terminal():
    opened = Terminal()
    yield opened
    os.close(opened.keyboard)
    os.close(opened.line)


def files_in(folder):
    return [path.name for path in folder.iterdir() if path.is_file()]


def test_a_key_that_is_not_utf_8_is_no_fault(terminal):
    with terminal.running() as app:
        terminal.read_until(b"Quit")
        os.write(terminal.keyboard, b"\xffq")
        assert terminal.status(app) == 0 and terminal.is_as_it_was


def test_a_terminal_that_is_not_utf_8_gets_the_nearest_characters(terminal):
    with terminal.running("odds", "s8", PYTHONIOENCODING="ascii") as program:
        assert terminal.status(program) == 0
    assert terminal.shown.isascii() and b"###" in terminal.shown and b"?" not in terminal.shown


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129), ("SIGINT", 130)])
def test_a_signal_restores_the_terminal_and_unlocks_the_save(terminal, run, name, status):
    with terminal.running("skirmish", "--seed=1", "--save=game.jsonl") as app:
        terminal.read_until(b"To win")
        app.send_signal(signal.Signals[name])
        assert terminal.status(app) == status and terminal.is_as_it_was
    assert files_in(Path()) == ["game.jsonl"]
    run("verify", "game.jsonl")


def test_a_closed_window_ends_the_game_with_no_report_of_a_fault(terminal, run, home):
    with terminal.running("skirmish", "--seed=1", "--save=game.jsonl") as app:
        terminal.read_until(b"To win")
        terminal.close_window()
        app.send_signal(signal.SIGHUP)
        assert app.wait(PATIENCE) == 129
    assert files_in(Path()) == ["game.jsonl"] and not (home / "reports").exists()


def test_a_hang_up_that_is_being_ignored_stays_ignored(terminal):
    with terminal.running(ignoring=[signal.SIGHUP]) as app:
        terminal.read_until(b"Quit")
        app.send_signal(signal.SIGHUP)
        os.write(terminal.keyboard, b"q")
        assert terminal.status(app) == 0


def test_a_terminated_simulation_shows_the_cursor_and_ends_its_workers(terminal):
    with terminal.running("simulate", "-n100000", "-j2") as program:
        terminal.read_until(b"won")
        program.terminate()
        assert terminal.status(program) == 143 and SHOW_CURSOR in terminal.shown[-20:]
    # With every worker gone, nothing but this test holds the terminal open.
    os.dup2(terminal.keyboard, terminal.line)
    assert select.select([terminal.keyboard], [], [], PATIENCE)[0]
