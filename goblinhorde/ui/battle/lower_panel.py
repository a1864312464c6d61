"""The panel under the map: a tip, and a menu, or the Enter line or a question above the news."""

from textwrap import wrap

from textual.containers import Vertical

from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.menu_stack import MenuStack
from goblinhorde.ui.battle.news import News
from goblinhorde.ui.widgets.question import QuestionView
from goblinhorde.ui.widgets.text import Panel, styled

# Its heading, six rows and their small print.
_MENU_ROWS = 9
# Its border, the Enter line, and three lines of news.
_TURN_ROWS = 7
# In columns: the bar beside a tip, and its padding.
_TIP_MARGIN = 3


class LowerPanel(Vertical):
    def __init__(self, menus: MenuStack, question: QuestionView, news: News) -> None:
        self.enter_line = Panel(id="intent")
        self._tip = Panel(id="tip")
        parts = self._tip, menus.chooser, self.enter_line, question, news
        super().__init__(*parts, id="lower-panel")
        self._menus, self._question, self._news = menus, question, news
        self._heading = ""
        self._tip_shown, self._tip_rows = ("", 0), 0

    def fit(self, rows: int, question_heading: str | None, tip: str) -> None:
        """It takes more than its `rows` from the map, if a tip, menu or question needs them."""
        self._show_tip(tip)
        menus, asking = self._menus, question_heading is not None and not self._menus
        longest = max((captions.small_print(row).cell_length for row in menus.rows), default=0)
        long_print = longest > 2 * (self.app.size.width - 6)
        self.set_class(bool(menus), "-menu")
        self.set_class(long_print, "-long-print")
        self.set_class(asking, "-asking")
        if asking:
            rows = max(rows, self._news.rows_under(self._question, self._tip_rows))
        elif menus:
            rows = max(rows, _MENU_ROWS + long_print + self._tip_rows)
        else:
            rows = max(rows, _TURN_ROWS + self._tip_rows)
        self.styles.height = rows
        heading = menus.heading if menus else question_heading or ""
        if heading != self._heading:
            self._heading = heading
            self.border_title = styled(f" {heading} ") if heading else None

    def _show_tip(self, tip: str) -> None:
        if (tip, width := max(1, self.app.size.width - _TIP_MARGIN)) == self._tip_shown:
            return
        lines = wrap(tip, width)
        self._tip_shown, self._tip_rows = (tip, width), len(lines)
        self._tip.display, self._tip.styles.height = bool(lines), len(lines)
        self._tip.show(styled("\n".join(lines), "$funny"))
