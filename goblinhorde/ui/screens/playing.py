"""A screen on which a game is played, whatever the scene: pacing, questions and failed saves."""

import asyncio
import contextlib
import time

from goblinhorde.model import commands as cmd
from goblinhorde.model.content import Content
from goblinhorde.model.log import Record
from goblinhorde.model.outlook import Choice
from goblinhorde.model.state import Game
from goblinhorde.play.session import Session
from goblinhorde.rules.decide import waiting_question
from goblinhorde.tactics.judgement import best_choice
from goblinhorde.ui.driver import Driver
from goblinhorde.ui.screens.keyed import KeyedScreen
from goblinhorde.ui.screens.log import LogScreen
from goblinhorde.ui.widgets.asking import Asking
from goblinhorde.ui.widgets.log_view import LogView

TEMPOS = {"slow": 2.2, "brisk": 1.0, "instant": 0.0}
# Seconds of work between chances for input and painting, when nothing is being animated.
_SLICE = 0.05
_AFTER_A_FAULT = (
    Choice(id="retry", title="Try again"),
    Choice(id="quit", title="Leave for the title screen", text="All before this move is saved."),
)


class PlayingScreen(KeyedScreen):
    """A scene's screen composes `asking` and `story`, and fills in the three methods below."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.driver = Driver(session)
        self.asking = Asking()
        self.story = LogView()
        # Moves are being played out, and any key only skips ahead.
        self.busy = False
        self._skipping = asyncio.Event()

    async def play_out(self, record: Record, before: Game) -> None:
        """Show one move, with `linger` for its pauses. `before` is the goblins' earlier view."""

    def come_to_rest(self) -> None:
        """The game is over, or waits for the player."""

    def command(self, action: str) -> None:
        """An action that is neither an answer nor about the log."""
        super().act(action)

    @property
    def definitions(self) -> Content:
        return self.driver.view.content

    @property
    def asked(self) -> bool:
        return not self.busy and bool(self.driver.fault or self.driver.prompt)

    def on_mount(self) -> None:
        self.go_on()

    def on_unmount(self) -> None:
        self.driver.session.close()

    def go_on(self) -> None:
        self.busy = True
        self.story.unread = len(self.driver.chronicle.beats)
        self._skipping.clear()
        if not TEMPOS[self.horde.settings.speed]:
            self._skipping.set()
        self.run_worker(self._play())

    async def _play(self) -> None:
        driver, rested = self.driver, time.monotonic()
        before = driver.view
        while record := driver.advance():
            if not self._skipping.is_set():
                self.story.show(driver.chronicle.beats)
                await self.play_out(record, before)
            if time.monotonic() - rested > _SLICE:
                await asyncio.sleep(0)
                rested = time.monotonic()
            before = driver.view
        self.busy = False
        self.story.show(driver.chronicle.beats)
        self._ask()
        self.come_to_rest()

    async def linger(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(
                self._skipping.wait(), seconds * TEMPOS[self.horde.settings.speed]
            )

    def _ask(self) -> None:
        game = self.driver.session.game
        if self.driver.fault:
            # The cause comes last in the message, and matters more than the folder.
            self.asking.ask(self.driver.fault[-2 * (self.size.width - 12) :], _AFTER_A_FAULT)
        elif (prompt := self.driver.prompt) and (question := waiting_question(game)):
            view = self.driver.view
            advice = best_choice(view, view.figures[question.who], prompt)
            self.asking.ask(prompt.text, prompt.choices, advice.id)

    def act(self, action: str) -> None:
        if self.busy:
            self._skipping.set()
        elif action == "log":
            self.app.push_screen(LogScreen(self.driver.chronicle.beats))
        elif action == "unfold":
            self.story.unfold_all()
        else:
            self.command(action)

    def answer(self, action: str) -> bool:
        """Returns whether the action went to the question."""
        if action in ("up", "down"):
            return self.asking.chooser.steer(action)
        if action != "confirm":
            return False
        if not self.driver.fault:
            self.driver.interject(cmd.Answer(self.asking.choice))
        elif self.asking.choice == "quit":
            self.horde.go_to_title()
            return True
        self.driver.retry()
        self.go_on()
        return True
