"""The briefing card: what a battle is about, and how it is won and lost."""

from collections.abc import Callable, Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from goblinhorde.model.content import Content as Definitions
from goblinhorde.model.state import Game
from goblinhorde.narration.briefing import briefing
from goblinhorde.narration.goals import GoalResult
from goblinhorde.play.goals import goals_of
from goblinhorde.presenter.driver import Driver
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import stacked, styled


class BriefingScreen(ActionScreen):
    way_on = "back to the battle"

    def __init__(self, game: Game, goals: Sequence[GoalResult]) -> None:
        super().__init__()
        self.definitions: Definitions = game.content
        self._briefing = briefing(game, goals)
        self._card = VerticalScroll(*self._parts(), classes="card", can_focus=False)
        self._card.border_title = styled(f" {self._briefing.title} ")

    def _parts(self) -> Iterator[Static | Horizontal]:
        yield Static(styled(self._briefing.aim, "bold $gold"))
        if self._briefing.text:
            yield Static(styled(self._briefing.text, "italic"), classes="part")
        for heading, lines in self._briefing.sections:
            yield Horizontal(
                Static(Content(heading), classes="label"),
                Static(stacked(map(Content, lines)), classes="lines"),
                classes="part",
            )

    def compose(self) -> ComposeResult:
        yield self._card
        keys = {"confirm": self.way_on, "briefing": "this card, at any time", "down": "scroll"}
        yield KeyBar(self.app.key_map, keys | {"help": "help"})

    def act(self, action: str) -> None:
        page = self._card.size.height - 1
        if lines := {"up": -1, "down": 1, "page-up": -page, "page-down": page}.get(action):
            self._card.scroll_relative(y=lines, animate=False)
        elif action in ("confirm", "menu", "briefing"):
            self.put_away()
        else:
            super().act(action)

    def put_away(self) -> None:
        self.app.pop_screen()


class OpeningBriefingScreen(BriefingScreen):
    """It stands in for the battle's own screen, so that no foe moves while it is being read."""

    way_on = "to the field"

    def __init__(self, driver: Driver, onward: Callable[[], Screen[None]]) -> None:
        super().__init__(driver.game, goals_of(driver.session.history))
        self.driver, self._onward, self._handed_over = driver, onward, False

    def put_away(self) -> None:
        self._handed_over = True
        self.app.switch_screen(self._onward())

    def on_unmount(self) -> None:
        if not self._handed_over:
            self.driver.session.close()
