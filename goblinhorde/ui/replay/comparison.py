"""A branch's outcome, side by side with its original's."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.text import count, join
from goblinhorde.play.branching import GameSummary, compare
from goblinhorde.play.history import History
from goblinhorde.ui.replay.charts import side_by_side
from goblinhorde.ui.replay.listings import outcome_word
from goblinhorde.ui.widgets.text import styled

# Two columns fit the smallest screen.
_COLUMN, _GAP = 36, 3


def two_outcomes(history: History) -> Iterator[Content]:
    if (both := compare(history)) is None:
        yield styled("This is a branch, but its original is no longer there to compare.", "$faint")
        return
    columns = map(_cells, ("The original", "This branch"), both)
    for left, right in zip(*columns, strict=True):
        yield from side_by_side(left.wrap(_COLUMN), right.wrap(_COLUMN), _COLUMN, _GAP)


def _cells(heading: str, game: GameSummary) -> Iterator[Content]:
    yield Content.assemble(
        (f"{heading} ", "bold $gold"), ("─" * (_COLUMN - len(heading) - 1), "$rule")
    )
    yield outcome_word(game.outcome).stylize("bold") + f" in {game.progress}"
    yield styled(game.reason, "$faint")
    if game.chapters_won is None:
        yield Content(f"{count(game.foes_felled, 'foe')} felled")
    else:
        yield Content(f"{count(game.chapters_won, 'chapter')} won")
    yield Content.assemble(("† ", "$bad"), join(game.fallen) or "Nobody")
    yield Content.assemble(("• ", "$goblin"), join(game.survivors) or "Nobody")
