"""The viewer's map: a step's frames, on a timer that holds up no key, and then its still."""

from collections.abc import Callable, Iterator

from attrs import define, field
from textual.timer import Timer

from goblinhorde.core.grid import NOWHERE
from goblinhorde.presenter.battle.animation import Frame
from goblinhorde.presenter.battle.focus import figure_at
from goblinhorde.presenter.battle.foe_plans import foretold
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.map_frame import leading_frames, map_frame, prospect_on_show
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.dice_box import ROLLS_KEPT, DiceBox, table_lines
from goblinhorde.ui.widgets.text import Panel


@define
class Reel:
    controller: ReplayController
    battle_view: BattleView
    dice_box: DiceBox
    # The dice are shown here meanwhile.
    row: Panel
    at_end: Callable[[], None]
    _frames: Iterator[Frame] | None = field(default=None, init=False)
    _timer: Timer | None = field(default=None, init=False)

    @property
    def running(self) -> bool:
        return self._frames is not None

    def play(self, settings: Settings) -> None:
        """The step that has just been gone to."""
        self.stop()
        if self.battle_view.display and settings.speed != "instant":
            self._frames = leading_frames(self.controller, ascii_only=settings.ascii)
            self._advance(self._frames)
        else:
            self.at_end()

    def stop(self) -> None:
        self._frames = None
        if self._timer:
            self._timer.stop()

    def cut_short(self) -> None:
        if self.running:
            self.stop()
            self.at_end()

    def show_still(self, settings: Settings, *, follow: bool, looking: bool) -> None:
        controller, view = self.controller, self.controller.view
        frame = map_frame(controller, ascii_only=settings.ascii)
        cell = controller.cursor if follow else NOWHERE
        # Whoever is looking around wants to see what lies under the words.
        self.battle_view.map.show(view.grid, frame.picture, cell, () if looking else frame.labels)
        if self.dice_box.display:
            self.dice_box.keep(controller.rolls(ROLLS_KEPT))
        prospect = prospect_on_show(controller)
        self.battle_view.caption(
            controller.game, view, controller.cursor, targets=prospect.targets,
            foretold=foretold(view, prospect, figure_at(view, controller.cursor)),
        )  # fmt: skip

    def _advance(self, frames: Iterator[Frame]) -> None:
        # A timer that had fired already is not stopped.
        if frames is not self._frames:
            return
        if frame := next(frames, None):
            self._show(frame)
            self._timer = self.row.set_timer(frame.seconds, lambda: self._advance(frames))
        else:
            self._frames = None
            self.at_end()

    def _show(self, frame: Frame) -> None:
        grid = self.controller.view.grid
        self.battle_view.map.show(grid, frame.picture, frame.cell, frame.labels)
        self.dice_box.show(frame.table)
        if frame.table:
            self.row.show(table_lines(frame.table[-1:], self.row.size.width))
