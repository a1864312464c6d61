"""Whether all that an event mentions exists. Much of it is only told, and never reaches a state."""

from collections.abc import Callable
from functools import cache
from typing import Any

import attrs

from goblinhorde.core import cards, limits
from goblinhorde.core.dice import check_pool
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.events import Event
from goblinhorde.model.figure import FigureId
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Blow, Roll, total
from goblinhorde.model.state import Game

# No number in a game is larger than the last cell of the largest map.
LARGEST = limits.MAP_SIDE**2
_LARGEST_MODIFIER = 10 * limits.MODIFIER
_DECK = frozenset(cards.DECK)

Vetting = Callable[[Any, Game], None]


def vet_mentions(record: Record, game: Game) -> None:
    """`game` is the state after the record. Raises LookupError or ValueError."""
    for event in record.events:
        for name, vet in _vettings(type(event)):
            vet(getattr(event, name), game)


def _figure(id: FigureId, game: Game) -> None:
    if id not in game.figures and id not in game.departed:
        raise KeyError(id)


def _figure_if_any(id: FigureId, game: Game) -> None:
    if id:
        _figure(id, game)


def _card(card: cards.Card | None, game: Game) -> None:
    if card and card not in _DECK:
        raise KeyError(card)


def _number(number: int, game: Game) -> None:
    if abs(number) > LARGEST:
        raise ValueError("a number is impossibly large")


def _cells(cells: tuple[Cell, ...], game: Game) -> None:
    # The battle may have ended within the record, and its map gone.
    if cells and not NOWHERE <= min(cells) <= max(cells) < LARGEST:
        raise ValueError("a cell is off the map")


def _roll(roll: Roll, game: Game) -> None:
    check = roll.check
    _figure(check.actor, game)
    _figure_if_any(check.other, game)
    check_pool(check.dice, check.sides)
    check_pool(1, check.wild or check.sides)
    if not (roll.throws and roll.totals and roll.degrees):
        raise ValueError("a roll has no result")
    _number(max(map(abs, (check.target, total(check.modifiers), *roll.totals))), game)


def _blow(blow: Blow, game: Game) -> None:
    _figure(blow.victim, game)
    _figure_if_any(blow.attacker, game)
    for sides in blow.dice:
        check_pool(len(blow.dice), sides)
    if abs(total(blow.modifiers)) > _LARGEST_MODIFIER:
        raise ValueError("a modifier is impossibly large")


def _entry(kind: str) -> Vetting:
    def vet(id: str, game: Game) -> None:
        if id not in game.content.of(kind):
            raise KeyError(id)

    return vet


# A field's name means the same in every event, so a new event is vetted with no more work.
_BY_FIELD: dict[str, Vetting] = {
    "figure": _figure, "shield": _figure, "other": _figure, "succeeds": _figure,
    "target": _figure_if_any, "by": _figure_if_any,
    "gear": _entry("gear"), "terrain": _entry("terrain"),
    "card": _card, "path": _cells, "cells": _cells, "roll": _roll, "blow": _blow,
    "total": _number, "wounds": _number, "change": _number, "degree": _number,
}  # fmt: skip


@cache
def _vettings(kind: type[Event]) -> tuple[tuple[str, Vetting], ...]:
    return tuple((name, _BY_FIELD[name]) for name in attrs.fields_dict(kind) if name in _BY_FIELD)
