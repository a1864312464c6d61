"""The judging of a drill, and then what you did, what was better and why."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.work import Work
from goblinhorde.presenter.drills import result_words
from goblinhorde.presenter.drills.attempt import Result
from goblinhorde.presenter.replay import highlights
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
        self, judging: Work[Result], judged: Callable[[Result], None], go_on: Callable[[], None]
    ) -> None:
        super().__init__()
        self._judging, self._judged, self._go_on = judging, judged, go_on
        self.result: Result | None = None
        self._heading, self._map = Panel(styled(_JUDGING), id="title"), MapView()
        self._account = Vertical(id="account")
        self._keys = KeyBar(self.app.key_map, {"menu": "never mind"})

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._map, self._account, self._keys)

    def on_mount(self) -> None:
        Pondering(self, self._reveal).see_through(self._judge())

    def _judge(self) -> Work[None]:
        self.result = yield from self._judging

    def _reveal(self) -> None:
        if not (result := self.result):
            return
        self._judged(result)
        ink = "$goblin" if result.judgement.accepted else "$bad"
        self._heading.show(styled(result_words.heading(result), ink))
        self._account.mount_all(
            Horizontal(Static(styled(label, _INKS[label]), classes="label"), Static(styled(words)))
            for label, words in result_words.account(result)
        )
        self._keys.show({"confirm": "next drill", "menu": "the list"})
        self.settings_changed()

    def settings_changed(self) -> None:
        if self.result:
            view, mistake = self.result.view, self.result.mistake
            frame = highlights.both_ways(view, mistake, NOWHERE, ascii_only=self.app.settings.ascii)
            labels = [result_words.relabelled(label) for label in frame.labels]
            self._map.show(view.grid, frame.picture, result_words.focus(self.result), labels)

    def act(self, action: str) -> None:
        if action == "confirm" and self.result:
            self._go_on()
        else:
            super().act(action)
