"""The panel under a battle's map: a menu, or the Enter line or a question above the news."""

from textual.containers import Vertical

from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.menu_stack import MenuStack
from goblinhorde.ui.battle.news import News
from goblinhorde.ui.widgets.question import QuestionView
from goblinhorde.ui.widgets.text import Panel, styled

# Its heading, six rows and their small print.
_MENU_ROWS = 9


class LowerPanel(Vertical):
    def __init__(self, menus: MenuStack, question: QuestionView, news: News) -> None:
        self.enter_line = Panel(id="intent")
        super().__init__(menus.chooser, self.enter_line, question, news, id="lower-panel")
        self._menus, self._question, self._news = menus, question, news
        self._heading = ""

    def fit(self, rows: int, question_heading: str | None) -> None:
        """It takes more than its `rows` from the map, if a menu or a question needs them."""
        menus, asking = self._menus, question_heading is not None and not self._menus
        longest = max((captions.small_print(row).cell_length for row in menus.rows), default=0)
        long_print = longest > 2 * (self.app.size.width - 6)
        self.set_class(bool(menus), "-menu")
        self.set_class(long_print, "-long-print")
        self.set_class(asking, "-asking")
        if asking:
            rows = max(rows, self._news.rows_under(self._question))
        elif menus:
            rows = max(rows, _MENU_ROWS + long_print)
        self.styles.height = rows
        heading = menus.heading if menus else question_heading or ""
        if heading != self._heading:
            self._heading = heading
            self.border_title = styled(f" {heading} ") if heading else None
