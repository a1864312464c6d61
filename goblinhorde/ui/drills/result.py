"""The judging of a drill, and then what you did, what was better and why."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.presenter.drills import reveal
from goblinhorde.presenter.drills.attempt import Result
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.battle.pondering import Pondering
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, styled

_JUDGING = "The old goblin plays it out both ways, with pebbles…"
_INKS = {"Now": "bold", "Then": "bold $bad", "Better": "bold $gold", "Why": "bold $faint"}


class DrillResultScreen(ActionScreen):
    """Whoever leaves before the result is in has neither missed the drill nor seen the answer."""

    CSS_PATH = "../styles/drills.tcss"

    def __init__(
        self,
        view: Game,
        judging: Work[Result],
        judged: Callable[[Result], None],
        go_on: Callable[[], None],
    ) -> None:
        super().__init__()
        self._judging, self._judged, self._go_on = judging, judged, go_on
        self._view = view
        self.result: Result | None = None
        self._heading, self._map = Panel(styled(_JUDGING), id="title"), MapView()
        self._lines = {label: Static() for label in _INKS}
        self._rows = {
            label: Horizontal(Static(styled(label, ink), classes="label"), self._lines[label])
            for label, ink in _INKS.items()
        }
        self._keys = KeyBar(self.app.key_map, {"menu": "never mind"})

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._map)
        yield Vertical(*self._rows.values(), id="account")
        yield self._keys

    def on_mount(self) -> None:
        self.settings_changed()
        Pondering(self, self._reveal).see_through(self._judge())

    def _judge(self) -> Work[None]:
        self.result = yield from self._judging

    def _reveal(self) -> None:
        if not (result := self.result):
            return
        self._judged(result)
        ink = "$goblin" if result.judgement.accepted else "$bad"
        self._heading.show(styled(reveal.heading(result), ink))
        for label, words in reveal.account(result).items():
            self._lines[label].update(styled(words))
            self._rows[label].display = bool(words)
        self._keys.show({"confirm": "next drill", "menu": "the list"})
        self.settings_changed()

    def settings_changed(self) -> None:
        frame = reveal.on_the_map(self._view, self.result, ascii_only=self.app.settings.ascii)
        self._map.show(self._view.grid, frame.picture, frame.cell, frame.labels)

    def act(self, action: str) -> None:
        if action == "confirm" and self.result:
            self._go_on()
        else:
            super().act(action)
