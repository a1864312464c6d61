"""Best results as the list of skirmishes draws them."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from goblinhorde.core.text import capital
from goblinhorde.model.vocabulary import DIFFICULTIES, Difficulty
from goblinhorde.play.best_results import Earned
from goblinhorde.presenter.best_results import MARKS, Mark
from goblinhorde.presenter.setting_choices import DIFFICULTY_WORDS
from goblinhorde.ui.widgets.text import BLANK, spread, stacked, styled

_INKS = {Earned.NOT_YET: "$faint", Earned.HELPED: "$funny", Earned.UNAIDED: "bold $gold"}


def columns(marks: Sequence[Mark]) -> Content:
    return Content(" ").join(styled(mark.text, _INKS[mark.earned]) for mark in marks)


class ColumnHeads(Widget):
    """Above the list, whose rows end two columns short of its edge."""

    chosen: reactive[Difficulty | None] = reactive(None)

    def render(self) -> Content:
        if self.chosen is None:
            return BLANK
        heads = Content(" ").join(
            styled(one[0].upper(), "bold reverse $gold" if one == self.chosen else "$faint")
            for one in DIFFICULTIES
        )
        return spread(styled(f"  ◂ {self.chosen} ▸", "bold $gold"), heads + "  ", self.size.width)


class Checklist(Widget):
    """A goal that is too long for one line hangs from its mark."""

    difficulty: reactive[Difficulty] = reactive("normal")
    marks: reactive[Sequence[Mark]] = reactive((), layout=True)

    def _lines(self, width: int) -> Iterator[Content]:
        yield styled(f"{capital(self.difficulty)}: {DIFFICULTY_WORDS[self.difficulty]}", "$faint")
        for mark in self.marks:
            for place, line in enumerate(Content(mark.text).wrap(max(1, width - 2))):
                yield styled("  " if place else f"{MARKS[mark.earned]} ", _INKS[mark.earned]) + line

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(list(self._lines(width)))

    def render(self) -> Content:
        return stacked(self._lines(self.size.width))
