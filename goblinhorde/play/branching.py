"""Taking over from any moment of a save, and setting the two outcomes side by side."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from goblinhorde.core.text import printable
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.log import Record
from goblinhorde.model.state import Outcome
from goblinhorde.play.catalogue import catalogue, progress_words
from goblinhorde.play.history import History
from goblinhorde.play.session import Session, fresh_seed, now
from goblinhorde.rules.falling import true_side
from goblinhorde.rules.ironman import vet_branching
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves import Log, read_log
from goblinhorde.story.aftermath import aftermath


def take_over(
    log: Log, moment: int | None = None, *, fresh_dice: bool = False, path: Path | None = None
) -> Session:
    """A new game in a new save, from the state after `moment` standing records, or after all.

    Raises Refusal for Ironman or a moment with nothing left to play, or BadFile.
    """
    standing = History.of(log).standing
    if moment is not None and not 0 <= moment <= len(standing):
        raise cmd.Refusal(f"This game has only {len(standing)} moments.")
    header = evolve(
        log.header, date=now(),
        branched_from=printable(log.path.name), original_date=log.header.date,
    )  # fmt: skip
    session = Session(History(header), notice=log.notice)
    for record in _renumbered(log, standing[:moment]):
        session.history.add(record)
    vet_branching(session.game)
    session.submit(cmd.Branch(fresh_seed() if fresh_dice else ""), "story")
    session.history.original = log.path
    session.start_saving(path)
    return session


def _renumbered(log: Log, records: list[Record]) -> Iterator[Record]:
    """Without the gaps that undoing left. A change of rules in one of those gaps is kept."""
    changes = [(0, log.header.rules), *((r.number, r.rules) for r in log.records if r.rules)]
    noted = log.header.rules
    for number, record in enumerate(records, 1):
        rules = next(rules for since, rules in reversed(changes) if since <= record.number)
        yield evolve(record, number=number, rules=0 if rules == noted else rules)
        noted = rules


@frozen(kw_only=True)
class Summary:
    outcome: Outcome | None
    reason: str
    # Such as "round 3" or "scene 2".
    progress: str
    fallen: tuple[str, ...]
    survivors: tuple[str, ...]
    foes_felled: int


def summarise(history: History) -> Summary:
    game, ending = history.game, aftermath(history.header, history.standing)
    down = (f for f in (game.departed | game.figures).values() if f.status in ("down", "dead"))
    return Summary(
        outcome=game.outcome,
        reason=ending.reason if game.outcome else "",
        progress=progress_words(len(game.quest.path), game.stage.round),
        fallen=tuple(one.name for one in ending.fallen),
        survivors=tuple(one.name for one in ending.survivors),
        foes_felled=sum(true_side(game, figure) == "foes" for figure in down),
    )


def compare(history: History) -> tuple[Summary, Summary] | None:
    """The original and its branch. None if this is no branch, or its original is gone."""
    forks = [n for n, r in enumerate(history.standing) if isinstance(r.command, cmd.Branch)]
    if not forks:
        return None
    shared = _events(history.standing[: forks[-1]])
    for path in _likely_originals(history):
        with suppress(BadFile):
            original = History.of(read_log(path))
            same_start = _events(original.standing[: forks[-1]]) == shared
            if same_start and original.header != history.header:
                return summarise(original), summarise(history)
    return None


def _events(records: list[Record]) -> list[tuple[ev.Event, ...]]:
    return [record.events for record in records]


def _likely_originals(history: History) -> list[Path]:
    """Known by seed and date, so that a rename does no harm and no save's text is a path."""
    header = history.header
    kin = [
        one for one in catalogue() if (one.seed, one.date) == (header.seed, header.original_date)
    ]
    kin.sort(key=lambda one: one.path.name != header.branched_from)
    return [*filter(None, [history.original]), *(one.path for one in kin)]
