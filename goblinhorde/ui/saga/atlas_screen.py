"""The whole map, with a cursor. Whatever is under it explains itself."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size

from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.hexes import Hex
from goblinhorde.model.state import Game
from goblinhorde.presenter.destinations import Destination, ways_to
from goblinhorde.rules.war.lookups import atlas_of
from goblinhorde.ui.adventure.boards.drawing import Block, wrapped
from goblinhorde.ui.saga import atlas_text, boards
from goblinhorde.ui.saga.atlas_drawing import Overlay
from goblinhorde.ui.saga.atlas_view import AtlasView
from goblinhorde.ui.screens.action_screen import ActionScreen
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import Panel, stacked, styled

# In rows: the headline, the rule and the key bar; and the least for words.
_BARS, _WORDS = 3, 6
# In columns: a legend that stands beside the map.
_LEGEND = 20
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class AtlasScreen(ActionScreen):
    CSS_PATH = "../styles/saga.tcss"
    own_keys = ("map",)

    def __init__(
        self,
        game: Game,
        cursor: Hex = NOWHERE,
        open_to: Sequence[Destination] = (),
        go: Callable[[Destination], object] = lambda destination: None,
    ) -> None:
        """`go` is called, once the screen has closed, with a destination that was picked."""
        super().__init__()
        self._game, self._atlas, self._open_to, self._go = game, atlas_of(game), open_to, go
        self.cursor = game.current_saga.at if cursor == NOWHERE else cursor
        # The map follows the keys, but stays still under the mouse.
        self._focus = self.cursor
        self._borders = self._legend_wanted = False
        self._headline, self._legend = Panel(id="headline"), Panel(id="legend")
        self._map, self._words = AtlasView(), Panel(id="words")
        self._keys = KeyBar(self.app.key_map)

    def compose(self) -> ComposeResult:
        yield self._headline
        yield Horizontal(self._map, self._legend, id="spread")
        yield self._words
        yield self._keys

    def on_resize(self) -> None:
        self._draw()

    def settings_changed(self) -> None:
        self._draw()

    @property
    def _destination(self) -> Destination | None:
        place = self._atlas.place_in.get(self.cursor)
        return next((one for one in self._open_to if one.place == place), None)

    def _draw(self) -> None:
        game, (width, height), plain = self._game, self.app.size, self.app.settings.ascii
        size = self._map.fit(game, Size(width, height - _BARS - _WORDS), self._focus)
        place, destination = self._atlas.place_in.get(self.cursor), self._destination
        due = destination.due_day if destination else 0
        ways = ways_to(game, place, due) if place and not game.outcome else []
        route = ways[0].route if ways else ()
        overlay = Overlay(route=route, cursor=self.cursor, borders=self._borders)
        self._map.show(game, overlay, ascii_only=plain)
        self._headline.show(boards.headline(game, width))
        rows, spare = height - _BARS - size.height, width - size.width - 3
        key = atlas_text.key_to_signs(ascii_only=plain) + (
            atlas_text.key_to_lands(game)
            if self._borders
            else atlas_text.key_to_grounds(game, ascii_only=plain)
        )
        self._legend.display = spare >= _LEGEND
        self._legend.show(
            stacked(key if len(key) <= size.height else atlas_text.flowed(key, spare))
        )
        lines = self._account(
            [atlas_text.way_line(game, one, due) for one in ways], width - 2, rows
        )
        heading = atlas_text.heading(game, self.cursor)
        if self._legend_wanted:
            heading, lines = "Legend", atlas_text.flowed(key, width - 2)
        self._words.border_title = styled(f" {heading} ")
        self._words.show(stacked(lines))
        self._offer_keys(destination)

    def _offer_keys(self, destination: Destination | None) -> None:
        legend = "" if self._legend.display else "legend"
        interaction = destination.interaction if destination else legend
        keys = {
            "confirm": "hide the legend" if self._legend_wanted else interaction,
            "next": "next place",
            "inspect": legend if destination else "",
            "unfold": "ground" if self._borders else "borders",
            "help": "help",
            "menu": "back",
        }
        self._keys.show({action: word for action, word in keys.items() if word})

    def _account(self, ways: Block, width: int, rows: int) -> Block:
        """The lore gives way to the facts, if there is no room for both."""
        game, hex = self._game, self.cursor
        facts = [
            *wrapped(atlas_text.hex_summary(game, hex), width, 1),
            *wrapped(atlas_text.news_of(game, hex), width, 2),
            *(line for way in ways for line in wrapped(way, width, 1)),
        ][:rows]
        room = rows - len(facts)
        return facts + (wrapped(atlas_text.lore(game, hex), width, room) if room else [])

    def act(self, action: str) -> None:
        grid, destination = self._atlas.grid, self._destination
        wanted, self._legend_wanted = self._legend_wanted, False
        if action in _STEPS:
            (column, row), (across, down) = grid.point(self.cursor), _STEPS[action]
            if (hex := grid.at(column + across, row + down)) != NOWHERE:
                self.cursor = hex
        elif action in ("next", "previous"):
            self.cursor = self._next_place(1 if action == "next" else -1)
        elif action == "first":
            self.cursor = self._game.current_saga.at
        elif action == "confirm" and destination and not wanted:
            self.app.pop_screen()
            self._go(destination)
            return
        elif action in ("confirm", "inspect"):
            self._legend_wanted = not (wanted or self._legend.display)
        elif action == "unfold":
            self._borders, self._legend_wanted = not self._borders, wanted
        elif action == "compendium" and (place := self._atlas.place_in.get(self.cursor)):
            self.app.look_up("places", place)
        elif not (action == "menu" and wanted):
            super().act("menu" if action == "map" else action)
            return
        self._focus = self.cursor
        self._draw()

    def _next_place(self, step: int) -> Hex:
        """The jobs first, and then the rest from the nearest outwards."""
        saga, sites = self._game.current_saga, self._atlas.sites
        nearest = sorted(sites.values(), key=lambda hex: self._atlas.grid.distance(saga.at, hex))
        order = list(dict.fromkeys([*(sites[job.place] for job in saga.offers), *nearest]))
        return order[(order.index(self.cursor) + step) % len(order) if self.cursor in order else 0]

    def on_atlas_view_pointed(self, pointed: AtlasView.Pointed) -> None:
        self.cursor, self._legend_wanted = pointed.hex, False
        self._draw()
        if pointed.clicked and self._destination:
            self.send("confirm")
