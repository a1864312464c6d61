"""Small questions, asked over the screen that they concern."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content as Text
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.base_screen import BaseScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import styled

Answers = Mapping[str, Callable[[], object]]


def nothing() -> None:
    """For the answer that lets things be."""


class AskScreen(ActionScreen):
    CSS_PATH = "../styles/builder.tcss"

    def __init__(self, question: str, answers: Answers) -> None:
        super().__init__()
        self.question, self._answers = question, answers
        self._chooser = Chooser([Row(answer) for answer in answers])

    def compose(self) -> ComposeResult:
        with Vertical(id="question"):
            yield Static(styled(self.question, "bold"))
            yield self._chooser

    def act(self, action: str) -> None:
        if action == "confirm":
            self.app.pop_screen()
            list(self._answers.values())[self._chooser.index]()
        elif not self._chooser.navigate(action):
            super().act(action)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.send("menu")


class InputScreen(BaseScreen, ModalScreen[None]):
    """Asks for a line of text. If `accept` raises ValueError, it says why and asks again."""

    CSS_PATH = "../styles/builder.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss", "Cancel")]

    def __init__(self, question: str, text: str, accept: Callable[[str], object]) -> None:
        super().__init__()
        self._question, self._text, self._accept = question, text, accept
        self._hint = Static(styled("Enter keeps it. Esc leaves it as it was.", "$faint"))

    def compose(self) -> ComposeResult:
        with Vertical(id="question"):
            yield Static(Text.styled(self._question, "bold"))
            yield Input(self._text)
            yield self._hint

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if not self.is_active:
            return
        try:
            if submitted.value != self._text:
                self._accept(submitted.value.strip())
        except ValueError as error:
            self._hint.update(styled(f"Not that: {error}.", "$bad"))
        else:
            self.dismiss()
