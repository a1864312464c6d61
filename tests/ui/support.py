"""Driving the real app by keys. Nothing here sleeps."""

import asyncio
import functools
import sys
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key, key_to_character

from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from tests.support.yard import yard_library

_CONTROLS = {"enter": "\r", "tab": "\t", "escape": "\x1b"}
_MOST_ROUNDS = 500


def key_event(key):
    """From a character, or from a name such as `enter`."""
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, _CONTROLS.get(key) or key_to_character(key))


def in_event_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.screen.driver.session.game

    async def settle(self):
        """Until no message, worker or repaint is left. The pilot would sleep, and then guess."""
        for _ in range(_MOST_ROUNDS):
            await self.app.workers.wait_for_complete()
            await self.pilot.pause(0)
            if self._at_rest():
                await self.pilot.pause(0)
                if self._at_rest():
                    return
        raise AssertionError(f"the app never comes to rest:\n{self.text}")

    async def wait_a_moment(self):
        """The lull after which the foes' intentions and the danger are worked out."""
        self.screen.pondering.begin()
        await self.settle()

    def _at_rest(self):
        pumps = (self.app, *self.app._registry)
        waiting = any(pump.message_queue_size or pump._next_callbacks for pump in pumps)
        return not (waiting or self.screen._callbacks or len(self.app.workers))

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(key_event(key))
            await self.settle()

    async def send(self, sent):
        """What a terminal sends, through the parser that the real driver would use."""
        module = sys.modules[self.app.driver_class.__module__]
        parser = sys.modules.get("textual.drivers.win32", module).XTermParser()
        for event in (*parser.feed(sent), *parser.feed("")):
            self.app.post_message(event)
            await self.settle()

    async def tap(self, key):
        """Straight to the screen, past the app's own bindings."""
        self.screen.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0)
        await self.settle()

    async def pick(self, title):
        """Go down the list on show until its pointer is at a row, and press Enter."""
        pointer = ">" if self.app.settings.ascii else "▸"
        for _ in range(40):
            if f"{pointer} {title}" in self.text:
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"there is no row called {title}:\n{self.text}")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())


@asynccontextmanager
async def playing(session=None, *, library=None, size=(80, 24), replay=None, **settings):
    """A game that it begins goes straight to round 1, unless it is given `deployment=True`."""
    settings = Settings(**{"speed": "instant", "deployment": False, **settings})
    app = GoblinHordeApp(
        library or yard_library(), settings, session=session, replay=replay, seed="1"
    )
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player
