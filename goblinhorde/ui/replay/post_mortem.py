"""The post-mortem: was it the dice, or was it me? A page for each battle, and one for the rolls."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from goblinhorde.narration.retelling.post_mortem import UnlikelyRoll, post_mortem
from goblinhorde.play.analysis import BattleAnalysis, Mistake
from goblinhorde.play.reckonings import reckoning
from goblinhorde.presenter.replay.highlights import Highlight
from goblinhorde.presenter.replay.ledger import listed
from goblinhorde.presenter.replay.study import Study
from goblinhorde.ui.battle.pondering import Pondering
from goblinhorde.ui.replay import charts
from goblinhorde.ui.replay.highlight_card import reason_lines
from goblinhorde.ui.replay.ledger_page import highlight_row, ledger_lines
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.chooser import Chooser
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, spread, stacked, styled

Sight = UnlikelyRoll | Highlight
_MARGINS, _LONGEST_REASON = 3, 5
# The charts are narrower only before they are laid out, or on a screen too small to use.
_NARROWEST = 40


class PostMortemScreen(ActionScreen):
    own_keys = ("analyse",)

    def __init__(self, study: Study, jump: Callable[[Sight], object], page: int = -1) -> None:
        """It opens at a battle: by default the last."""
        super().__init__()
        history, self.study, self._jump = study.history, study, jump
        self._report = post_mortem(history.header, history.standing, history.start)
        self._pages = [*study.titles, "The rolls"]
        self._page = page % max(1, len(study.titles))
        self._tabs, self._charts = Panel(id="pages"), Panel(id="charts")
        self._caption, self._about = Panel(id="flukes"), Panel(id="about")
        self._chooser, self._keys = Chooser(), KeyBar(self.app.key_map)
        self._sights: Sequence[Sight] = ()
        self._tab_ends: list[int] = []
        self.pondering = Pondering(self, self._draw)

    def compose(self) -> ComposeResult:
        title = self.study.history.game.current_adventure.title
        yield Static(Content(f"Post-mortem: {title}"), classes="heading")
        yield from (self._tabs, self._charts, self._caption, self._chooser, self._about, self._keys)

    def on_mount(self) -> None:
        # The charts take whatever rows the list leaves them.
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._draw())

    def on_screen_resume(self) -> None:
        self.pondering.want(self.study.work())
        self._draw()

    def on_screen_suspend(self) -> None:
        self.pondering.drop()

    def on_chooser_moved(self) -> None:
        self._draw()

    @property
    def _on_rolls(self) -> bool:
        return self._page == len(self.study.titles)

    @property
    def _battle(self) -> BattleAnalysis | None:
        return next(iter(self.study.battles[self._page :]), None)

    @property
    def _picked(self) -> Sight | None:
        return self._sights[self._chooser.index] if self._sights else None

    def _draw(self) -> None:
        study, battle = self.study, self._battle
        self._list(self._report.flukes if self._on_rolls else listed(battle) if battle else ())
        self._caption.show(styled(self._list_heading(), "bold $gold"))
        self._draw_reasons()
        self._draw_tabs()
        if self._charts.size.width >= _NARROWEST:
            self._charts.show(stacked(self._chart_lines()))
        keys = {"confirm": "see it", "down": "next"} if self._sights else {}
        keys |= {"right": "turn the page"} if study.titles else {}
        keys |= {} if study.done else {"analyse": "stop" if study.running else "go on"}
        self._keys.show(keys | {"menu": "back"})

    def _draw_reasons(self) -> None:
        """There is room for the longest, so that the page holds still under the pointer."""
        width = self.app.size.width - _MARGINS
        choices = (one for one in self._sights if isinstance(one, Mistake))
        reasons = {one: reason_lines(one, width, played=False) for one in choices}
        rows = min(max(map(len, reasons.values()), default=0), _LONGEST_REASON)
        self._about.display, self._about.styles.height = bool(rows), rows
        picked = self._picked
        self._about.show(stacked(reasons[picked] if isinstance(picked, Mistake) else ()))

    def _list(self, sights: Sequence[Sight]) -> None:
        """The pointer keeps to its row while the analysis fills the list in around it."""
        if sights != self._sights:
            kept = self._picked if self._chooser.index else None
            self._sights = sights
            rows = [
                charts.roll_row(one) if isinstance(one, UnlikelyRoll) else highlight_row(one)
                for one in sights
            ]
            self._chooser.show(rows, sights.index(kept) if kept in sights else 0)

    def _list_heading(self) -> str:
        if self._on_rolls:
            return "The least likely rolls" if self._sights else "No roll has been unlikely."
        if not ((battle := self._battle) and battle.complete):
            return "The turning points" * bool(self._sights)
        if battle.mistakes:
            return "Your costliest choices" + ", and the turning points" * bool(
                battle.turning_points
            )
        if battle.quick and self.study.running:
            return "Still looking for costly choices."
        if battle.quick and self.study.stopped:
            return "A quick look found no costly choice. The full check was stopped."
        return f"No choice of yours was {'found to be costly' if battle.choices else 'judged'}."

    def _chart_lines(self) -> list[Content]:
        history, picked, size = self.study.history, self._picked, self._charts.size
        if isinstance(picked, UnlikelyRoll) or self._on_rolls:
            moment = picked.moment if isinstance(picked, UnlikelyRoll) else None
            return charts.dice_lines(self._report, size, range(len(history.standing) + 1), moment)
        if not (battle := self._battle):
            return [styled("The jury is out.", "bold $gold")]
        quip = reckoning(battle).quip(self.app.library.content, history.header.seed)
        return ledger_lines(battle, quip, size, picked, ascii_only=self.app.settings.ascii)

    def _draw_tabs(self) -> None:
        study, width = self.study, self._tabs.size.width
        status = study.status if study.titles else "With no battle, there is no ledger."
        tabs = [f"{n} {name}" for n, name in enumerate(self._pages, 1)]
        if sum(len(tab) + 2 for tab in tabs) > width - len("Checking 100%"):
            tabs = [tab if n == self._page else str(n + 1) for n, tab in enumerate(tabs)]
        line, self._tab_ends = BLANK, []
        for n, tab in enumerate(tabs):
            shown = n == self._page
            line += styled(f"[{tab}]", "bold $gold") if shown else styled(f" {tab} ", "$faint")
            self._tab_ends.append(line.cell_length)
        self._tabs.show(spread(line, styled(status, "italic"), width))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._tabs:
            x = event.screen_x - self._tabs.content_region.x
            self._page = next((n for n, end in enumerate(self._tab_ends) if x < end), self._page)
            self._draw()

    def act(self, action: str) -> None:
        if action == "confirm" and self._picked:
            self._jump(self._picked)
        elif action in ("left", "right"):
            self._page = (self._page + (1 if action == "right" else -1)) % len(self._pages)
        elif action == "analyse":
            self.study.stop_or_go_on()
        elif not self._chooser.navigate(action):
            super().act(action)
        if self.is_active:
            self.pondering.want(self.study.work())
            self._draw()
