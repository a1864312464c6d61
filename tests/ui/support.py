"""Driving the real app by keys, and the controller with no app at all. Nothing here sleeps."""

import asyncio
import functools
import sys
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key, key_to_character

from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.log import Header
from goblinhorde.play.history import History
from goblinhorde.play.session import Session
from goblinhorde.rules import legal
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.storage.packs.library import Library, shipped_content
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.app import GoblinHordeApp
from goblinhorde.ui.battle.controller import Controller
from goblinhorde.ui.driver import Driver
from tests.support.drawn import ALL_D6, entry, given

YARD = """
# # # # # . . . . . . . . . . . . . . .
# , , . . . . . . & . . . ~ . . . . . .
# , . . . . . . . . . . . ~ . . . & . .
# , . . @ . . . . b . . . = . . . . . .
# , . . . . . . . . . . . ~ . . b . . .
# # , . . . . . % . . . . ~ . . . . . .
# # # . . . . . . . . . . ~ . . . . . .
"""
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


def yard_library(boss_name="Grub"):
    """One scenario, boss and foe of the tests' own, so that no change of balance matters."""
    shipped = shipped_content()
    sheet = {"attributes": ALL_D6, "skills": {"fighting": "d8"}, "gear": ["club"]}
    content = Content(
        terrain=shipped.terrain,
        gear={"club": entry("gear", "club", damage="Str+d6")},
        tables={"runts": entry("tables", "runts", lines=["Snik", "Wart", "Pib", "Mudge"])},
        races={"imp": entry("races", "imp", gang="runt")},
        creatures={
            "runt": entry("creatures", "runt", names="runts", **sheet),
            "bully": entry("creatures", "bully", plural="Bullies", glyph="b", **sheet),
        },
        bosses={"grub": entry("bosses", "grub", name=boss_name, race="imp", **sheet)},
        scenarios={
            "yard": entry(
                "scenarios", "yard", name="The Yard", map=YARD, bosses=["grub"],
                shenanigans=False, forces=[{"creature": "bully", "at": "b"}],
            )
        },
    )  # fmt: skip
    return Library(content)


def yard_session(library=None, *, until=None):
    """The first of a run of seeds in which the goblins move first, or a moment that suits."""
    content = (library or yard_library()).content
    for seed in range(200):
        session = Session.skirmish(content, content.scenarios["yard"], seed=str(seed))
        if until is None and legal.side_to_move(session.game) == "goblins":
            return session
        for _ in session.play_out() if until else ():
            if until(session.game):
                return session
    raise AssertionError("no seed led to such a moment")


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
        for _ in range(40):
            if f"▸ {title}" in self.text:
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"there is no row called {title}:\n{self.text}")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())


@asynccontextmanager
async def playing(session=None, *, library=None, size=(80, 24), replay=None, **settings):
    settings = Settings(**{"speed": "instant", **settings})
    app = GoblinHordeApp(
        library or yard_library(), settings, session=session, replay=replay, seed="1"
    )
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player


class Table:
    """A controller over a drawn battle."""

    def __init__(self, drawing, **details):
        game = given(drawing, **details).game
        history = History(
            Header(format=1, rules=RULES_VERSION, seed=game.seed, ruleset="savage", date="")
        )
        history.game = game
        self.driver = Driver(Session(history))
        self.controller = Controller(self.driver)
        self.controller.take_stock()

    def __getitem__(self, id):
        return self.driver.session.game.figures[id]

    def cell(self, x, y):
        return self.driver.view.grid.at(x, y)

    def point(self, where):
        cell = self[where].cell if isinstance(where, str) else self.cell(*where)
        self.controller.cursor = cell
        return self.controller.intent

    def commit(self, intent=None):
        """Returns the player's and the gang's commands. Questions are declined."""
        self.controller.commit(intent or self.controller.intent)
        records = list(iter(self.driver.advance, None))
        while self.driver.prompt:
            self.driver.interject(cmd.Answer(self.driver.prompt.choices[-1].id))
            records += iter(self.driver.advance, None)
        self.controller.take_stock()
        ours = (record.command for record in records if record.by != "computer")
        return [command for command in ours if not isinstance(command, cmd.Answer)]
