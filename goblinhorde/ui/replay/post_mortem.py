"""The post-mortem: was it the dice? Each unlikely roll leads to its moment in the replay."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from goblinhorde.core.text import join
from goblinhorde.narration.retelling.post_mortem import UnlikelyRoll, post_mortem
from goblinhorde.play.history import History
from goblinhorde.ui.replay import charts
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, stacked, styled

_GAP = 3
# In rows: all of the charts but the swing, and the least that the swing needs.
_FIXED, _LEAST_SWING = 7, 3
_ROOMY = 20


class PostMortemScreen(ActionScreen):
    def __init__(self, history: History, jump: Callable[[UnlikelyRoll], object]) -> None:
        super().__init__()
        self._title, self._jump = history.game.current_adventure.title, jump
        self._report = post_mortem(history.header, history.standing, history.start)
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
        yield KeyBar(self.app.key_map, keys | {"menu": "back"})

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def on_chooser_moved(self) -> None:
        self._draw()

    @property
    def _picked(self) -> int | None:
        return self._report.flukes[self._chooser.index].moment if self._report.flukes else None

    def _draw(self) -> None:
        width, height = (self._charts.size.width - _GAP) // 2, self._charts.size.height
        space = [BLANK] if height >= _ROOMY else []
        size = Size(width, height - _FIXED - 3 * len(space))
        if size.height < _LEAST_SWING:
            return
        hits, damage = (
            [
                styled(measure.name, "bold $gold"),
                *charts.bars(self._report, measure, width),
                *space,
                styled("Luck so far: goblins up, foes down", "$faint"),
                *space,
                *charts.swing(self._report, measure, size, self._moments, self._picked),
            ]
            for measure in (charts.HITS, charts.DAMAGE)
        )
        columns = charts.side_by_side(hits, damage, width, _GAP)
        self._charts.show(stacked([styled(self._verdict(), "bold"), *space, *columns]))

    def _verdict(self) -> str:
        gifts: dict[str, list[str]] = {}
        for measure in (charts.HITS, charts.DAMAGE):
            if amount := round(measure.swing(self._report.curve[-1]), 1):
                gift = f"{abs(amount)} {measure.name.lower()}"
                gifts.setdefault("goblins" if amount > 0 else "foes", []).append(gift)
        worth = ", and ".join(f"{join(what)} to the {side}" for side, what in gifts.items())
        return f"The dice were worth {worth}." if worth else "The dice took no side."

    def act(self, action: str) -> None:
        if action == "confirm" and self._report.flukes:
            self._jump(self._report.flukes[self._chooser.index])
        elif not self._chooser.navigate(action):
            super().act(action)


def _row(fluke: UnlikelyRoll) -> Row:
    name, ink = charts.SIDES[fluke.lucky]
    aside = Content.assemble(
        (f"for the {name.lower():7}", ink), (f"{fluke.odds:>12}", "bold $gold")
    )
    return Row(fluke.text, aside=aside)
