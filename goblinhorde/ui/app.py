"""The app: it holds the library and the settings, and moves between screens."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve
from textual import events
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen

from goblinhorde.core.gc import gc_paused
from goblinhorde.core.refusal import Refusal
from goblinhorde.model.content import Content
from goblinhorde.model.scenario import Scenario
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.rules.engine.ruleset import Ruleset, rules_behind, ruleset_named, ruleset_names
from goblinhorde.storage import folders
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.packs.library import Library, load_library, with_saga
from goblinhorde.storage.saves.reading import DamagedSave, Log
from goblinhorde.storage.settings import Settings, Value, read_settings
from goblinhorde.ui import themes
from goblinhorde.ui.ascii_only import AsciiOnly
from goblinhorde.ui.routing import screen_for
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.screens.notice import NoticeScreen, TooSmallScreen
from goblinhorde.ui.terminal import TerminalApp
from goblinhorde.ui.title import TitleScreen

if TYPE_CHECKING:
    from goblinhorde.narration.retelling.post_mortem import Fluke
    from goblinhorde.play.history import History
    from goblinhorde.play.session import Session
    from goblinhorde.presenter.driver import Driver

_ASCII_ONLY = AsciiOnly()


class GoblinHordeApp(TerminalApp):
    """Screens and the game loop are imported when first wanted, which keeps the launch quick."""

    TITLE = "Goblin Horde"
    CSS_PATH: ClassVar = [
        f"styles/{name}.tcss" for name in ("app", "battle", "adventure", "replay")
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "compendium", "Compendium", id="compendium")
    ]

    def __init__(
        self,
        library: Library,
        settings: Settings,
        *,
        session: "Session | None" = None,
        replay: Log | None = None,
        seed: str | None = None,
        bosses: Sequence[str] | None = None,
    ) -> None:
        self.library = library
        self.settings = settings
        self.key_map = KeyMap(settings.keys)
        self.seed = seed
        self.bosses = bosses
        # The bosses kept since the launch, who are offered for the next adventure.
        self.veterans: list[str] = []
        self._opening = session or replay
        self._unsaved: dict[str, Value] = {}
        super().__init__()
        for name in themes.PALETTES:
            self.register_theme(themes.theme(name))
        self.theme = settings.theme

    def get_default_screen(self) -> Screen[None]:
        return TitleScreen()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return themes.PALETTES[self.settings.theme]

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[_ASCII_ONLY] * self.settings.ascii]

    def on_mount(self) -> None:
        self._bind_keys()
        if isinstance(self._opening, Log):
            self.replay(self._opening)
        elif self._opening:
            self.play(self._opening)
        faults = [f"{folders.settings_file()}: {fault}" for fault in self.key_map.faults]
        for fault in (*map(str, read_settings()[1]), *faults):
            self.notify(fault, title="Ignored in the settings", severity="warning", timeout=15)
        self._mind_the_size(*self.size)

    def _bind_keys(self) -> None:
        self.set_keymap({"compendium": ",".join(self.key_map.keys("compendium")) or "f2"})

    def on_resize(self, event: events.Resize) -> None:
        if self.screen_stack and self.screen.is_mounted:
            self._mind_the_size(*event.size)

    def _mind_the_size(self, width: int, height: int) -> None:
        fits, warned = TooSmallScreen.fits(width, height), isinstance(self.screen, TooSmallScreen)
        if fits and warned:
            self.pop_screen()
        elif not (fits or warned):
            self.push_screen(TooSmallScreen())

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Messages quote names and paths, so they are never markup."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=False)

    @property
    def scenarios(self) -> list[Scenario]:
        """In the order of the list. The first one teaches the game."""
        return sorted(self.library.content.scenarios.values(), key=lambda s: (s.order, s.name))

    @property
    def rules(self) -> Ruleset:
        """Those of the game on screen, or else those that a new game would have."""
        brought = self._brought()
        return rules_behind(brought[-1]) if brought else ruleset_named(self.settings.ruleset)

    @property
    def content(self) -> Content:
        """The library, as those rules have it."""
        return self.rules.conversion.adapt(self.library.content)

    def _brought(self) -> list[Content]:
        """A game brings its own definitions, which may since have left the library."""
        brought = (getattr(screen, "definitions", None) for screen in self.screen_stack)
        return [content for content in brought if content is not None]

    def change_rules(self) -> None:
        """On to the next ruleset, for every new game from now on."""
        names = ruleset_names()
        self.change({"ruleset": names[(names.index(self.settings.ruleset) + 1) % len(names)]})

    def change(self, changes: Mapping[str, Value]) -> None:
        """Apply settings to every open screen, and save them. What a flag set is not saved."""
        from goblinhorde.ui.screens.game_screen import GameScreen
        from goblinhorde.ui.settings.saving import save

        for name, value in changes.items():
            self.settings = self.settings.changed(name, value)
        self.theme = self.settings.theme
        self.key_map.remap(self.settings.keys)
        self._bind_keys()
        for screen in self.screen_stack:
            if isinstance(screen, GameScreen) and "options.luck_prompts" in changes:
                screen.driver.offer_luck(self.settings.options.luck_prompts)
            if isinstance(screen, ActionScreen):
                screen.settings_changed()
            for widget in screen.query("*"):
                widget.refresh()
        asked_before = bool(self._unsaved)
        self._unsaved.update(changes)
        save(self, self._unsaved, ask=not asked_before)

    def open_settings(self) -> None:
        from goblinhorde.ui.settings.screen import SettingsScreen

        if not any(isinstance(screen, SettingsScreen) for screen in self.screen_stack):
            self.push_screen(SettingsScreen())

    def reload_library(self) -> None:
        self.library = load_library()

    def start_skirmish(self, scenario: Scenario, bosses: Sequence[str] | None = None) -> None:
        from goblinhorde.play.session import Session

        try:
            session = Session.skirmish(
                self.library.content,
                scenario,
                self.bosses if bosses is None else bosses,
                seed=self.seed,
                ruleset=self.settings.ruleset,
                options=self.settings.options,
            )
        except Refusal as refused:
            self.push_screen(NoticeScreen("This skirmish cannot begin", str(refused)))
        else:
            self.save_and_play(session)

    def save_and_play(self, session: "Session") -> None:
        try:
            session.start_saving()
        except BadFile as error:
            choices = {
                "Try again": lambda: self.save_and_play(session),
                "Play without saving": lambda: self.play(session),
            }
            self.push_screen(NoticeScreen("This game cannot be saved", str(error), choices))
        else:
            self.play(session)

    def resume(self, path: Path) -> None:
        from goblinhorde.play.session import Session
        from goblinhorde.ui.screens.progress import read_then

        self.save_in_use = path
        failed = partial(self._report_damage, "This save cannot be resumed")
        read_then(self, path, partial(Session.resume, path), self.play, failed)

    def _report_damage(self, heading: str, error: BadFile) -> None:
        choices = {}
        if isinstance(error, DamagedSave) and error.salvageable:
            choices["Play on from a copy of the good part"] = partial(self._salvage, error)
        self.push_screen(NoticeScreen(heading, str(error), choices))

    def _salvage(self, damage: DamagedSave) -> None:
        from goblinhorde.play.session import Session

        try:
            self.play(Session.salvage(damage))
        except BadFile as error:
            self.push_screen(NoticeScreen("No copy could be made", str(error)))

    @gc_paused()
    def play(self, session: "Session") -> None:
        from goblinhorde.presenter.driver import Driver

        self.go_to_title()
        self.save_in_use = session.save.path if session.save else None
        self.settings = evolve(self.settings, ruleset=session.game.ruleset)
        self.push_screen(screen_for(Driver(session)))
        if session.notice:
            self.notify(session.notice, severity="warning")

    def change_scene(self, leaving: Screen[None], driver: "Driver", news: int) -> None:
        while self.screen is not leaving:
            self.pop_screen()
        self.switch_screen(screen_for(driver, news))
        self._mind_the_size(*self.size)

    def replay(self, source: Log | Path) -> None:
        from goblinhorde.ui.replay.opening import open_replay

        self.save_in_use = source if isinstance(source, Path) else source.path
        open_replay(self, source, partial(self._report_damage, "This save cannot be replayed"))

    def view_replay(
        self, history: "History", path: Path | None, roll: "Fluke | None" = None
    ) -> None:
        """Open the viewer: at the start, or at an unlikely roll."""
        from goblinhorde.ui.replay.opening import view_replay

        view_replay(self, history, path, roll)

    def switch_ironman(self) -> None:
        """For the games that are begun until the program closes."""
        options = self.settings.options
        self.settings = evolve(self.settings, options=evolve(options, ironman=not options.ironman))

    def go_to_title(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def look_up(self, kind: str | None = None, id: str | None = None) -> None:
        """Open the compendium, at an entry if one is named."""
        from goblinhorde.storage.revealed_secrets import unspoilt
        from goblinhorde.ui.tools.compendium import CompendiumScreen

        self.library = with_saga(self.library)
        content = self.content
        for brought in self._brought():
            content |= brought
        content = unspoilt(content)
        if not isinstance(self.screen, CompendiumScreen | TooSmallScreen):
            self.push_screen(CompendiumScreen(content, (kind, id) if kind and id else None))

    def action_compendium(self) -> None:
        self.look_up()
