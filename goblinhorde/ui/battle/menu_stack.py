"""A battle's open menus, of which the innermost is on show."""

from collections.abc import Callable, Sequence

from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.ui.battle.captions import intent_odds
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.text import styled


class MenuStack(list[tuple[str, list[Intent]]]):
    """Each menu is a heading and its rows. Rows may be filled in while the menu is open."""

    def __init__(self, key_map: Callable[[], KeyMap]) -> None:
        super().__init__()
        self.chooser = Chooser(id="menu", counts=True)
        self._key_map = key_map

    @property
    def heading(self) -> str:
        return self[-1][0]

    @property
    def rows(self) -> list[Intent]:
        return self[-1][1] if self else []

    @property
    def pointed_at(self) -> Intent:
        return self.rows[self.chooser.index]

    def open(self, heading: str, rows: Sequence[Intent]) -> None:
        self.append((heading, list(rows)))
        self.chooser.show([self._row(intent) for intent in rows])

    def back(self) -> None:
        self.pop()
        if self:
            self.open(*self.pop())

    def show_again(self) -> None:
        """The pointer stays where it is."""
        self.chooser.rows = [self._row(intent) for intent in self.rows]
        self.chooser.refresh()

    def _row(self, intent: Intent) -> Row:
        key = self._key_map().caption(intent.shortcut)
        aside = intent_odds(intent) + styled(f"  {key:>1}", "$faint")
        note = intent.outlook or intent.refusal or "risky" * bool(intent.warning)
        return Row(intent.title, note, aside, dimmed=bool(intent.refusal))
