"""The title screen. Enter goes straight into a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from goblinhorde.core.text import count
from goblinhorde.rules.ruleset import ruleset_title
from goblinhorde.ui.screens.keyed import KeyedScreen
from goblinhorde.ui.screens.notice import NoticeScreen
from goblinhorde.ui.widgets.chooser import Chooser, Row
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import stacked, styled

if TYPE_CHECKING:
    from goblinhorde.play.catalogue import Listing

IRONMAN = "No taking over, no copies and no Hard to Squash, but a score for the hall of fame."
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


def _last_unfinished() -> "Listing | None":
    from goblinhorde.play.catalogue import catalogue

    return next((one for one in catalogue() if not (one.outcome or one.fault or one.example)), None)


class TitleScreen(KeyedScreen):
    def __init__(self) -> None:
        super().__init__()
        self._chooser = Chooser()
        self._unfinished = ""
        self._doors: list[Callable[[], object]] = []

    def compose(self) -> ComposeResult:
        yield Center(Static(logo(ascii_only=self.horde.settings.ascii), id="logo"))
        yield Static(
            Content("The humans are the monsters. The goblins are expendable."), id="motto"
        )
        yield Center(self._chooser)
        offers = {"confirm": "choose", "adventure": "adventure", "compendium": "compendium"}
        yield KeyBar(self.horde.key_map, offers | {"help": "help", "quit": "quit"})

    def on_screen_resume(self) -> None:
        if self.is_active:
            rows, doors = zip(*self._menu(), strict=True)
            self._doors = list(doors)
            self._chooser.show(rows)
            # Looking through the saves can take a while, and the screen should not wait for it.
            self.call_after_refresh(self._offer_to_continue)

    def _offer_to_continue(self) -> None:
        save = _last_unfinished()
        self._unfinished = save.title if save else ""
        self._relist()

    def _relist(self) -> None:
        self._chooser.show([row for row, _ in self._menu()], self._chooser.index)

    def _play(self) -> None:
        if save := _last_unfinished():
            self.horde.resume(save.path)
        else:
            self.horde.start_skirmish(self.horde.scenarios[0])

    def _menu(self) -> list[tuple[Row, Callable[[], object]]]:
        app, unfinished = self.horde, self._unfinished
        first = Row("Continue", unfinished) if unfinished else Row("Play", app.scenarios[0].name)
        menu: list[tuple[Row, Callable[[], object]]] = [
            (first, self._play),
            (Row("Adventure", "a whole new raid"), self._adventure),
            (Row("Skirmishes", "pick a fight"), self._skirmishes),
            (Row("Custom skirmish", "any bosses, any foes"), self._custom_skirmish),
            (Row("Ironman", _SWITCH[app.settings.options.ironman]), self._switch_ironman),
            (Row("Bosses", "build your own"), self._bosses),
            (
                Row("Rules", f"{ruleset_title(app.settings.ruleset)}; Enter changes"),
                self._change_rules,
            ),
            (Row("Saves and replays"), self._saves),
            (Row("Compendium"), app.look_up),
            (Row("Help"), lambda: self.act("help")),
            (Row("Quit"), app.exit),
        ]
        if faults := app.library.skipped:
            files = count(len({fault.file for fault in faults}), "file")
            notice = Row("", aside=styled(f"! Skipped {files} of packs or bosses: see why", "$bad"))
            text = "\n".join(map(str, faults))
            menu.append((notice, lambda: app.push_screen(NoticeScreen("Skipped", text))))
        return menu

    def act(self, action: str) -> None:
        if action == "confirm" and self._doors:
            self._doors[self._chooser.index]()
        elif action == "adventure":
            self._adventure()
        elif action == "quit":
            self.app.exit()
        elif not self._chooser.steer(action):
            super().act(action)

    def _adventure(self) -> None:
        from goblinhorde.ui.adventure.preview import PreviewScreen

        self.app.push_screen(PreviewScreen())

    def _change_rules(self) -> None:
        self.horde.change_rules()
        self._relist()

    def _switch_ironman(self) -> None:
        self.horde.switch_ironman()
        self._relist()

    def _skirmishes(self) -> None:
        from goblinhorde.ui.screens.picker import PickerScreen

        self.app.push_screen(PickerScreen())

    def _custom_skirmish(self) -> None:
        from goblinhorde.ui.custom_skirmish import CustomSkirmishScreen

        self.app.push_screen(CustomSkirmishScreen())

    def _bosses(self) -> None:
        from goblinhorde.ui.builder import BossListScreen

        self.app.push_screen(BossListScreen())

    def _saves(self) -> None:
        from goblinhorde.ui.replay.saves import SavesScreen

        self.app.push_screen(SavesScreen())
