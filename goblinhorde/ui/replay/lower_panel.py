"""All below the viewer's map: the story or an opened highlight, the buttons, graph and timeline."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from goblinhorde.play.analysis import Mistake
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.study import Study
from goblinhorde.ui.battle.news import News
from goblinhorde.ui.replay.chance_graph import ChanceGraph, Legend
from goblinhorde.ui.replay.highlight_card import card_lines
from goblinhorde.ui.replay.playback_bar import PlaybackBar
from goblinhorde.ui.replay.scrubber import Scrubber
from goblinhorde.ui.widgets.log_view import LogView
from goblinhorde.ui.widgets.text import Panel, on_tall_screen, stacked

# In rows: the least for the story, and the most for a card on a short screen.
_LEAST_STORY, _LONGEST_CARD = 4, 8
# The graph's rows, by the least height of screen that can spare them.
_GRAPH_ROWS = {0: 2, 30: 3, 40: 4, 56: 6}


class LowerPanel(Vertical):
    def __init__(
        self, controller: ReplayController, study: Study, key_map: KeyMap, *, ascii_only: bool
    ) -> None:
        super().__init__(id="playback")
        self._controller, self._study = controller, study
        self.story, self.bar = LogView(), PlaybackBar(controller)
        self.news, self._card = News(self.story), Panel(id="highlight")
        self.scrubber = Scrubber(controller, ascii_only=ascii_only)
        self.graph = ChanceGraph(controller, self.scrubber, ascii_only=ascii_only)
        self._legend = Legend(controller, study, key_map)
        self._timeline = Horizontal(Vertical(self.graph, self.scrubber), self._legend)
        self.graph.display = self._legend.display = study.has_battles
        self._card.display = False
        self._laid_for: object = None

    def compose(self) -> ComposeResult:
        yield from (self._card, self.news, self.bar, self._timeline)

    def lay_out(self, spare: int | None) -> None:
        """`spare` is the rows that the map can do without, or None if there is no map."""
        (width, height), opened = self.screen.size, self._controller.opened
        tall = on_tall_screen(self)
        if (wanted := (spare, width, height, tall, opened)) == self._laid_for:
            return
        self._laid_for = wanted
        card = card_lines(opened, max(1, width - 2))[:_LONGEST_CARD] if opened else []
        graph = max(n for least, n in _GRAPH_ROWS.items() if height >= least)
        timeline = graph * self._study.has_battles + 2 + tall
        # The story of a turning point is the point of it. A choice can do without.
        choice = isinstance(opened, Mistake)
        least = 1 + timeline + max(_LEAST_STORY, len(card) + (0 if choice else 2))
        self.styles.height = "1fr" if spare is None else max(spare, least)
        self._timeline.styles.height, self.graph.styles.height = timeline, graph
        self._card.show(stacked(card))
        self.news.display = told = not choice or (spare or 0) >= least + _LEAST_STORY
        self._card.display, self._card.styles.height = bool(card), len(card) if told else "1fr"
        self.news.set_class(spare is None, "-no-dice")

    def show_analysis(self) -> None:
        self.graph.update()
        self._legend.update()
