"""The list of settings, beside a sample that shows how the game will look."""

import contextlib

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable
from goblinhorde.model.state import Game
from goblinhorde.play.setup.game_setup import GameSetup
from goblinhorde.presenter.battle import picture
from goblinhorde.presenter.setting_choices import SETTINGS, Setting
from goblinhorde.rules.engine.view import view
from goblinhorde.storage import folders
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.settings.rebinding import KeysScreen
from goblinhorde.ui.settings.standing_answers import StandingAnswersScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, stacked, styled

_ANSWERS_ROW, _KEYS_ROW, _RESET_ROW = range(len(SETTINGS), len(SETTINGS) + 3)
_STEPS = {"confirm": 1, "right": 1, "left": -1}
_STORY = (
    ("Round 2   K♠ before 9♥", "bold $gold"),
    ("Snik stabs a knight: {term:a raise}.", "$good"),
    ("Pib stands in front of an axe.", "$bad"),
    ("The axe lands in the river.", "$funny"),
)


class SettingsScreen(ActionScreen):
    CSS_PATH = "../styles/settings.tcss"

    def __init__(self) -> None:
        super().__init__()
        self._chooser, self._map, self._about = Chooser(), MapView(), Panel(id="about")
        self._sample = self._first_fight()

    def _first_fight(self) -> Game | None:
        content, scenario = self.app.library.content, self.app.scenarios[0]
        # A pack may have left it unplayable, and it is only an illustration.
        with contextlib.suppress(Refusal):
            return view(GameSetup(content, seed="").skirmish(scenario).game, "goblins")
        return None

    def compose(self) -> ComposeResult:
        yield Static(Content("Settings"), classes="heading")
        fill = self.app.rules.terms.fill
        story = Panel(stacked(styled(fill(line), ink) for line, ink in _STORY), id="story")
        yield Horizontal(Vertical(self._chooser, id="lists"), Vertical(self._map, story))
        yield self._about
        offers = {"confirm": "change", "left": "change back", "menu": "back"}
        yield KeyBar(self.app.key_map, offers)

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        settings = self.app.settings
        changed = f"{len(settings.keys)} changed" if settings.keys else ""
        given = f"{len(settings.answers)} given" if settings.answers else ""
        others = [
            Row("Standing answers…", aside=styled(given, "$gold")),
            Row("Keys…", aside=styled(changed, "$gold")),
            Row("Put everything back…"),
        ]
        self._chooser.show([*map(self._row, SETTINGS), *others], self._chooser.index)
        self.on_chooser_moved()
        if seen := self._sample:
            scene = picture.scene(seen, ascii_only=settings.ascii)
            self._map.show(seen.grid, scene, next(iter(seen.occupants), 0))

    def _row(self, setting: Setting) -> Row:
        word, _ = setting.choices[self.app.settings.value(setting.name)]
        return Row(self.app.rules.terms.fill(setting.title), aside=styled(word, "$gold"))

    def on_chooser_moved(self) -> None:
        index, app = self._chooser.index, self.app
        footnote = f"Saved in {printable(str(folders.settings_file()))}"
        if index == _ANSWERS_ROW:
            about = "Have a kind of question answered for you in every fight, or always asked."
        elif index == _KEYS_ROW:
            about = "Give any action the keys that you like."
        elif index == _RESET_ROW:
            about = "Every setting and every key goes back to its default."
        else:
            setting = SETTINGS[index]
            about = app.rules.terms.fill(setting.choices[app.settings.value(setting.name)][1])
            if setting.for_new_games:
                footnote = "For new games: one that has begun keeps its own rules."
        self._about.show(stacked([Content(about), styled(footnote, "$faint")]))

    def act(self, action: str) -> None:
        index = self._chooser.index
        if action in _STEPS and index < len(SETTINGS):
            setting = SETTINGS[index]
            self.app.change({setting.name: setting.stepped(self.app.settings, _STEPS[action])})
        elif action == "confirm" and index == _ANSWERS_ROW:
            self.app.push_screen(StandingAnswersScreen())
        elif action == "confirm" and index == _KEYS_ROW:
            self.app.push_screen(KeysScreen())
        elif action == "confirm":
            text = "Your comments in the file will stay."
            reset = {"Put everything back": self._reset}
            self.app.push_screen(NoticeScreen("Back to the defaults?", text, reset))
        elif action == "settings":
            super().act("menu")
        elif not self._chooser.navigate(action):
            super().act(action)

    def _reset(self) -> None:
        keys = (f"keys.{action}" for action in self.app.settings.keys)
        answers = (f"answers.{topic}" for topic in self.app.settings.answers)
        self.app.change(dict.fromkeys([*(setting.name for setting in SETTINGS), *keys, *answers]))
