"""Plays moves out on a battle screen: on the map, on the Enter line's rows and in the dice box."""

from collections.abc import Callable

from attrs import Factory, define
from textual.content import Content

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.presenter.battle import animation
from goblinhorde.presenter.battle.animation import Pace
from goblinhorde.presenter.moves.recent_moves import SeenMove
from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.battle_view import BattleView
from goblinhorde.ui.battle.dice_box import table_lines
from goblinhorde.ui.battle.news import News
from goblinhorde.ui.screens.game_screen import TEMPOS, GameScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel


@define
class Projector:
    screen: GameScreen
    battle_view: BattleView
    rows: Panel
    news: News
    keys: KeyBar
    _pace: Pace = Factory(Pace)

    async def play_latest(self, cursor: Cell) -> Cell:
        """Returns where the eye was left."""
        driver = self.screen.driver
        self.keys.show({"menu": "take over" if driver.autopilot else "skip"})
        caption = captions.meanwhile(on_autopilot=driver.autopilot is not None)
        return await self._play(driver.recent.latest, caption, cursor)

    def rest(self) -> None:
        """The moves are over, and the player is told what they came to."""
        self._pace = Pace()
        self.news.sum_up(self.screen.driver.recent)

    def play_foes_turn_again(self, cursor: Cell, redraw: Callable[[], None]) -> None:
        """It has been asked for, so it is played even where moves are not."""
        screen = self.screen
        if turn := screen.driver.recent.last_foes_turn():
            tempo = TEMPOS[screen.app.settings.speed] or TEMPOS["brisk"]
            screen.perform(self._play_again(turn, cursor, redraw), tempo)
        else:
            screen.notify("The foes have not been seen to do anything yet.")

    async def _play_again(
        self, turn: list[SeenMove], cursor: Cell, redraw: Callable[[], None]
    ) -> None:
        """Nothing is asked afresh afterwards, so the cursor and a question's pointer stay put."""
        screen = self.screen
        self.keys.show({"menu": "skip"})
        self.news.dice_box.keep(())
        self._tell_up_to(turn[0].number - 1)
        for move in turn:
            if not screen.skipping:
                cursor = await self._play(move, captions.AGAIN, cursor)
        screen.busy = False
        screen.catch_up()
        self.rest()
        redraw()

    def _tell_up_to(self, number: int) -> None:
        self.screen.story.show([beat for beat in self.screen.told if beat.record <= number])

    async def _play(self, move: SeenMove, caption: Content, cursor: Cell) -> Cell:
        """The caption stands in the rows while no dice do."""
        screen, view = self.screen, move.after
        screen.story.pin(BLANK)
        # While the player skips ahead, there is only a glimpse of how things stand.
        seen = () if screen.skipping else move.seen
        frames = animation.frames(seen, move.before, view, ascii_only=screen.app.settings.ascii)
        for frame in self._pace.timed(frames, view, move.side):
            self.battle_view.map.show(view.grid, frame.picture, frame.cell, frame.labels)
            self.rows.show(table_lines(frame.table, screen.size.width - 2) or caption)
            self.news.dice_box.show(frame.table)
            cursor = cursor if frame.cell == NOWHERE else frame.cell
            if frame.last:
                # Not before, or these would give the dice away.
                self.battle_view.caption(move.game, view, cursor)
                self._tell_up_to(move.number)
            await screen.pause(frame.seconds)
            if screen.skipping:
                break
        return cursor
