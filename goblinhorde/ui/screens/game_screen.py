"""A screen on which a game is played, whatever the scene: pacing, questions and failed saves."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Sequence

from attrs import evolve

from goblinhorde.core.text import count, printable
from goblinhorde.core.work import in_slices
from goblinhorde.model.content import Content
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.narration.running_story import Beat
from goblinhorde.presenter import questions
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.standing_answers import StandingAnswer, settings_for
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.storage.faults import BadFile
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.log import LogScreen
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.question import QuestionView

TEMPOS = {"slow": 2.2, "brisk": 1.0, "instant": 0.0}
# In seconds: work between breaths, and a breath. A key passes through several queues, and would
# wait for a whole slice in each if the breath were only one turn of the event loop.
_SLICE, _BREATH = 0.012, 0.002
# Seconds between moves that are shown even though the player is skipping ahead.
_GLIMPSE = 0.4
_RETRY = Choice(id="retry", title="Try again")
_NEW_FILE = Choice(id="new", title="Go on in a new file", text="The other is left as it is.")
_QUIT = Choice(id="quit", title="Leave for the title screen", text="All before this move is saved.")
_ABANDON = evolve(_QUIT, text="Moves that the file no longer holds are lost.")


class GameScreen(ActionScreen):
    """A subclass composes `question_view` and `story`, and fills in the three methods below."""

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver = driver
        self.question_view = QuestionView()
        self.story = LogView()
        # Moves are being played out, and any key only skips ahead.
        self.busy = False
        self._skipping = asyncio.Event()
        self._tempo = 0.0
        self._journal_wanted = self.left_scene = False

    async def animate_move(self, record: Record, before: Game) -> None:
        """Show one move, with `pause` for its pauses. `before` is the goblins' earlier view."""

    def await_player(self) -> None:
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

    @property
    def told(self) -> Sequence[Beat]:
        """As much of the story as this screen shows."""
        return self.driver.story.beats

    @property
    def question_heading(self) -> str:
        if self.driver.fault:
            return "That move could not be saved, so it has not been made"
        view, prompt = self.driver.view, self.driver.prompt
        question = waiting_question(view)
        if question and prompt and question.turns_page and len(prompt.choices) == 1:
            return ""
        if not (question and prompt and any(choice.costs_luck for choice in prompt.choices)):
            return "Your call"
        luck = luck_left(view, view.figures[question.who])
        return f"Your call, with {count(luck, *rules_of(view).terms.luck_name)} to spend"

    def on_mount(self) -> None:
        self.play_moves()

    def on_screen_resume(self) -> None:
        if not self.busy:
            self.catch_up()

    def catch_up(self) -> None:
        """The journal may have added to the story."""
        self.story.show(self.told)

    def on_unmount(self) -> None:
        if not self.left_scene:
            self.driver.session.close()

    def leave_scene(self) -> None:
        """Hand the game over to the screen that suits whatever comes next."""
        driver, self.left_scene = self.driver, True
        driver.forget_earlier_chapters()
        news = driver.segment_start
        if driver.held:
            driver.release()
        # This screen is done with, whatever input is still on its way.
        self.busy = True
        self.app.change_scene(self, driver, news)

    def next_move(self) -> Record | None:
        return self.driver.advance()

    @property
    def skipping(self) -> bool:
        return self._skipping.is_set()

    def play_moves(self) -> None:
        self.driver.standing.for_good = self.app.settings.answers
        self.story.unread = len(self.driver.story.beats)
        self.perform(self._play(), TEMPOS[self.app.settings.speed])

    def perform(self, show: Awaitable[None], tempo: float) -> None:
        """The screen is busy until the show says that it is not."""
        self.busy, self._tempo = True, tempo
        self._skipping.clear()
        if not tempo:
            self._skipping.set()
        self.run_worker(show)

    async def _play(self) -> None:
        driver, before = self.driver, self.driver.view
        rested = shown = time.monotonic()
        while record := await self._considered_move():
            if not self._skipping.is_set() or time.monotonic() - shown > _GLIMPSE:
                await self.animate_move(record, before)
                self.story.show(self.told)
                shown = time.monotonic()
            if time.monotonic() - rested > _SLICE:
                await asyncio.sleep(_BREATH)
                rested = time.monotonic()
            before = driver.view
        self.busy, driver.autopilot = False, None
        self.story.show(self.told)
        self.ask()
        self.await_player()
        if self._journal_wanted and not self.left_scene:
            self._open_journal()

    async def _considered_move(self) -> Record | None:
        if self.driver.foes_must_think:
            for done in in_slices(self.driver.thinking(), _SLICE):
                if not done:
                    await asyncio.sleep(_BREATH)
        return self.next_move()

    async def pause(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._skipping.wait(), seconds * self._tempo)

    def ask(self) -> None:
        if self.driver.fault:
            # The cause comes last in the message, and matters more than the folder.
            fault = self.driver.fault[-2 * (self.size.width - 12) :]
            changed = self.driver.needs_new_file
            self.question_view.ask(
                fault, (_NEW_FILE, _RETRY, _ABANDON) if changed else (_RETRY, _QUIT)
            )
        elif prompt := self.driver.prompt:
            self.question_view.ask(prompt.text, *questions.offered(self.driver))

    def stand(self, answers: Sequence[StandingAnswer]) -> None:
        """Give or withdraw standing answers, which may settle the question on show."""
        self.driver.stand(answers)
        if changes := settings_for(answers):
            self.app.change(changes)
        self.play_moves()

    def act(self, action: str) -> None:
        if self.busy:
            self._skipping.set()
            self.driver.autopilot = None
            self._journal_wanted |= action == "journal"
        elif action == "journal":
            self._open_journal()
        elif action == "log":
            self.app.push_screen(LogScreen(self.driver.whole_story()))
        elif action == "unfold":
            self.story.unfold_all()
        else:
            self.command(action)

    def _open_journal(self) -> None:
        from goblinhorde.ui.screens.journal import JournalScreen

        self._journal_wanted = False
        self.app.push_screen(JournalScreen(self.driver))

    def answer(self, action: str) -> bool:
        """Returns whether the action went to the question."""
        if action in ("up", "down"):
            return self.question_view.chooser.navigate(action)
        if action != "confirm":
            return False
        # The reason is already on show.
        if self.question_view.pointed_at.refusal:
            self.app.bell()
            return True
        if not self.driver.fault:
            questions.give_answer(self.driver, self.question_view.choice)
        elif self.question_view.choice == "quit":
            self.app.go_to_title()
            return True
        elif self.question_view.choice == "new" and not self._move_to_a_new_file():
            return True
        self.driver.retry()
        self.play_moves()
        return True

    def _move_to_a_new_file(self) -> bool:
        try:
            path = self.app.save_in_use = self.driver.session.save_as()
        except BadFile as error:
            self.driver.fault = str(error)
            self.ask()
            return False
        self.notify(f"The game goes on in {printable(path.name)}.")
        return True
