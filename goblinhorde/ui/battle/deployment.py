"""The screen on which the goblins take up their places, before a battle's first round."""

from textual.app import ComposeResult
from textual.containers import Vertical

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.commands import Undo
from goblinhorde.model.log import Record
from goblinhorde.play.goals import goals_of
from goblinhorde.presenter.battle import picture
from goblinhorde.presenter.battle.deployment import BEGIN_BATTLE, DeploymentController
from goblinhorde.presenter.battle.focus import figure_at
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.driver import Driver
from goblinhorde.rules.battle.deployment import open_zone
from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.briefing import BriefingScreen
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.screens.game_screen import GameScreen
from goblinhorde.ui.screens.menu import action_menu
from goblinhorde.ui.screens.sheet import SheetScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, styled

_KEYS = {
    "next": "next goblin", "end-turn": "begin", "undo": "undo", "briefing": "briefing",
    "menu": "menu", "inspect": "inspect", "help": "help",
}  # fmt: skip
_MENU = {
    "end-turn": "Begin the battle", "undo": "Undo", "briefing": "The briefing",
    "inspect": "Inspect", "log": "The story so far", "journal": "The oracle and the journal",
    "compendium": "Compendium", "settings": "Settings", "help": "Help", "quit": "Save and quit",
}  # fmt: skip


class DeploymentScreen(GameScreen):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self.controller, self.battle_view = DeploymentController(driver), BattleView(self.story)
        self._intent = Panel(id="intent")
        self._lower_panel = Vertical(
            self._intent, self.question_view, self.story, id="lower-panel", classes="-wordy"
        )
        self._lower_panel.border_title = styled(" Take up your places ")
        self._scene: picture.Picture = []
        self._warning = ""
        # Only a second click on a cell commits.
        self._clicked = NOWHERE

    def compose(self) -> ComposeResult:
        yield from (self.battle_view, self._lower_panel, KeyBar(self.app.key_map, _KEYS))

    def on_resize(self) -> None:
        if not self.left_scene:
            height = self.battle_view.lower_panel_height(self.driver.view.grid)
            self._lower_panel.styles.height = height
            self.call_after_refresh(self._draw)

    def next_move(self) -> Record | None:
        """What follows deployment is for the battle's own screen to show."""
        return super().next_move() if open_zone(self.driver.view) else None

    def await_player(self) -> None:
        if not open_zone(self.driver.view):
            self.leave_scene()
            return
        self.controller.cursor, self._clicked = self.controller.held.cell, NOWHERE
        self._warning = self.driver.refusal
        self._lower_panel.set_class(bool(self.driver.fault), "-asking")
        self.settings_changed()

    def settings_changed(self) -> None:
        self._scene = self.controller.scene(ascii_only=self.app.settings.ascii)
        self._draw()

    def _draw(self, *, follow: bool = True) -> None:
        if self.busy or not self._scene:
            return
        controller, view = self.controller, self.driver.view
        intent, cursor = controller.intent, controller.cursor
        scene = picture.with_cursor(picture.with_intent(self._scene, view, intent), cursor)
        self.battle_view.map.show(view.grid, scene, cursor if follow else NOWHERE)
        self.battle_view.caption(self.driver.game, view, cursor, controller.held)
        key, note = self.app.key_map.caption("confirm"), styled(self._warning, "bold $bad")
        self._intent.show(captions.enter_line(intent, key, note, self.size.width - 2))

    def command(self, action: str) -> None:
        controller, view, self._warning = self.controller, self.driver.view, ""
        if (self.driver.fault and self.answer(action)) or controller.move_cursor(action):
            pass
        elif action in ("confirm", "end-turn"):
            self._commit(controller.intent if action == "confirm" else BEGIN_BATTLE)
        elif action == "undo":
            self._commit(Intent(title="Undo", commands=(Undo(),)))
        elif action == "briefing":
            goals = goals_of(self.driver.session.history)
            self.app.push_screen(BriefingScreen(self.driver.game, goals))
        elif action == "inspect":
            figure = figure_at(view, controller.cursor) or controller.held
            self.app.push_screen(SheetScreen(view, figure))
        elif action == "menu":
            self.app.push_screen(action_menu("Deployment", self.app.key_map, _MENU, self.act))
        else:
            super().command(action)
        self._draw()

    def _commit(self, intent: Intent) -> None:
        if intent.refusal:
            self.app.bell()
            return
        self.controller.commit(intent)
        if intent.commands:
            self.play_moves()

    def on_map_view_pointed(self, pointed: MapView.Pointed) -> None:
        if self.busy:
            return
        again = pointed.button and pointed.cell == self._clicked
        self._clicked = pointed.cell if pointed.button and not again else NOWHERE
        self.controller.cursor = pointed.cell
        if pointed.for_menu:
            self.send("menu")
        elif again:
            self.send("confirm")
        else:
            self._draw(follow=False)
