"""A question, asked in place."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from goblinhorde.model.forecasts import Choice
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import BLANK, Panel, odds, styled


def _within(widget: Widget, rows: int) -> int:
    most = widget.styles.max_height
    return min(rows, int(most.value)) if most else rows


class QuestionView(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.chooser = Chooser()
        self._text = Static(markup=False)
        self._footnote = Panel()
        self._asked = BLANK
        self._choices: Sequence[Choice] = ()

    def compose(self) -> ComposeResult:
        yield self._text
        yield self.chooser
        yield self._footnote

    def ask(self, text: str, choices: Sequence[Choice], suggested: str = "") -> None:
        self._choices = choices
        self._asked = styled(text, "bold")
        self._text.update(self._asked)
        rows = [
            Row(
                one.title,
                one.refusal or (one.outcome and f"({one.outcome})"),
                odds(one.chances, 3),
                bool(one.refusal),
            )
            for one in choices
        ]
        self.chooser.show(rows, next((n for n, c in enumerate(choices) if c.id == suggested), 0))
        self._footnote.display = any(choice.text for choice in choices)
        self.on_chooser_moved()

    def rows(self, width: int) -> int:
        """Its height, before it has been laid out."""
        text = _within(self._text, len(self._asked.wrap(max(1, width))))
        return text + _within(self.chooser, len(self._choices)) + self._footnote.display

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
