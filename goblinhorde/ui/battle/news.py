"""The story under the map, with the foes' turn summed up at its head, and the dice beside it."""

from textual.containers import Horizontal
from textual.content import Content

from goblinhorde.presenter.moves.recap import recap
from goblinhorde.presenter.moves.recent_moves import RecentMoves
from goblinhorde.ui.battle.dice_box import ROLLS_KEPT, DiceBox
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.question import QuestionView
from goblinhorde.ui.widgets.text import BLANK

# However long a question is, the story keeps so many rows, if it has that much news.
_LEAST_ROWS = 4
_ROWS_UNDER_A_TIP = 2


class News(Horizontal):
    def __init__(self, story: LogView) -> None:
        self.story, self.dice_box = story, DiceBox()
        super().__init__(story, self.dice_box)

    def sum_up(self, recent: RecentMoves) -> None:
        text, harmful = recap(() if recent.foes_are_acting else recent.since_the_player_acted())
        ink = "$bad" if harmful else "$faint"
        summary = Content.assemble((" Their turn ", f"bold reverse {ink}"), (f" {text}", "bold"))
        self.story.pin(summary if text else BLANK)
        self.dice_box.keep(recent.rolls(ROLLS_KEPT))

    def rows_under(self, question: QuestionView, tip_rows: int) -> int:
        """For the whole lower panel: its border, any tip, the question, and the news behind it."""
        story, size = self.story, self.app.size
        news = story.lines_from(story.unread or 0, size.width - 2) + bool(story.pinned)
        asking = 1 + tip_rows + question.rows(size.width - 2)
        most = max(size.height // 2 + 1, (asking + _ROWS_UNDER_A_TIP) * bool(tip_rows))
        return min(asking + min(_LEAST_ROWS, news), most)
