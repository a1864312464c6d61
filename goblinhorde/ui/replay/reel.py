"""Plays a step's frames in the viewer, on a timer. It never holds up a key."""

from collections.abc import Callable, Iterator

from attrs import define, field
from textual.timer import Timer

from goblinhorde.presenter.battle.animation import Frame
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.map_frame import leading_frames
from goblinhorde.storage.settings import Settings
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.dice_box import DiceBox, table_lines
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
