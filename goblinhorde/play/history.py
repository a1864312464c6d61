"""A log folded into its state. Undo is derived here, from the records alone."""

from itertools import islice, takewhile
from pathlib import Path

from goblinhorde.core.gc import gc_paused
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Aside, Command, TakeHint, Undo
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Author, Bookmark, Header, Record
from goblinhorde.model.state import Game
from goblinhorde.play.state_checks import misfit, vet_playable, vet_record
from goblinhorde.rules.decide import resolve
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.reducers import MISFITS, fold
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.saves.reading import NOT_BEGUN, Log


class History:
    """From the start of a game, or from the bookmark before one chapter of a saga."""

    def __init__(self, header: Header, mark: Bookmark | None = None) -> None:
        self.header = header
        self.mark = mark
        self.game = self.start
        self.length = mark.records if mark else 0
        # The versions of the rules that decided the latest record, and of its line.
        self.rules = mark.rules if mark else header.rules
        self.format = (mark or header).format
        # The records since the start that no undo has cancelled.
        self.standing: list[Record] = []
        # These two reach back to the first record, wherever the start is.
        self.event_count = mark.events if mark else 0
        self.asides = list(mark.asides if mark else ())
        # The bookmark before the latest chapter, and that chapter's place in `standing`.
        self._chapter = (mark, 0)
        # The state before each of the last records that could still be.
        self._undoable: list[Game] = []
        # Whether a hint has been taken. No undo can make that unseen.
        self.hinted = False
        # The save that this one has just branched from, which may be in any folder.
        self.original: Path | None = None

    @classmethod
    @gc_paused()
    def of(cls, log: Log) -> "History":
        """Raises BadFile, naming the line, unless the log can be shown and played on."""
        history = cls(log.header, log.mark)
        for record in log.records:
            try:
                before = history.game
                history.add(record)
                vet_record(before, record, history.game)
                if record is log.records[-1]:
                    vet_playable(history.game)
            except MISFITS as error:
                cause = f"these events cannot follow those before: {misfit(error)}"
                raise log.fault(record, cause) from None
        if history.game.adventure is None:
            raise BadFile(Fault(log.path, "", NOT_BEGUN))
        return history

    @property
    def start(self) -> Game:
        """The state before the first of the standing records."""
        return self.mark.game if self.mark else self.header.first_state()

    @property
    def chapter(self) -> int:
        """The latest to have begun. A prologue is part of the first."""
        return max(1, len(self.game.saga.chapters)) if self.game.saga else 1

    def bookmark(self) -> Bookmark:
        return Bookmark(
            game=self.game, records=self.length, events=self.event_count, rules=self.rules,
            format=self.format, asides=tuple(self.asides),
        )  # fmt: skip

    def turns_chapter(self, record: Record) -> bool:
        """Whether a record that is about to be added would begin any chapter but the first."""
        return bool(self.game.saga and self.game.saga.chapters) and record.opens_a_chapter

    def forget_earlier_chapters(self) -> None:
        self.mark, first = self._chapter
        self.standing, self._chapter = self.standing[first:], (self.mark, 0)

    def decide(self, command: Command, by: Author) -> tuple[Record, Game | None]:
        """The record that a command would make, ready for `add`. Nothing changes yet."""
        events: tuple[Event, ...]
        if isinstance(command, Undo):
            events, after = (self.undo(),), None
        else:
            events, after = resolve(self.game, command)
        changed = RULES_VERSION if self.rules != RULES_VERSION else 0
        return Record(self.length + 1, by, command, events, rules=changed), after

    def add(self, record: Record, after: Game | None = None) -> None:
        """`after` saves folding the events again, for a caller that has just decided them."""
        if record.events and isinstance(undone := record.events[0], ev.Undone):
            if not 0 < undone.commands <= len(self._undoable):
                raise ValueError("there is not that much to undo")
            self.game = self._undoable[-undone.commands]
            self.event_count -= sum(len(one.events) for one in self.standing[-undone.commands :])
            del self._undoable[-undone.commands :], self.standing[-undone.commands :]
        else:
            before, after = self.game, after or fold(self.game, record.events)
            if self.turns_chapter(record):
                self._chapter = (self.bookmark(), len(self.standing))
            self.game = after
            self.standing.append(record)
            self.event_count += len(record.events)
            if isinstance(record.command, Aside):
                self.asides.append(record)
            if _reversible(self.game, record):
                self._undoable.append(before)
            else:
                self._undoable.clear()
        self.hinted |= isinstance(record.command, TakeHint)
        self.length += 1
        self.rules = record.rules or self.rules
        self.format = record.format or self.format

    def undo(self) -> ev.Undone:
        """One command of the player's, or a whole run of the gang's."""
        if not (moves := self._undoable_moves()):
            raise Refusal("Nothing to undo: what has been rolled, drawn or seen stays so.")
        run = list(takewhile(lambda move: move[1] == "gang", moves)) or moves[:1]
        return ev.Undone(run[-1][0])

    def _undoable_moves(self) -> list[tuple[int, Author]]:
        """How far back each is, the latest first. A hint is no move, so an undo passes over it."""
        recent = enumerate(islice(reversed(self.standing), len(self._undoable)), 1)
        return [(back, one.by) for back, one in recent if not isinstance(one.command, TakeHint)]

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable_moves())


def _reversible(game: Game, record: Record) -> bool:
    # What is written in the journal is never lost to an undo.
    if record.by not in ("player", "gang") or isinstance(record.command, Aside):
        return False
    for event in record.events:
        if isinstance(event, ev.ChanceUsed | ev.BattleEnded | ev.TurnRelived | ev.ChapterBegan):
            return False
        learnt = (*event.spotted, *event.cold) if isinstance(event, ev.SightChanged) else ()
        if any(game.figures[id].side == "foes" for id in learnt):
            return False
    return True
