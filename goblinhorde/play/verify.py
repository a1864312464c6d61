"""Deciding every logged command again, to find the first place where a log is not honest."""

from collections.abc import Callable, Iterable
from itertools import pairwise, zip_longest
from typing import Any

from attrs import fields_dict, frozen, has

from goblinhorde.model.event_base import Event
from goblinhorde.play.history import History
from goblinhorde.play.state_checks import misfit
from goblinhorde.rules.engine.ruleset import RULES_VERSION
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.storage.faults import BadFile, Fault
from goblinhorde.storage.saves.reading import Log


@frozen
class Verified:
    decided: int
    # Commands that were logged under older rules, and so could only be folded.
    folded: int = 0


def verify(log: Log, between_commands: Callable[[], None] = lambda: None) -> Verified:
    """Raises BadFile for any fault, and for rules that this version has never heard of."""
    versions = [(1, log.header.rules)]
    versions += (
        (line, one.rules) for line, one in zip(log.lines, log.records, strict=True) if one.rules
    )
    for (_, before), (line, version) in pairwise([(0, 1), *versions]):
        if not 1 <= version <= RULES_VERSION:
            cause = f"rules version {version} is unknown: this game has 1 to {RULES_VERSION}"
            raise BadFile(Fault(log.path, f"line {line}", cause))
        if version < before:
            cause = f"rules version {version} cannot follow version {before}"
            raise BadFile(Fault(log.path, f"line {line}", cause))
    verified = decide_again(log, between_commands)
    History.of(log)
    return verified


def decide_again(log: Log, between_commands: Callable[[], None] = lambda: None) -> Verified:
    """Raises BadFile, naming the line and the command, at the first difference."""
    history, folded = History(log.header), 0
    for record in log.records:
        between_commands()
        command = f"command {record.number} ({record.command.tag})"
        try:
            if (record.rules or history.rules) != RULES_VERSION:
                history.add(record)
                folded += 1
                continue
            again, after = history.decide(record.command, record.by)
            history.add(again, after)
        except MISFITS as refused:
            raise log.fault(record, f"{command} is not legal here: {misfit(refused)}") from None
        for place, (logged, due) in enumerate(zip_longest(record.events, again.events), 1):
            if logged != due:
                raise log.fault(record, f"{command} differs at event {place}: {_how(logged, due)}")
    return Verified(len(log.records) - folded, folded)


def _how(logged: Event | None, due: Event | None) -> str:
    if logged and due and logged.tag == due.tag:
        return _difference(logged, due, logged.tag)
    names = [event.tag if event else "nothing" for event in (logged, due)]
    return f"the log has {names[0]} where the rules give {names[1]}"


def _difference(logged: Any, due: Any, path: str) -> str:
    """The innermost part that differs, such as one face of one die."""
    parts: Iterable[tuple[str, Any, Any]] = ()
    if has(type(logged)) and type(logged) is type(due):
        names = fields_dict(type(logged))
        parts = ((f".{name}", getattr(logged, name), getattr(due, name)) for name in names)
    elif isinstance(logged, tuple) and isinstance(due, tuple) and len(logged) == len(due):
        parts = ((f"[{n + 1}]", one, due[n]) for n, one in enumerate(logged))
    for step, one, other in parts:
        if one != other:
            return _difference(one, other, path + step)
    return f"{path} is {logged!r:.60} in the log, but the rules give {due!r:.60}"
