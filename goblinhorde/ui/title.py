"""The title screen. Enter goes straight into a game."""

from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from goblinhorde.core.text import count
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import MenuItem, Row
from goblinhorde.ui.widgets.columns import Columns
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import stacked, styled

if TYPE_CHECKING:
    from goblinhorde.play.save_list import Listing


_SWITCH = {False: "off", True: "on: new games are scored, and final"}
_FACE = r"""
▄▄    ▄▄████▄▄    ▄▄
▀███▄██████████▄███▀
  ▀███▄ ▀██▀ ▄███▀
    ▀██████████▀
     █▄ ▀  ▀ ▄█
      ▀██████▀
"""
_NAME = r"""
▄████▄ ▄████▄ █████▄ ██     ██ ██▄ ██
██ ▄▄▄ ██  ██ ██▄▄█▀ ██     ██ ██▀███
▀████▀ ▀████▀ ██▄▄█▀ ██████ ██ ██  ██
  ▄▄  ▄▄  ▄▄▄▄  ▄▄▄▄▄  ▄▄▄▄▄  ▄▄▄▄▄
  ██▄▄██ ██  ██ ██▄▄█▀ ██  ██ ██▄▄
  ██  ██ ▀█▄▄█▀ ██  ██ ██▄▄█▀ ██▄▄▄
"""
_ASCII_FACE = r"""
 __    .----.    __
 \ '-./      \.-' /
  '-.  \o  o/  .-'
     \   ..   /
      \ vVVv /
       '----'
"""
_ASCII_NAME = r"""
  __   __   __         .
 / _` /  \ |__) |    | |\ |
 \__> \__/ |__) |___ | | \|
        __   __   __   ___
  |__| /  \ |__) |  \ |__
  |  | \__/ |  \ |__/ |___
"""


def logo(*, ascii_only: bool) -> Content:
    face, name = (_ASCII_FACE, _ASCII_NAME) if ascii_only else (_FACE, _NAME)
    rows = zip(face.strip("\n").split("\n"), name.strip("\n").split("\n"), strict=True)
    return stacked(
        Content.assemble((left.ljust(24), "$goblin"), (right, "$goblin" if y < 3 else "$gold"))
        for y, (left, right) in enumerate(rows)
    )


def _saves() -> "list[Listing]":
    from goblinhorde.play.save_list import list_saves

    return list_saves()


def _last_unfinished(saves: "list[Listing]") -> "Listing | None":
    return next((one for one in saves if not (one.outcome or one.fault or one.example)), None)


class TitleScreen(ActionScreen):
    class Loaded(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._chooser = Columns()
        self._unfinished = self._daily = ""
        # Whether the player has no saves. It is None until they have been looked at.
        self._newcomer: bool | None = None
        self._items: list[MenuItem] = []

    def compose(self) -> ComposeResult:
        yield Center(Static(logo(ascii_only=self.app.settings.ascii), id="logo"))
        yield Static(
            Content("The humans are the monsters. The goblins are expendable."), id="motto"
        )
        yield Center(self._chooser)
        offers = {"confirm": "choose", "adventure": "adventure", "compendium": "compendium"}
        yield KeyBar(self.app.key_map, offers | {"help": "help", "quit": "quit"})

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._chooser.index = 0
            self._relist()
            # Content and saves take a while to load, and the screen should not wait for them.
            self.call_after_refresh(
                self._offer_to_continue if self.app.loaded else self._load_behind
            )

    def settings_changed(self) -> None:
        self.query_one("#logo", Static).update(logo(ascii_only=self.app.settings.ascii))

    @work(thread=True)
    def _load_behind(self) -> None:
        self.app.finish_loading()
        self.post_message(self.Loaded())

    def on_title_screen_loaded(self) -> None:
        if self.is_active:
            self._offer_to_continue()

    def _offer_to_continue(self) -> None:
        from goblinhorde.play.daily import standing

        save = _last_unfinished(saves := _saves())
        self._unfinished = save.title if save else ""
        self._daily = standing(saves, self.app.settings.ruleset)
        self._newcomer = all(one.example for one in saves)
        self._relist()

    def _relist(self) -> None:
        """Rows come and go as things load. A pointer that has been moved keeps to its own."""
        games, index = self._games(), self._chooser.index
        pointed = self._items[index][0].title if index else None
        self._items = games + self._tools()
        rows = [row for row, _ in self._items]
        index = next((place for place, row in enumerate(rows) if row.title == pointed), index)
        self._chooser.split = len(games)
        self._chooser.show(rows, index)

    def _play(self) -> None:
        if save := _last_unfinished(_saves()):
            self.app.resume(save.path)
        else:
            self.app.start_skirmish(self.app.scenarios[0])

    def _games(self) -> list[MenuItem]:
        """The left column: what can be played, and by which rules."""
        app, unfinished = self.app, self._unfinished
        first = Row("Play", app.scenarios[0].name if self.app.loaded else "")
        first = Row("Continue", unfinished) if unfinished else first
        rules = f"{ruleset_named(app.settings.ruleset).title}; Enter changes"
        return [
            *self._with_lessons((first, self._play)),
            (Row("Saga", "a whole war, on the map"), self._saga),
            (Row("Adventure", "a whole new raid"), self._adventure),
            (Row("Skirmishes", "pick a fight"), self._skirmishes),
            (Row("Daily fight", self._daily), self._daily_fight),
            (Row("Random skirmish", "one that nobody has seen"), self._random_skirmish),
            (Row("Custom skirmish", "any bosses, any foes"), self._custom_skirmish),
            (Row("Drills", "your worst ideas, again"), self._drills),
            (Row("Rules", rules), self._change_rules),
            (Row("Ironman", _SWITCH[app.settings.options.ironman]), self._switch_ironman),
        ]

    def _with_lessons(self, play: MenuItem) -> list[MenuItem]:
        """A newcomer starts on the first of them, one row from a real fight."""
        if self._newcomer is None or not (course := self.app.library.content.course):
            return [play]
        if self._newcomer:
            row = Row("Learn to play", f"lesson 1 of {len(course)}: {course[0].name}")
            return [(row, lambda: self.app.start_lesson(course[0])), play]
        return [play, (Row("Lessons", "one idea at a time"), self._lessons)]

    def _tools(self) -> list[MenuItem]:
        """The right column, which has room for titles but not for notes."""
        return [
            (Row("Bosses"), self._bosses),
            (Row("Saves and replays"), self._saves),
            (Row("Compendium"), self.app.look_up),
            (Row("Import a monster"), self._import),
            (Row("Dice tray"), lambda: self.act("dice")),
            (Row("Settings"), self.app.open_settings),
            (Row("Help"), lambda: self.act("help")),
            (Row("Quit"), self.app.exit),
            *self._skipped(),
        ]

    def _skipped(self) -> list[MenuItem]:
        if not (self.app.loaded and (faults := self.app.library.skipped)):
            return []
        files = count(len({fault.file for fault in faults}), "file")
        row = Row("", aside=styled(f"! Skipped {files}", "bold $bad"))
        text = "\n".join(map(str, faults))
        return [(row, lambda: self.app.push_screen(NoticeScreen(f"Skipped {files}", text)))]

    def act(self, action: str) -> None:
        if self._chooser.navigate(action) or not action:
            return
        self.app.finish_loading()
        if self._newcomer is None:
            self._offer_to_continue()
        if action == "confirm" and self._items:
            _, enter = self._items[self._chooser.index]
            enter()
        elif action == "adventure":
            self._adventure()
        elif action == "quit":
            self.app.exit()
        else:
            super().act(action)

    def _saga(self) -> None:
        from goblinhorde.ui.saga.start import StartScreen

        self.app.push_screen(StartScreen())

    def _adventure(self) -> None:
        from goblinhorde.ui.adventure.preview import PreviewScreen

        self.app.push_screen(PreviewScreen())

    def _change_rules(self) -> None:
        self.app.change_rules()
        self._offer_to_continue()

    def _switch_ironman(self) -> None:
        self.app.switch_ironman()
        self._relist()

    def _lessons(self) -> None:
        from goblinhorde.ui.skirmish.lessons import LessonsScreen

        self.app.push_screen(LessonsScreen())

    def _skirmishes(self) -> None:
        from goblinhorde.ui.skirmish.picker import PickerScreen

        self.app.push_screen(PickerScreen())

    def _daily_fight(self) -> None:
        from goblinhorde.ui.skirmish.generated import start_daily

        start_daily(self.app)

    def _random_skirmish(self) -> None:
        from goblinhorde.ui.skirmish.generated import start_random

        start_random(self.app)

    def _custom_skirmish(self) -> None:
        from goblinhorde.ui.skirmish.custom import CustomSkirmishScreen

        self.app.push_screen(CustomSkirmishScreen())

    def _drills(self) -> None:
        from goblinhorde.ui.drills.listing import DrillsScreen

        self.app.push_screen(DrillsScreen())

    def _bosses(self) -> None:
        from goblinhorde.ui.builder.boss_list import BossListScreen

        self.app.push_screen(BossListScreen())

    def _import(self) -> None:
        from goblinhorde.ui.tools.paste import PasteScreen

        self.app.push_screen(PasteScreen())

    def _saves(self) -> None:
        from goblinhorde.ui.replay.saves import SavesScreen

        self.app.push_screen(SavesScreen())
