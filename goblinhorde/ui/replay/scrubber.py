"""The timeline: marks over a track, to click or drag along."""

from collections.abc import Iterator
from typing import get_args

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.message import Message
from textual.widget import Widget

from goblinhorde.presenter.battle.picture import FALLEN_FOE, FALLEN_GOBLIN
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.replay_index import Mark, MarkKind
from goblinhorde.ui.widgets.text import BLANK, inked, stacked

_MARKS: dict[MarkKind, tuple[str, str]] = {
    "branch": ("Y", "bold $water"),
    "goblin": (FALLEN_GOBLIN, "bold $goblin"),
    "joker": ("J", "bold $funny"),
    "foe": (FALLEN_FOE, "$foe"),
}
MATCH, TRAIL, SCENE, HEAD = "▾•┃●"


class Scrubber(Widget):
    """A column stands for so many steps. Only the playhead is worked out afresh for each."""

    class Sought(Message):
        def __init__(self, moment: int) -> None:
            super().__init__()
            self.moment = moment

    class Hovered(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, controller: ReplayController, *, ascii_only: bool) -> None:
        super().__init__()
        self._controller, self._index, self._ascii_only = controller, controller.index, ascii_only
        self._laid_for: object = None
        self._marked: dict[int, list[Mark]] = {}
        self._rounds: dict[int, str] = {}
        self._names = self._marks = BLANK
        self._shown: object = None

    def update(self) -> None:
        if (shown := (self._layout_key, self.column(self._controller.moment))) != self._shown:
            self._shown = shown
            self.refresh()

    @property
    def _layout_key(self) -> object:
        return self.size, self._controller.sought, self._controller.followed

    def column(self, moment: int) -> int:
        return round(self._index.share_of(moment) * (self.size.width - 1))

    def moment_at(self, column: int) -> int:
        """A mark's own moment, where there is one in this column, but for the two ends."""
        stops, last = self._index.stops, max(1, self.size.width - 1)
        if 0 < column < last and column in self._marked:
            return stops[self._index.step_of(self._marked[column][0].moment)]
        return stops[round(clamp(column, 0, last) * (len(stops) - 1) / last)]

    def _lay_out(self) -> None:
        index, controller = self._index, self._controller
        self._marked = {}
        for mark in sorted(index.marks, key=lambda mark: get_args(MarkKind).index(mark.kind)):
            self._marked.setdefault(self.column(mark.moment), []).append(mark)
        cells = {self.column(moment): (TRAIL, "$gold") for moment in controller.trail}
        for x, (mark, *_) in self._marked.items():
            cells[x] = _MARKS[mark.kind]
        cells |= {self.column(index.told_at[n]): (MATCH, "bold $gold") for n in controller.matches}
        self._marks = inked(cells.get(x, (" ", "")) for x in range(self.size.width))
        self._rounds = dict(self._divisions())
        self._names = self._scene_names()

    def _divisions(self) -> Iterator[tuple[int, str]]:
        """The start of each scene, and the number of each round that there is room for."""
        scenes, free = {self.column(one.moment) for one in self._index.scenes}, 0
        yield from ((x, SCENE) for x in scenes)
        for round in self._index.rounds:
            x = self.column(round.moment)
            room = range(x - 1, x + len(round.name) + 1)
            if x >= free and room[-1] <= self.size.width and scenes.isdisjoint(room):
                yield from enumerate(round.name, x)
                free = room[-1] + 2

    def _scene_names(self) -> Content:
        named = {self.column(scene.moment): scene.name for scene in self._index.scenes}
        edges = [*named, self.size.width]
        line = Content(" " * edges[0])
        for (x, name), end in zip(named.items(), edges[1:], strict=True):
            room = end - x
            label = Content(name).truncate(room - 1, ellipsis=True) if room > 4 else BLANK
            line += label + " " * (room - label.cell_length)
        return line.stylize("$faint")

    def render(self) -> Content:
        if self._laid_for != self._layout_key:
            self._laid_for = self._layout_key
            self._lay_out()
        head = self.column(self._controller.moment)
        track = inked(self._track(x, head) for x in range(self.size.width))
        return stacked([self._marks, track, self._names][: self.size.height])

    def _track(self, x: int, head: int) -> tuple[str, str]:
        if x == head:
            return HEAD, "bold $ink"
        if x < head:
            return self._rounds.get(x, "━"), "$gold"
        return self._rounds.get(x, "·" if self._ascii_only else "─"), "$faint"

    def _column_under(self, event: events.MouseEvent) -> int:
        return event.screen_x - self.content_region.x

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self.capture_mouse()
            self.post_message(self.Sought(self.moment_at(self._column_under(event))))

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column = self._column_under(event)
        if self.app.mouse_captured is self:
            self.post_message(self.Sought(self.moment_at(column)))
        elif marks := self._marked.get(column):
            self.post_message(self.Hovered("; ".join(mark.text for mark in marks[:6])))
        else:
            story = self._index.story_at(self.moment_at(column))
            self.post_message(self.Hovered(story[-1].text if story else ""))

    def on_leave(self) -> None:
        self.post_message(self.Hovered(""))
