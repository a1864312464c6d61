"""The goblins' chance along the timeline, with its highlights marked, and a legend beside it."""

from collections.abc import Mapping, Sequence

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from goblinhorde.core.text import percent
from goblinhorde.play.analysis import Mistake
from goblinhorde.presenter.keys import KeyMap
from goblinhorde.presenter.replay import highlights
from goblinhorde.presenter.replay.controller import ReplayController
from goblinhorde.presenter.replay.highlights import Highlight
from goblinhorde.presenter.replay.study import Study
from goblinhorde.ui.replay.scrubber import Scrubber
from goblinhorde.ui.widgets.key_bar import KeyBar
from goblinhorde.ui.widgets.text import BLANK, Panel, inked, stacked, styled

# The top of a column, from the lowest to the highest, and then what lies beneath it.
_BLOCKS, _PLAIN = ("▁▂▃▄▅▆▇█", "█"), ("_.-'", ":")


def chance_rows(
    chances: Sequence[float | None],
    marks: Mapping[int, Highlight],
    height: int,
    *,
    ascii_only: bool,
    picked: Highlight | None = None,
) -> list[Content]:
    """A column for each chance. A mark sits on top of its column, or just inside a full one."""
    tops, beneath = _PLAIN if ascii_only else _BLOCKS
    rows = [[(" ", "")] * len(chances) for _ in range(height)]
    for x, chance in enumerate(chances):
        top = -1
        if chance is not None:
            levels, ink = height * len(tops), "$goblin" if chance >= 0.5 else "$foe"
            top, part = divmod(min(int(chance * levels), levels - 1), len(tops))
            for y in range(top + 1):
                rows[y][x] = (tops[part] if y == top else beneath, ink)
        if x in marks:
            glyph, ink = highlights.sign(marks[x])
            style = f"bold {'reverse ' * (marks[x] == picked)}${ink}"
            rows[top + 1 if top + 1 < height else top - 1][x] = (glyph, style)
    return [inked(row) for row in reversed(rows)]


def spaced(wanted: Sequence[tuple[int, Highlight]], width: int) -> dict[int, Highlight]:
    """Those that want one column stand side by side, in their order, as far as there is room."""
    marks, free = {}, 0
    for place, (x, highlight) in enumerate(wanted):
        x = max(free, min(x, width - len(wanted) + place))
        marks[x], free = highlight, x + 1
    return marks


class ChanceGraph(Widget):
    """It lies over the scrubber, column for column."""

    class Opened(Message):
        def __init__(self, highlight: Highlight) -> None:
            super().__init__()
            self.highlight = highlight

    def __init__(
        self, controller: ReplayController, scrubber: Scrubber, *, ascii_only: bool
    ) -> None:
        super().__init__()
        self._controller, self._scrubber, self._ascii_only = controller, scrubber, ascii_only
        self._shown: object = None
        self.marks: dict[int, Highlight] = {}

    def update(self) -> None:
        if (shown := (self._controller.findings, self._controller.opened)) != self._shown:
            self._shown = shown
            self.refresh()

    def render(self) -> Content:
        findings, (width, height) = self._controller.findings, self.size
        if not findings.chances:
            return styled("The goblins' chance will be drawn here.", "$faint")
        moments = (findings.index.moment_along(x / max(1, width - 1)) for x in range(width))
        chances, column = list(map(findings.chances.get, moments)), self._scrubber.column
        wanted = [(column(findings.moment_of(one)), one) for one in findings.highlights]
        self.marks, picked = spaced(wanted, width), self._controller.opened
        return stacked(
            chance_rows(chances, self.marks, height, ascii_only=self._ascii_only, picked=picked)
        )

    def _column_under(self, event: events.MouseEvent) -> int:
        return event.screen_x - self.content_region.x

    def on_click(self, event: events.Click) -> None:
        column = self._column_under(event)
        if highlight := self.marks.get(column):
            self.post_message(self.Opened(highlight))
        else:
            self.post_message(Scrubber.Sought(self._scrubber.moment_at(column)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        column = self._column_under(event)
        chance = self._controller.findings.chances.get(self._scrubber.moment_at(column))
        words = "" if chance is None else f"About {percent(chance)} to win"
        if highlight := self.marks.get(column):
            words = f"{highlights.headline(highlight)}. {highlights.gist(highlight)}"
        self.post_message(Scrubber.Hovered(words))

    def on_leave(self) -> None:
        self.post_message(Scrubber.Hovered(""))


class Legend(Panel):
    """The chance now; and how far the analysis has got, or else what it found."""

    def __init__(self, controller: ReplayController, study: Study, key_map: KeyMap) -> None:
        super().__init__()
        self._controller, self._study, self._key_map = controller, study, key_map

    def update(self) -> None:
        findings, study = self._controller.findings, self._study
        chance = findings.chances.get(self._controller.moment)
        lines = [BLANK, BLANK]
        if chance is not None:
            lines = [styled(f"{percent(chance)} to win", "bold"), styled("by estimate", "$faint")]
        if study.done:
            costly = sum(isinstance(one, Mistake) for one in findings.highlights)
            turning = len(findings.highlights) - costly
            lines += (
                Content.assemble((highlights.COSTLY, "bold $bad"), f" {costly} costly"),
                Content.assemble((highlights.TURNING, "bold $water"), f" {turning} turning"),
            )
        else:
            key = styled(self._key_map.caption("analyse"), "bold $gold")
            lines += styled(study.status, "italic"), key + (" stop" if study.running else " go on")
        self.show(stacked(lines))

    def on_click(self) -> None:
        self.post_message(KeyBar.Pressed("next-highlight" if self._study.done else "analyse"))
