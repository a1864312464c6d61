"""The oracle and the journal, which can be opened over any game at any time."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.log import Record
from goblinhorde.narration.running_story import Beat
from goblinhorde.narration.tellers.adventure import full_answer
from goblinhorde.play.oracle import PROMPTS, RIDERS, TWISTS, introductions
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.scenes.oracle import KEEPING_PRICE, YES_ON, at_a_pause, chance_of_yes
from goblinhorde.storage.faults import BadFile
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.text import Panel, odds, styled
from goblinhorde.ui.widgets.text_box import TextBox

_KEYS = {"confirm": "do it", "down": "choose", "page-up": "read back", "menu": "back"}
_BLANK_PAGE = Beat("Nothing yet. Whatever is asked or noted here goes into the story too.")


class JournalScreen(ActionScreen):
    AUTO_FOCUS = "TextBox"

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self._driver = driver
        self._box = TextBox("Type a note, or a question for the oracle")
        self._pages, self._trouble = LogView(), Panel(id="trouble")
        rows, self._commands = zip(*self._uses(), strict=True)
        self._chooser = Chooser(rows)

    def _uses(self) -> Iterator[tuple[Row, Callable[[str], cmd.Command]]]:
        yield Row("Write it down"), cmd.Note
        for likelihood in reversed(YES_ON):
            row = Row(f"Ask: {likelihood}", aside=odds([("yes", chance_of_yes(likelihood))]))
            yield row, partial(cmd.AskOracle, likelihood=likelihood, twists=TWISTS, riders=RIDERS)
        for thing, table in PROMPTS.items():
            yield Row(f"Make up a {thing}"), partial(_prompt, table)
        if at_a_pause(self._driver.view) and not self._driver.held:
            yield Row("Keep the answer", f"trouble +{KEEPING_PRICE}"), cmd.KeepAnswer

    def compose(self) -> ComposeResult:
        yield Static("The oracle and the journal", classes="heading", markup=False)
        yield Horizontal(Vertical(self._chooser, id="uses"), self._pages)
        yield self._trouble
        yield self._box
        yield KeyBar(self.app.key_map, _KEYS)

    def on_mount(self) -> None:
        self._turn_to_the_end()

    def _turn_to_the_end(self) -> None:
        records = self._driver.session.history.asides
        self._pages.show([beat for one in records for beat in _entries(one)] or [_BLANK_PAGE])

    def act(self, action: str) -> None:
        if action == "confirm":
            self._consult(self._commands[self._chooser.index](self._box.words))
        elif action in ("page-up", "page-down"):
            page = self._pages.size.height - 1
            self._pages.scroll_lines(page if action == "page-down" else -page)
        elif not self._chooser.navigate(action):
            super().act(action)

    def on_text_box_entered(self) -> None:
        self.send("confirm")

    def _consult(self, command: cmd.Command) -> None:
        needed = introductions(self.app.library.content, self._driver.session.game, command)
        try:
            for one in (*needed, command):
                self._driver.aside(one)
        except (Refusal, BadFile) as error:
            self._trouble.show(styled(str(error), "bold $bad"))
            return
        if not isinstance(command, cmd.DrawPrompt):
            self._box.clear()
        kept = "It is a fact now." * isinstance(command, cmd.KeepAnswer)
        self._trouble.show(styled(kept, "$good"))
        self._turn_to_the_end()


def _prompt(table: str, typed: str) -> cmd.Command:
    return cmd.DrawPrompt(table)


def _entries(record: Record) -> Iterator[Beat]:
    for event in record.events if isinstance(record.command, cmd.Aside) else ():
        match event:
            case ev.Noted(text):
                yield Beat(text)
            case ev.PromptDrawn(table, line):
                yield Beat(f"{table}: {line}", tone="funny")
            case ev.OracleAnswered(question, likelihood, answer, twist):
                asked = f"{question or 'Well?'} ({likelihood})"
                yield Beat(asked, tone="heading")
                yield Beat(full_answer(event), tone="good" if answer.startswith("Yes") else "bad")
                if twist:
                    yield Beat(f"A twist: {twist}", tone="funny")
