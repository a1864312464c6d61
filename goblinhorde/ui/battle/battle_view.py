"""All that a battle and its replay both show: headline, turn order, map and side panel."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size, clamp

from goblinhorde.core.grid import Cell, Grid
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.narration.marks import unobvious_marks
from goblinhorde.presenter.battle.focus import boss_in_focus, figure_at
from goblinhorde.presenter.battle.turn_order import turn_order
from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.map_view import MapView, fits_doubled
from goblinhorde.ui.battle.roster_lines import roster_lines
from goblinhorde.ui.battle.side_panel import side_panel, turn_rule
from goblinhorde.ui.battle.side_view import SideView
from goblinhorde.ui.battle.turn_bar import CARD_ROWS, turn_bar
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.text import Panel

# In rows: the headline and key bar; the lower panel; and a bare and a full side panel.
_BARS, _LEAST_PANEL, _LEAST_FIELD, _ROOMY_FIELD = 2, 8, 12, 26
# In columns: the side panel on a narrow screen, and at its least and most on a wide one.
_NARROW_SIDE, _WIDE_SIDE, _WIDEST_SIDE = 30, 40, 64
# The least of each that has room for more: a screen, for cards; a side panel, for a portrait.
_WIDE, _CARD_SCREEN, _PORTRAIT_SIDE = 120, Size(120, 40), Size(48, 18)
# The share of the side panel's rows that the roster may take.
_ROSTER_SHARE = 0.62


class BattleView(Vertical):
    def __init__(self, story: LogView | None = None) -> None:
        """The story lies elsewhere, but takes its marks from here."""
        super().__init__()
        self.map = MapView()
        self._story = story
        self._headline = Panel(id="headline")
        self._turns = Panel(id="turns")
        self._side = SideView()
        self._as_cards = False
        # What each part was last filled in from, since most keys change only what is pointed at.
        self._captioned: tuple[Game, int, bool] | None = None
        self._listed: tuple[Figure | None, dict[FigureId, FigureId], Size] | None = None
        self._roster: list[Content] = []
        self._caption_again: Callable[[], None] | None = None

    def compose(self) -> ComposeResult:
        yield self._headline
        yield self._turns
        yield Horizontal(self.map, self._side, id="field")

    def lower_panel_height(self, grid: Grid) -> int:
        """Share out the screen. The story gets the rows for which the map has no use."""
        width, height = self.screen.size
        self._as_cards = width >= _CARD_SCREEN.width and height >= _CARD_SCREEN.height
        turns = self._turns.styles.height = CARD_ROWS if self._as_cards else 1
        room = height - _BARS - turns - _LEAST_PANEL
        side = _WIDE_SIDE if width >= _WIDE else _NARROW_SIDE
        scale = 1 + fits_doubled(grid, Size(width - side, room))
        if width >= _WIDE:
            side = clamp(width - grid.width * 2 * scale, side, _WIDEST_SIDE)
        self._side.styles.width = side
        margin = 2 * (room > _LEAST_FIELD + 2)
        wanted = max(grid.height * scale + margin, clamp(room * 3 // 4, _LEAST_FIELD, _ROOMY_FIELD))
        roomy = side >= _PORTRAIT_SIDE.width and wanted >= _PORTRAIT_SIDE.height
        self._side.make_room_for_a_portrait(roomy)
        return _LEAST_PANEL + max(0, room - wanted)

    def on_resize(self) -> None:
        """A long question takes rows from the side panel, and gives them back."""
        self.call_after_refresh(lambda: self._caption_again and self._caption_again())

    def caption(
        self,
        game: Game,
        view: Game,
        cell: Cell,
        steered: Figure | None = None,
        *,
        targets: Mapping[FigureId, FigureId] | None = None,
        foretold: str = "",
    ) -> None:
        """Fill in everything but the map.

        `targets` is whom each foe will probably attack, and `foretold` what the figure under the
        cursor will probably do.
        """
        self._caption_again = partial(
            self.caption, game, view, cell, steered, targets=targets, foretold=foretold
        )
        width, boss = self._headline.size.width, boss_in_focus(view)
        if not width:
            return
        shown = self._captioned
        if not shown or shown[0] is not game or shown[1:] != (width, self._as_cards):
            self._captioned, self._listed = (game, width, self._as_cards), None
            self._headline.show(captions.headline(game, boss, width))
            self._turns.show(turn_bar(turn_order(view), width, as_cards=self._as_cards))
            if self._story is not None:
                self._story.set_marks(unobvious_marks(view))
        own, side = steered or boss, self._side.size
        if self._listed != (wanted := (own, dict(targets or {}), side)):
            self._listed = wanted
            most = int(side.height * _ROSTER_SHARE) - 1
            lines = roster_lines(view, own, targets or {}, side.width, most)
            self._roster = [turn_rule(view, own, side.width), *lines]
        room = side.width - self._side.portrait_columns, side.height - len(self._roster)
        words = side_panel(view, own, cell, *room, foretold)
        self._side.show(view, figure_at(view, cell) or own, words, self._roster)
