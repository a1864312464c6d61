"""Best results as the list of skirmishes draws them."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from goblinhorde.core.text import capital
from goblinhorde.model.vocabulary import DIFFICULTIES, Difficulty
from goblinhorde.play.best_results import Earned
from goblinhorde.presenter.best_results import COLUMNS, MARKS, Mark
from goblinhorde.presenter.setting_choices import DIFFICULTY_WORDS
from goblinhorde.ui.widgets.text import spread, stacked, styled

_INKS = {Earned.NOT_YET: "$faint", Earned.HELPED: "$funny", Earned.UNAIDED: "bold $gold"}


def column_heads(chosen: Difficulty, width: int) -> Content:
    """Above the list, whose rows end two columns short of its edge."""
    heads = Content(" ").join(
        styled(head, "bold reverse $gold" if difficulty == chosen else "$faint")
        for head, difficulty in zip(COLUMNS.split(), DIFFICULTIES, strict=True)
    )
    return spread(styled(f"  ◂ {chosen} ▸", "bold $gold"), heads + "  ", width)


def columns(marks: Sequence[Mark]) -> Content:
    return Content(" ").join(styled(mark.text, _INKS[mark.earned]) for mark in marks)


def ticked_off(marks: Sequence[Mark], difficulty: Difficulty, width: int) -> Content:
    heading = styled(f"{capital(difficulty)}: {DIFFICULTY_WORDS[difficulty]}", "$faint")
    return stacked([heading, *(line for mark in marks for line in _hanging(mark, width))])


def _hanging(mark: Mark, width: int) -> Iterator[Content]:
    for place, line in enumerate(Content(mark.text).wrap(max(1, width - 2))):
        yield styled("  " if place else f"{MARKS[mark.earned]} ", _INKS[mark.earned]) + line
