"""Every use of Textual's internals, each for something that it has no setting for."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import IO, cast

from rich.console import Console, RenderableType
from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.drivers._writer_thread import WriterThread
from textual.message import Message
from textual.worker import WorkerFailed

# Escape and one character. `[` and `O` begin longer sequences, and with a tab it is the Linux
# console's Shift+Tab.
_ALT_CHORD = re.compile(r"\x1b[^\[O\t]")
# The kitty protocol's key and modifiers, and then text that only repeats the key.
_KEY_WITH_TEXT = re.compile(r"\x1b\[(\d+);(\d+);\1u")
_ALT_BIT = 2


class KeyParser(XTermParser):
    def feed(self, data: str) -> Iterable[Message]:
        """A line feed is Enter too, but a terminal that sends CR LF means only one."""
        return super().feed(data.replace("\r\n", "\r"))

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        """Textual keeps Alt only on letters, so Alt+Enter would commit a move."""
        if _ALT_CHORD.fullmatch(sequence):
            sequence, alt = sequence[1], True
        elif (sent := _KEY_WITH_TEXT.fullmatch(sequence)) and (int(sent[2]) - 1) & _ALT_BIT:
            sequence = f"\x1b[{sent[1]};{sent[2]}u"
        for event in super()._sequence_to_key_events(sequence):
            key = f"shift+{event.key.lower()}" if sequence.isupper() else event.key
            yield events.Key(f"alt+{key}", None) if alt else event


class _ClosableTerminal:
    """A write to a closed window would kill Textual's writer, and the app would hang on it."""

    def __init__(self, terminal: IO[str]) -> None:
        self._terminal, self.fileno = terminal, terminal.fileno

    def write(self, text: str) -> None:
        self._attempt(partial(self._terminal.write, text))

    def flush(self) -> None:
        self._attempt(self._terminal.flush)

    def _attempt(self, output: Callable[[], object]) -> None:
        try:
            output()
        except OSError:
            # Python would otherwise try the same write again as it exits.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.fileno())


class PatchedApp(App[None]):
    """On an unexpected error it closes quietly, and leaves the error to its caller.

    Textual would print a traceback with every local variable, and a game's fill pages.
    """

    # The first error from a handler, a worker, a timer or a paint.
    crash: BaseException | None = None
    # The last one opened, to be attached to a report.
    save_in_use: Path | None = None

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        # Textual reads the keyboard as strict UTF-8, so an é from any other terminal is fatal.
        encoding = getattr(sys.__stdin__, "encoding", "utf-8")
        lenient = partial(codecs.getincrementaldecoder(encoding), errors="ignore")
        replacements = {
            "getincrementaldecoder": lambda _: lenient,
            "XTermParser": KeyParser,
            "WriterThread": lambda file: WriterThread(cast(IO[str], _ClosableTerminal(file))),
        }
        # The Windows driver reads the keyboard in a second module.
        for name in (driver.__module__, "textual.drivers.win32"):
            if name in sys.modules:
                vars(sys.modules[name]).update(replacements)
        return driver

    def _handle_exception(self, error: Exception) -> None:
        if self.crash is None:
            self.crash = error.error if isinstance(error, WorkerFailed) else error
            self.crash.add_note(f"Screens: {[type(one).__name__ for one in self.screen_stack]}")
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    def panic(self, *renderables: RenderableType) -> None:
        """The thread that reads the keyboard reports its errors here, already rendered."""
        if self.crash is None:
            self.crash = RuntimeError("the terminal could not be read")
            console = Console(color_system=None)
            with console.capture() as rendered:
                console.print(*renderables)
            self.crash.add_note(rendered.get())
        super().panic()
