"""The post-mortem: was it the dice? Each unlikely roll leads to its moment in the replay."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from goblinhorde.play.history import History
from goblinhorde.story.post_mortem import Fluke, post_mortem
from goblinhorde.ui.replay import charts
from goblinhorde.ui.screens.keyed import KeyedScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked, styled

_GAP = 3
# The rows of the charts that are not the swing's own, and the most that it takes each way.
_FIXED_ROWS, _MOST_REACH = 8, 10


class PostMortemScreen(KeyedScreen):
    def __init__(self, history: History, jump: Callable[[int], object]) -> None:
        super().__init__()
        self._title, self._jump = history.game.quest.title, jump
        self._report = post_mortem(history.header, history.standing)
        self._moments = range(len(history.standing) + 1)
        self._charts = Panel(id="charts")
        self._chooser = Chooser([_row(fluke) for fluke in self._report.flukes])

    def compose(self) -> ComposeResult:
        yield Static(Content(f"Post-mortem: {self._title}"), classes="heading")
        yield self._charts
        flukes = "The least likely rolls" if self._report.flukes else "No roll has been unlikely."
        yield Static(styled(flukes, "bold $gold"), id="flukes")
        yield self._chooser
        keys = {"confirm": "watch it happen", "down": "next roll"} if self._report.flukes else {}
        yield KeyBar(self.horde.key_map, keys | {"menu": "back"})

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def on_chooser_moved(self) -> None:
        self._draw()

    @property
    def _picked(self) -> int | None:
        return self._report.flukes[self._chooser.index].moment if self._report.flukes else None

    def _draw(self) -> None:
        width, height = (self._charts.size.width - _GAP) // 2, self._charts.size.height
        reach = min(_MOST_REACH, (height - _FIXED_ROWS) // 2)
        if reach < 1:
            return
        space = [BLANK] * (height > _FIXED_ROWS + 2 * reach)
        hits, damage = (
            [
                styled(measure.name, "bold $gold"),
                *charts.bars(self._report, measure, width),
                *space,
                styled("Luck over time: up is the goblins'", "$faint"),
                *charts.swing(self._report, measure, width, reach, self._moments, self._picked),
            ]
            for measure in (charts.HITS, charts.DAMAGE)
        )
        self._charts.show(
            stacked([self._verdict(), *charts.side_by_side(hits, damage, width, _GAP)])
        )

    def _verdict(self) -> Content:
        last = self._report.curve[-1]
        hits, damage = charts.HITS.swing(last), charts.DAMAGE.swing(last)
        leanings = (
            f"{abs(amount):.1f} {what} to the {'goblins' if amount > 0 else 'foes'}"
            for amount, what in ((hits, "hits"), (damage, "damage"))
            if round(amount, 1)
        )
        gifts = " and ".join(leanings)
        return styled(
            f"The dice were worth {gifts}." if gifts else "The dice took no side.", "bold"
        )

    def act(self, action: str) -> None:
        if action == "confirm" and self._picked is not None:
            self._jump(self._picked)
        elif not self._chooser.steer(action):
            super().act(action)


def _row(fluke: Fluke) -> Row:
    name, ink = charts.SIDES[fluke.lucky]
    aside = Content.assemble(
        (f"for the {name.lower():7}", ink), (f"{fluke.odds:>12}", "bold $gold")
    )
    return Row(fluke.text, aside=aside)
