"""The story of a game, told from its log in beats: one for each action, with its dice."""

import warnings
from collections.abc import Iterable
from contextlib import suppress

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import FigureEvent
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.narration.tellers import carries_on, passed_over, tell
from goblinhorde.narration.tellers.page import Draft, Page
from goblinhorde.narration.tellers.passages import Beat, Tone, starts_paragraph
from goblinhorde.rules.reducers import apply_event, fold

__all__ = ["Beat", "RunningStory", "Tone", "starts_paragraph"]


_MISTOLD = (AttributeError, LookupError, Refusal, StopIteration, TypeError, ValueError)


class NarrationFailed(Warning):
    """A teller has failed, on an edited save or by a fault of its own. The tests fail on this."""


warnings.filterwarnings("ignore", category=NarrationFailed, append=True)


class RunningStory:
    """Unless it is omniscient, it tells only what the goblins can see."""

    def __init__(self, omniscient: bool = False) -> None:
        self.omniscient = omniscient
        self._draft = Draft()
        self._chapter_start = 0
        # The story and the state before each of the last records that an undo might cancel.
        self._undoable: list[tuple[Draft, Game]] = []

    @classmethod
    def of(
        cls,
        header: Header,
        records: Iterable[Record],
        omniscient: bool = False,
        start: Game | None = None,
    ) -> "RunningStory":
        chronicle, game = cls(omniscient), start or header.first_state()
        for record in records:
            if undone := _undone(record):
                game = chronicle._take_back(undone)
            else:
                before, game = game, fold(game, record.events)
                chronicle.add(record, before, game)
        return chronicle

    @property
    def beats(self) -> list[Beat]:
        return self._draft.beats

    def add(self, record: Record, before: Game, after: Game, unasked: bool = False) -> None:
        """Beats of the turn in progress may be rewritten, as a gang's rolls gather into one.

        `unasked` marks an offer that was turned down in the player's name, which no event shows.
        """
        if undone := _undone(record):
            self._take_back(undone)
            return
        if record.by in ("player", "gang"):
            self._undoable.append((self._draft.copy(), before))
        else:
            self._undoable.clear()
        if record.opens_a_chapter:
            # Nothing earlier is added to, or taken back, and the foes' ids are used afresh.
            self._draft = Draft(self._draft.passages, self.beats, settled=len(self.beats))
            self._chapter_start = len(self.beats)
            self._undoable.clear()
        page = Page(self._draft, record, before, after, self.omniscient)
        draft = self._draft
        first = draft.settled if draft.current is None else min(draft.settled, draft.current)
        try:
            if unasked:
                passed_over(page)
            self._tell(page)
            draft.put_into_words(first)
        except _MISTOLD as error:
            # A game is worth more than one sentence of its story.
            warnings.warn(f"command {record.number}: {error!r}", NarrationFailed, stacklevel=2)
            page.settle()
            page.say(f"(There are no words for what happened at command {record.number}.)")
            page.settle()
            with suppress(*_MISTOLD):
                draft.put_into_words(first)

    def forget_earlier_chapters(self) -> int:
        """Returns the number of beats that are gone."""
        gone, self._chapter_start = self._chapter_start, 0
        for draft in (self._draft, *(draft for draft, _ in self._undoable)):
            draft.forget(gone)
        return gone

    @staticmethod
    def _tell(page: Page) -> None:
        if not carries_on(page):
            page.close()
        for event in page.record.events:
            if not isinstance(event, FigureEvent) or page.sees(event.figure):
                tell(page, event)
            elif isinstance(event, ev.Attacked | ev.Maneuvered | ev.Moved):
                page.close()
            page.game = apply_event(page.game, event)

    def _take_back(self, commands: int) -> Game:
        self._draft, game = self._undoable[-commands]
        del self._undoable[-commands:]
        return game


def _undone(record: Record) -> int:
    return sum(event.commands for event in record.events if isinstance(event, ev.Undone))
