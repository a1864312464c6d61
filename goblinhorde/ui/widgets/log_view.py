"""The story so far. Any beat unfolds into its dice."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import evolve
from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.style import Style
from textual.widget import Widget

from goblinhorde.core.text import count
from goblinhorde.narration.marks import with_marks
from goblinhorde.narration.running_story import Beat, starts_paragraph
from goblinhorde.ui.widgets.text import BLANK, on_tall_screen, spread, stacked, styled

_TONES = {"heading": "bold $gold", "plain": "", "good": "$good", "bad": "$bad", "funny": "$funny"}
_WHEEL = 2
# In columns: written text is hard to read in longer lines than this.
_MEASURE = 110
_INDENT = "   "
_LIT = Style(bold=True, reverse=True)
_SINCE = " since your last move"
_ACES_SHOWN = 3


def _sign(lines: int, when: str = "") -> Content:
    return styled(f"↑ {count(lines, 'more line')}{when}", "italic $gold")


def _aces(beat: Beat) -> Content:
    best = sorted(beat.aces, key=lambda throw: -throw.total)[:_ACES_SHOWN]
    runs = ", ".join("+".join(map(str, throw.faces)) for throw in best)
    return styled(f" ★ aced {runs}", "bold $gold") if runs else BLANK


def set_out(
    beats: Sequence[Beat],
    index: int,
    width: int,
    *,
    airy: bool,
    unfolded: bool = False,
    marks: Mapping[str, tuple[str, str]] | None = None,
) -> tuple[Content, ...]:
    """A beat's lines. A new paragraph follows a gap where there is room, and else is indented."""
    beat = beats[index]
    if marks and (named := [marks[id] for id in beat.figures if id in marks]):
        beat = evolve(beat, text=with_marks(beat.text, named))
    fresh = starts_paragraph(beats[index - 1] if index else None, beat)
    if fresh and (airy or (beat.tone == "heading" and beat.prose)):
        return (BLANK, *_wrapped(beat, unfolded, width))
    # A heading, and a beat with a handle, can be seen to start.
    plain = beat.tone != "heading" and not beat.details
    return _wrapped(beat, unfolded, width, _INDENT * (fresh and plain))


@lru_cache(maxsize=2048)
def _wrapped(beat: Beat, unfolded: bool, width: int, indent: str = "") -> tuple[Content, ...]:
    handle = ("- " if unfolded else "+ ") if beat.details else "  "
    measure = max(1, min(width - 2, _MEASURE) if beat.prose else width - 2)
    text = styled(indent + beat.text, _TONES[beat.tone]) + _aces(beat)
    lines = [
        styled("  " if n else handle, "$faint") + line for n, line in enumerate(text.wrap(measure))
    ]
    for detail in beat.details if unfolded else ():
        wrapped = styled(detail, "$faint").wrap(max(1, width - 6))
        lines += (Content(" " * (6 if n else 4)) + line for n, line in enumerate(wrapped))
    return tuple(lines)


class LogView(Widget):
    """It keeps to the latest beat, unless it is scrolled back. Only what shows is laid out.

    RichLog can only append, and a beat may be rewritten or unfolded.
    """

    def __init__(self) -> None:
        super().__init__()
        self.beats: Sequence[Beat] = ()
        # The beat that keys act on, where there is one.
        self.selected: int | None = None
        # The first beat since the player's last move, in a log that is being added to.
        self.unread: int | None = None
        # By figure, a name and the mark that is to follow it.
        self._marks: Mapping[str, tuple[str, str]] = {}
        # It stays above the story, however that is scrolled.
        self.pinned = BLANK
        self._marked: Sequence[int] | None = None
        self._sought = ""
        self._all_unfolded = False
        self._toggled: set[int] = set()
        # The last beat in sight, and how many of its lines lie below the edge.
        self._last, self._below = -1, 0

    def show(self, beats: Sequence[Beat]) -> None:
        if tuple(beats) != self.beats:
            self.beats = tuple(beats)
            self._last, self._below = len(beats) - 1, 0
            self.refresh()

    def set_marks(self, marks: Mapping[str, tuple[str, str]]) -> None:
        if marks != self._marks:
            self._marks = marks
            self.refresh()

    def pin(self, text: Content) -> None:
        if not text.is_same(self.pinned):
            self.pinned = text
            self.refresh()

    def pick_out(self, marked: Sequence[int], words: str, found: int | None) -> None:
        """Mark some beats in the margin, light up some words, and bring one beat into sight."""
        if (marked, words, found) != (self._marked, self._sought, self.selected):
            self._marked, self._sought, self.selected = marked, words, None
            self._last, self._below = len(self.beats) - 1, 0
            self.refresh()
            if found is not None:
                self.select(found)

    @property
    def _margin(self) -> Sequence[int] | None:
        """The beats that are marked there, if there is a margin."""
        return self._marked if self.selected is None else [self.selected]

    def unfold_all(self, *, always: bool = False) -> None:
        self._all_unfolded = always or not self._all_unfolded
        self._toggled.clear()
        self._below = 0
        self.refresh()

    def toggle(self, index: int) -> None:
        """Scrolls back if unfolding would push the beat off the top."""
        self._toggled ^= {index}
        self._below = 0
        if self._cut_off(index):
            self._last = index
        self.refresh()

    def _cut_off(self, index: int) -> bool:
        return self._layout().count(index) < len(self._lines_of(index))

    def select(self, index: int) -> None:
        if not self.beats:
            return
        index = self.selected = clamp(index, 0, len(self.beats) - 1)
        if index >= self._last:
            self._last, self._below = index, 0
        while self._last > index and self._cut_off(index):
            self._last, self._below = self._last - 1, 0
        self.refresh()

    def scroll_lines(self, lines: int) -> None:
        """Back through the story if negative."""
        for _ in range(abs(lines) if self.beats else 0):
            room = self.size.height - len(self._head())
            if lines > 0 and self._below:
                self._below -= 1
            elif lines > 0 and self._last < len(self.beats) - 1:
                self._last += 1
                self._below = len(self._lines_of(self._last)) - 1
            elif lines < 0 and len(self._tail(room + 1)) > room:
                self._below += 1
                if self._below == len(self._lines_of(self._last)):
                    self._last, self._below = self._last - 1, 0
        self.refresh()

    def lines_from(self, first: int, width: int) -> int:
        """The width is given, for this is asked before the widget has been laid out."""
        return sum(len(self._lines_of(n, width)) for n in range(max(first, 0), len(self.beats)))

    def hold_back(self, lines: int, width: int = 0) -> None:
        """Keep so many of the last lines below the edge."""
        self._last = len(self.beats) - 1
        while lines and self._last > 0 and lines >= len(self._lines_of(self._last, width)):
            lines -= len(self._lines_of(self._last, width))
            self._last -= 1
        self._below = lines
        self.refresh()

    def _lines_of(self, index: int, width: int = 0) -> tuple[Content, ...]:
        unfolded = self._all_unfolded != (index in self._toggled)
        gutter = 2 * (self._margin is not None)
        width, airy = (width or self.size.width) - gutter, on_tall_screen(self)
        return set_out(self.beats, index, width, airy=airy, unfolded=unfolded, marks=self._marks)

    def _tail(self, height: int) -> list[tuple[int, Content]]:
        """The lines that end at the lower edge, each with the index of its beat."""
        lines: list[tuple[int, Content]] = []
        for index in range(self._last, -1, -1):
            lines[:0] = ((index, line) for line in self._lines_of(index))
            if len(lines) >= height + self._below:
                break
        return lines[: len(lines) - self._below][-height:]

    def _head(self) -> list[Content]:
        """The lines above the story: what is pinned there, and a sign of news that is cut off."""
        width, height = self.size
        head = self.pinned.wrap(max(1, width))[: (height > 1) + (height > 3)] if self.pinned else []
        missed = self._missed(height - len(head))
        if not (missed and head):
            return [_sign(missed + 1, _SINCE)] if missed and height > 1 else head
        if head[-1].cell_length + _sign(missed).cell_length >= width and height > 3 + len(head):
            return [*head, _sign(missed + 1, _SINCE)]
        return [*head[:-1], spread(head[-1], _sign(missed), width)]

    def _missed(self, height: int) -> int:
        """How many lines of news lie above the edge."""
        if self.unread is None:
            return 0
        lines = sum(len(self._lines_of(n)) for n in range(self.unread, self._last + 1))
        return max(0, lines - self._below - height)

    def _shown(self) -> list[tuple[int, Content]]:
        """The lines of the head belong to no beat."""
        head = [(-1, line) for line in self._head()]
        return head + self._tail(max(1, self.size.height - len(head)))

    def _layout(self) -> list[int]:
        return [index for index, _ in self._shown()]

    def render(self) -> Content:
        lines = self._shown()
        if self.size.height == 1 and (missed := self._missed(1)):
            lines[0] = lines[0][0], spread("…" + lines[0][1][2:], _sign(missed), self.size.width)
        if self._sought.strip():
            words = re.compile(re.escape(self._sought), re.IGNORECASE)
            lines = [(n, line.highlight_regex(words, style=_LIT)) for n, line in lines]
        if (marked := self._margin) is None:
            return stacked(line for _, line in lines)
        pointer, blank = styled("┃ ", "bold $gold"), Content("  ")
        return stacked((pointer if n in marked else blank) + line for n, line in lines)

    def on_click(self, event: events.Click) -> None:
        offset, shown = event.get_content_offset(self), self._layout()
        if offset is not None and offset.y < len(shown) and shown[offset.y] >= 0:
            self.toggle(shown[offset.y])

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-_WHEEL)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(_WHEEL)
