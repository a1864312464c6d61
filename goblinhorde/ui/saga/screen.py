"""The screen for all of a saga but its battles: an adventure's scenes, journeys, and the camp."""

from typing import ClassVar

from attrs import evolve
from textual.app import ComposeResult

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.commands import Answer
from goblinhorde.model.events import HexReached
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.presenter.destinations import Destination, destinations
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.saga.visits import STAY, ChooseVisit
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.ui.adventure.screen import SceneScreen
from goblinhorde.ui.saga import boards
from goblinhorde.ui.saga.atlas_screen import AtlasScreen
from goblinhorde.ui.saga.ledger import LedgerScreen
from goblinhorde.ui.saga.planner import LEDGER, MAP, Planner, suits
from goblinhorde.ui.saga.secrets import remember_secrets
from goblinhorde.ui.widgets.log_view import set_out

# In seconds, at the brisk speed.
_STRIDE = 0.09
# The most beats of the story that a tall camp has any use for.
_RECALLED = 30
_PLANNING_KEYS = {
    "confirm": "choose", "menu": "menu", "map": "map", "ledger": "the war", "inspect": "inspect",
    "log": "log", "compendium": "compendium", "help": "help",
}  # fmt: skip


class SagaScreen(SceneScreen):
    """News that is too long to tell beside the map is read first, on a page of its own."""

    CSS_PATH = "../styles/saga.tcss"
    own_keys = ("map", "ledger")
    BOARD: ClassVar = boards.SagaBoard
    MENU: ClassVar = {"map": MAP.title, "ledger": LEDGER.title, **SceneScreen.MENU}
    KEYS: ClassVar = {"confirm": "choose", "menu": "menu", "map": "map", **SceneScreen.KEYS}

    def __init__(self, driver: Driver, news: int | None = None) -> None:
        super().__init__(driver, news)
        self.planner = Planner()
        self._briefed = False
        self._secrets: tuple[str, ...] = ()
        # The rest of what picking a place on the map has decided.
        self._answers: list[str] = []

    def compose(self) -> ComposeResult:
        yield self.planner
        yield from super().compose()

    @property
    def planning(self) -> bool:
        return self.has_class("-planning")

    @property
    def _visiting(self) -> bool:
        return self.planning and isinstance(waiting_question(self.driver.view), ChooseVisit)

    def play_moves(self, *, release: bool = False) -> None:
        self._briefed = False
        super().play_moves(release=release)

    async def animate_move(self, record: Record, before: Game) -> None:
        """The party is seen to cross the map."""
        game = self.driver.view
        if not any(isinstance(event, HexReached) for event in record.events):
            if not boards.between_adventures(game):
                await super().animate_move(record, before)
            return
        route = game.current_saga.route
        self.story.show(self.told[: (self._news or 0) - self._first])
        self._offer("", {"Any key skips ahead": lambda: None})
        for hex in route[route.index(before.current_saga.at) : route.index(game.current_saga.at)]:
            self.board.show(
                evolve(game, saga=evolve(game.current_saga, at=hex, day=before.current_saga.day))
            )
            await self.pause(_STRIDE)

    def await_player(self) -> None:
        if self.driver.view.current_saga.secrets != self._secrets:
            self._secrets = self.driver.view.current_saga.secrets
            remember_secrets(self.app, self.driver.view)
        prompt, answers, self._answers = self.driver.prompt, self._answers, []
        if answers and prompt and any(choice.id == answers[0] for choice in prompt.choices):
            self._give(*answers)
        else:
            super().await_player()

    def settings_changed(self) -> None:
        self._redraw()

    def _ask_or_offer(self) -> None:
        driver, width = self.driver, self.app.size.width - 2
        if driver.fault or not (driver.prompt and suits(driver.view)):
            super()._ask_or_offer()
            return
        beats = driver.story.beats
        first = len(beats) if self._briefed else self._news or 0
        airy = self.has_class("-tall")
        earlier, news = (
            [line for n in range(len(part)) for line in set_out(part, n, width, airy=airy)]
            for part in (beats[:first][-_RECALLED:], beats[first:])
        )
        if len(news) > self.planner.news_room(driver.view):
            self._offer("", {"To business": self._end_briefing})
            return
        self.ask()
        self._caught_up = True
        plain = self.app.settings.ascii
        self.planner.recount(earlier, news)
        self.planner.ask(driver.view, driver.prompt, self.question_panel.choice, ascii_only=plain)
        self.add_class("-planning")
        self._keys.show(_PLANNING_KEYS | ({"menu": "stay in camp"} if self._visiting else {}))

    def _end_briefing(self) -> None:
        self._briefed = True
        self._show_question()

    def _show_heading(self, heading: str) -> None:
        self.remove_class("-planning")
        super()._show_heading(heading)

    def command(self, action: str) -> None:
        if self.planning and action == "confirm" and self.planner.choice in (MAP, LEDGER):
            action = self.planner.choice.id
        if self._writing:
            super().command(action)
        elif action == "map" or (self.planning and action == "left"):
            self._open_map()
        elif action == "ledger" or (self.planning and action == "right"):
            self.app.push_screen(LedgerScreen(self.driver.view))
        elif self.planning and action == "confirm":
            self._give(self.planner.choice.id)
        elif action == "menu" and self._visiting:
            self._give(STAY)
        elif not (self.planning and self.planner.chooser.navigate(action)):
            super().command(action)

    def _open_map(self) -> None:
        game, goal = self.driver.view, self.planner.destination if self.planning else None
        cursor = atlas_of(game).sites[goal.place] if goal else NOWHERE
        open_to = destinations(game, self.driver.prompt) if self.planning else []
        # Of several ways or jobs to one place, the one that is pointed at is taken.
        open_to.sort(key=lambda one: one != goal)
        self.app.push_screen(AtlasScreen(game, cursor, open_to, self._go))

    def _go(self, destination: Destination) -> None:
        self._give(*destination.answers)

    def _give(self, answer: str, *then: str) -> None:
        self._answers = list(then)
        self.driver.interject(Answer(answer))
        self.play_moves()
