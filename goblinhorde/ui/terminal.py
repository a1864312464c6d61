"""An app that behaves as a terminal program should, whichever terminal it is in."""

import asyncio
import os
import signal
from typing import Any

from textual import events

from goblinhorde.core.signals import TERMINATION, stop_on
from goblinhorde.presenter.key_names import is_inert, standard_press
from goblinhorde.ui.textual_internals import PatchedApp


class TerminalApp(PatchedApp):
    # The exit status, once a signal has asked the app to close.
    signalled = 0

    def __init__(self) -> None:
        # By the convention an empty one is unset, but Textual asks only whether it is there.
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]
        super().__init__()

    async def run_async(self, **options: Any) -> None:
        """A signal closes it as Ctrl+Q does: between moves, and restoring the terminal."""
        loop = asyncio.get_running_loop()

        def stop(status: int) -> None:
            self.signalled = status
            loop.call_soon_threadsafe(self.exit)

        with stop_on((*TERMINATION, signal.SIGINT), stop):
            return await super().run_async(**options)

    async def on_event(self, event: events.Event) -> None:
        """Every key passes here before any binding, screen or widget sees it."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            if is_inert(event.key):
                return
            event.key, event.character = standard_press(event.key, event.character)
        await super().on_event(event)

    def action_help_quit(self) -> None:
        """What Ctrl+C does. Textual's own words are markup."""
        self.notify("Press Ctrl+Q to quit.")
