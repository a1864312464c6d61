"""Plays moves out on a battle screen: on the map, on the Enter line's rows and in the dice box."""

from collections.abc import Iterator

from attrs import define, field
from textual.content import Content

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.presenter.battle import animation
from goblinhorde.presenter.battle.animation import Frame, Pace
from goblinhorde.presenter.moves.recent_moves import SeenMove
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.dice_box import DiceBox, table_lines
from goblinhorde.ui.screens.game_screen import GameScreen
from goblinhorde.ui.widgets.text import Panel


@define
class Projector:
    screen: GameScreen
    battle_view: BattleView
    rows: Panel
    dice_box: DiceBox
    pace: Pace = field(factory=Pace)

    async def play(self, move: SeenMove, caption: Content, cursor: Cell) -> Cell:
        """The caption stands in the rows while no dice do. Returns where the eye was left."""
        screen, view = self.screen, move.after
        self.rows.show(caption)
        for frame in self._frames(move):
            self.battle_view.map.show(view.grid, frame.picture, frame.cell, frame.labels)
            self.rows.show(table_lines(frame.table, screen.size.width - 2) or caption)
            self.dice_box.show(frame.table)
            cursor = cursor if frame.cell == NOWHERE else frame.cell
            if frame.last:
                # Not before, or these would give the dice away.
                self.battle_view.caption(move.game, view, cursor)
                screen.story.show([beat for beat in screen.told if beat.record <= move.number])
            await screen.pause(frame.seconds)
            if screen.skipping:
                break
        return cursor

    def _frames(self, move: SeenMove) -> Iterator[Frame]:
        """While the player skips ahead, there is only a glimpse of how things stand."""
        seen, ascii_only = () if self.screen.skipping else move.seen, self.screen.app.settings.ascii
        frames = animation.frames(seen, move.before, move.after, ascii_only=ascii_only)
        return self.pace.timed(frames, move.after, move.side)

    async def play_again(self, turn: list[SeenMove], caption: Content, cursor: Cell) -> None:
        story = self.screen.story
        story.show([beat for beat in self.screen.told if beat.record < turn[0].number])
        for move in turn:
            if not self.screen.skipping:
                cursor = await self.play(move, caption, cursor)
