"""Taking over from any moment of a save, and setting the two outcomes side by side."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import printable
from goblinhorde.model import commands as cmd
from goblinhorde.model.event_base import Event
from goblinhorde.model.log import Record
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.narration.retelling.aftermath import aftermath
from goblinhorde.play.chapters import read_chapter
from goblinhorde.play.history import History
from goblinhorde.play.save_list import list_saves, progress_words
from goblinhorde.play.session import Session, fresh_seed, now
from goblinhorde.rules.figures.falling import true_side
from goblinhorde.rules.ironman import vet_branching
from goblinhorde.rules.war.lookups import campaign_of
from goblinhorde.storage.faults import BadFile
from goblinhorde.storage.saves.reading import Log


def take_over(
    log: Log, moment: int | None = None, *, fresh_dice: bool = False, path: Path | None = None
) -> Session:
    """A new game in a new save, from the state after `moment` standing records, or after all.

    Where the log is one chapter, moments are counted from its start.
    Raises Refusal for Ironman or a moment with nothing left to play, or BadFile.
    """
    standing = History.of(log).standing
    if moment is not None and not 0 <= moment <= len(standing):
        raise Refusal(f"This game has only {len(standing)} moments.")
    header = evolve(
        log.header, date=now(),
        branched_from=printable(log.path.name), original_date=log.header.date,
    )  # fmt: skip
    session = Session(History(header, log.mark), notice=log.notice)
    for record in _renumbered(log, standing[:moment]):
        session.history.add(record)
    vet_branching(session.game)
    session.submit(cmd.Branch(fresh_seed() if fresh_dice else ""), "story")
    session.history.original = log.path
    session.start_saving(path, log.earlier)
    return session


def _renumbered(log: Log, records: list[Record]) -> Iterator[Record]:
    """Without the gaps that undoing left. A change of rules in one of those gaps is kept."""
    before = History(log.header, log.mark)
    noted = before.rules
    changes = [(0, noted), *((r.number, r.rules) for r in log.records if r.rules)]
    for number, record in enumerate(records, before.length + 1):
        rules = next(rules for since, rules in reversed(changes) if since <= record.number)
        yield evolve(record, number=number, rules=0 if rules == noted else rules)
        noted = rules


@frozen(kw_only=True)
class GameSummary:
    outcome: Outcome | None
    reason: str
    # Such as "round 3" or "scene 2".
    progress: str
    fallen: tuple[str, ...]
    survivors: tuple[str, ...]
    foes_felled: int
    # Of a saga, in which the fallen and the survivors are bosses alone.
    chapters_won: int | None = None


def summarise(history: History) -> GameSummary:
    if history.game.saga:
        return _of_a_saga(history.game)
    game, ending = history.game, aftermath(history.header, history.standing)
    down = (f for f in game.everyone.values() if f.status in ("down", "dead"))
    return GameSummary(
        outcome=game.outcome,
        reason=ending.reason if game.outcome else "",
        progress=progress_words(0, len(game.current_adventure.path), game.current_scene.round),
        fallen=tuple(one.name for one in ending.fallen),
        survivors=tuple(one.name for one in ending.survivors),
        foes_felled=sum(true_side(game, figure) == "foes" for figure in down),
    )


def _of_a_saga(game: Game) -> GameSummary:
    saga = game.current_saga
    endings = campaign_of(game).endings
    party = (game.figures[id] for id in game.party.bosses)
    return GameSummary(
        outcome=game.outcome,
        reason=next((ending.name for ending in endings if ending.id == saga.ending), ""),
        progress=progress_words(max(1, len(saga.chapters)), 0, 0),
        fallen=tuple(grave.name for grave in saga.memory.graves if grave.boss),
        survivors=tuple(boss.name for boss in party if boss.status != "dead"),
        foes_felled=0,
        chapters_won=sum(chapter.outcome == "won" for chapter in saga.chapters),
    )


def compare(history: History) -> tuple[GameSummary, GameSummary] | None:
    """The original and its branch. None if this is no branch, or its original is gone."""
    for path in _likely_originals(history) if history.game.branched else ():
        with suppress(BadFile):
            original = History.of(read_chapter(path))
            if original.header != history.header and _begin_alike(original, history):
                return summarise(original), summarise(history)
    return None


def _begin_alike(original: History, branch: History) -> bool:
    """Two sagas may have parted many chapters before those in hand, so their seed must do."""
    if branch.game.saga:
        return bool(original.game.saga) and original.header.seed == branch.header.seed
    fork = max(n for n, one in enumerate(branch.standing) if isinstance(one.command, cmd.Branch))
    return _events(original.standing[:fork]) == _events(branch.standing[:fork])


def _events(records: list[Record]) -> list[tuple[Event, ...]]:
    return [record.events for record in records]


def _likely_originals(history: History) -> list[Path]:
    """Known by seed and date, so that a rename does no harm and no save's text is a path."""
    header = history.header
    kin = [
        one for one in list_saves() if (one.seed, one.date) == (header.seed, header.original_date)
    ]
    kin.sort(key=lambda one: one.path.name != header.branched_from)
    return [*filter(None, [history.original]), *(one.path for one in kin)]
