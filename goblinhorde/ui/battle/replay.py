"""A replay, on the battle screen's widgets. It shows everything, hidden foes and all."""

from bisect import bisect_left, bisect_right

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import clamp

from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.commands import FigureCommand
from goblinhorde.model.content import Content as Definitions
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Battle
from goblinhorde.play.history import History
from goblinhorde.play.timeline import Timeline
from goblinhorde.ui.adventure.boards import SceneBoard
from goblinhorde.ui.adventure.boards.party import leaders
from goblinhorde.ui.battle import motion, picture, pointer
from goblinhorde.ui.battle.map_view import MapView
from goblinhorde.ui.battle.side_panel import figure_at
from goblinhorde.ui.battle.stage import Stage, boss_in_focus
from goblinhorde.ui.retelling import Retelling
from goblinhorde.ui.screens.keyed import KeyedScreen
from goblinhorde.ui.screens.log import LogScreen
from goblinhorde.ui.screens.sheet import SheetScreen
from goblinhorde.ui.stretches import all_stretches
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.text import Panel, styled

_SECONDS_A_MOVE = {"slow": 0.8, "brisk": 0.35, "instant": 0.1}
_KEYS = {
    "confirm": "play/pause", "left": "back", "right": "on", "up": "last round",
    "down": "next round", "next": "point", "inspect": "inspect", "unfold": "dice", "log": "log",
    "menu": "leave",
}  # fmt: skip


class ReplayScreen(KeyedScreen):
    """A moment is a number of stretches. The first is the one at which there was a scene."""

    def __init__(self, history: History) -> None:
        super().__init__()
        opening = history.header.first_state()
        records = [stretch.record for stretch in all_stretches(opening, history.standing)]
        self._timeline = Timeline(history.header, records)
        self._start = self._moments_of(ev.BattleBegan, ev.SceneBegan)[0]
        openings = self._moments_of(ev.BattleBegan, ev.SceneBegan, ev.RoundBegan)
        self._rounds = sorted({*openings, len(records)})
        self.moment, self.game = self._start, self._timeline.at(self._start)
        self.playing = False
        self.stage, self.board, self.story = Stage(), SceneBoard(), LogView()
        self._retelling = Retelling(history.header, records)
        self._position = Panel(id="position")
        self._desk = Vertical(self._position, self.story, id="desk")
        self._cursor = NOWHERE
        # The id of the map that the screen is laid out for, which is empty for a board.
        self._laid_for: str | None = None

    def _moments_of(self, *kinds: type[ev.Event]) -> list[int]:
        records = enumerate(self._timeline.records, 1)
        return [n for n, record in records if any(isinstance(e, kinds) for e in record.events)]

    @property
    def definitions(self) -> Definitions:
        return self.game.content

    def compose(self) -> ComposeResult:
        yield self.stage
        yield self.board
        yield self._desk
        yield KeyBar(self.horde.key_map, _KEYS)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_MOVE[self.horde.settings.speed], self.tick)

    def on_resize(self) -> None:
        self._laid_for = None
        self._draw()

    def _lay_out(self) -> None:
        scene = self.game.scene
        scenario = scene.scenario if isinstance(scene, Battle) else ""
        if scenario == self._laid_for:
            return
        self._laid_for = scenario
        self.stage.display, self.board.display = bool(scenario), not scenario
        self._desk.styles.height = self.stage.desk_height(self.game.grid) if scenario else "1fr"
        if scenario and not self.game.grid.holds(self._cursor):
            self._cursor = next(iter(self.game.occupants), 0)
        self.call_after_refresh(self._draw)

    def tick(self) -> None:
        if self.playing and self.is_active:
            self._seek(self.moment + 1)
            self.playing = self.moment < len(self._timeline)
            self._draw()

    def _seek(self, moment: int) -> None:
        records, moment = self._timeline.records, clamp(moment, self._start, len(self._timeline))
        self.moment, self.game = moment, self._timeline.at(moment)
        if isinstance(command := records[moment - 1].command, FigureCommand):
            cell = self.game.figures[command.actor].cell
            self._cursor = self._cursor if cell == NOWHERE else cell

    def _draw_map(self, *, follow: bool) -> None:
        game, record = self.game, self._timeline.records[self.moment - 1]
        scene = motion.outcome(record, game, ascii_only=self.horde.settings.ascii).picture
        scene = picture.with_cursor(scene, self._cursor)
        self.stage.map.show(game.grid, scene, self._cursor if follow else NOWHERE)
        self.stage.caption(game, game, self._cursor)

    def _draw(self, *, follow: bool = True) -> None:
        self._lay_out()
        if isinstance(self.game.scene, Battle):
            self._draw_map(follow=follow)
        else:
            self.board.show(self.game)
        self.story.show(self._retelling.at(self.moment))
        done, whole = self.moment - self._start, len(self._timeline) - self._start
        state = "Playing" if self.playing else "The end" if done == whole else "Paused"
        words = f" {state:7}  move {done:>{len(str(whole))}} of {whole} "
        length = max(0, self._position.size.width - len(words))
        filled = length * done // max(whole, 1)
        bar = Content.assemble(("━" * filled, "$gold"), ("·" * (length - filled), "$rule"))
        self._position.show(styled(words, "bold") + bar)

    def act(self, action: str) -> None:
        rounds, game = self._rounds, self.game
        earlier = rounds[max(0, bisect_left(rounds, self.moment) - 1)]
        later = rounds[min(len(rounds) - 1, bisect_right(rounds, self.moment))]
        seeks = {
            "left": self.moment - 1, "right": self.moment + 1, "first": 0, "last": rounds[-1],
            "up": earlier, "page-up": earlier, "down": later, "page-down": later,
        }  # fmt: skip
        if action in seeks:
            self.playing = False
            self._seek(seeks[action])
        elif action == "confirm":
            self.playing = not self.playing
            if self.moment == len(self._timeline):
                self._seek(0)
        elif action in ("next", "previous") and isinstance(game.scene, Battle):
            self.playing = False
            cells = list(game.occupants)
            self._cursor = pointer.cycled(cells, self._cursor, back=action == "previous")
        elif action == "unfold":
            self.story.unfold_all()
        elif action == "log":
            self.app.push_screen(LogScreen(self.story.beats))
        elif action != "inspect":
            super().act(action)
        elif figure := self._subject():
            self.app.push_screen(SheetScreen(game, figure))
        self._draw()

    def _subject(self) -> Figure | None:
        if isinstance(self.game.scene, Battle):
            return figure_at(self.game, self._cursor) or boss_in_focus(self.game)
        return next(iter(leaders(self.game)), None)

    def on_map_view_pointed(self, pointed: MapView.Pointed) -> None:
        self._cursor = pointed.cell
        self._draw(follow=False)
