"""A question, asked in place."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from goblinhorde.model.forecasts import Choice
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import Panel, odds, styled


class QuestionView(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.chooser = Chooser()
        self._text = Static(markup=False)
        self._footnote = Panel()
        self._choices: Sequence[Choice] = ()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self.chooser
        yield self._footnote

    def ask(self, text: str, choices: Sequence[Choice], suggested: str = "") -> None:
        self._choices = choices
        self._text.update(styled(text, "bold"))
        rows = [
            Row(one.title, one.refusal, odds(one.chances, 3), bool(one.refusal)) for one in choices
        ]
        self.chooser.show(rows, next((n for n, c in enumerate(choices) if c.id == suggested), 0))
        self._footnote.display = any(choice.text for choice in choices)
        self.on_chooser_moved()

    def on_chooser_moved(self) -> None:
        self._footnote.show(self.small_print(self._choices[self.chooser.index]))

    def small_print(self, choice: Choice) -> Content:
        return styled(choice.text and f"({choice.text})", "italic $faint")

    @property
    def pointed_at(self) -> Choice:
        return self._choices[self.chooser.index]

    @property
    def choice(self) -> str:
        return self.pointed_at.id
