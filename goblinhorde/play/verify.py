"""Deciding every logged command again, to find the first place where a log is not honest."""

from itertools import zip_longest

from attrs import frozen

from goblinhorde.model.events import Event
from goblinhorde.play.history import History
from goblinhorde.play.integrity import MISFITS, misfit
from goblinhorde.play.session import Session
from goblinhorde.rules.ruleset import RULES_VERSION
from goblinhorde.storage.saves import Log


@frozen
class Verified:
    decided: int
    # Commands that were logged under other rules, and so could only be folded.
    folded: int = 0


def verify(log: Log) -> Verified:
    """Raises BadFile, naming the line and the command, at the first difference."""
    if log.header.rules != RULES_VERSION:
        return Verified(0, History.of(log).length)
    session = Session(History(log.header))
    for record in log.records:
        command = f"command {record.number} ({record.command.tag})"
        try:
            again = session.submit(record.command, record.by)
        except MISFITS as refused:
            raise log.fault(record, f"{command} is not legal here: {misfit(refused)}") from None
        for place, (logged, due) in enumerate(zip_longest(record.events, again.events), 1):
            if logged != due:
                raise log.fault(record, f"{command} differs at event {place}: {_how(logged, due)}")
    return Verified(len(log.records))


def _how(logged: Event | None, due: Event | None) -> str:
    if logged and due and logged.tag == due.tag:
        return f"the rules give another {due.tag}"
    names = [event.tag if event else "nothing" for event in (logged, due)]
    return f"the log has {names[0]} where the rules give {names[1]}"
