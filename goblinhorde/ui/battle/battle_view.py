"""All that a battle and its replay both show: headline, turn order, map and side panel."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size, clamp

from goblinhorde.core.grid import Cell, Grid
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.focus import boss_in_focus
from goblinhorde.ui.battle import captions
from goblinhorde.ui.battle.map_view import MapView, fits_doubled
from goblinhorde.ui.battle.side_panel import side_panel
from goblinhorde.ui.widgets.text import Panel

# In rows: the headline, turn order and key bar; the lower panel; and a bare and a full side panel.
_BARS, _LEAST_PANEL, _LEAST_FIELD, _ROOMY_FIELD = 3, 8, 12, 26


class BattleView(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.map = MapView()
        self._headline = Panel(id="headline")
        self._turns = Panel(id="turns")
        self._side = Panel(id="side")
        self._captioned: tuple[Game, int] | None = None

    def compose(self) -> ComposeResult:
        yield self._headline
        yield self._turns
        yield Horizontal(self.map, self._side, id="field")

    def lower_panel_height(self, grid: Grid) -> int:
        """The rows to leave below: more for the story, when the map has no use for them."""
        width, height = self.screen.size
        room = height - _BARS - _LEAST_PANEL
        doubled = fits_doubled(grid, Size(width - self._side.outer_size.width, room))
        rows = grid.height * (1 + doubled)
        margin = 2 * (room > _LEAST_FIELD + 2)
        wanted = max(rows + margin, clamp(room * 3 // 4, _LEAST_FIELD, _ROOMY_FIELD))
        return _LEAST_PANEL + max(0, room - wanted)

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
        width, boss = self._headline.size.width, boss_in_focus(view)
        if not width:
            return
        if not self._captioned or self._captioned[0] is not game or self._captioned[1] != width:
            self._captioned = game, width
            self._headline.show(captions.headline(game, boss, width))
            self._turns.show(captions.turn_strip(view, width))
        self._side.show(side_panel(view, steered or boss, cell, *self._side.size, foretold))
