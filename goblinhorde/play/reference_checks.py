"""Whether all that an event mentions exists. Much of it is only told, and never reaches a state."""

from collections.abc import Callable
from typing import Any, get_args, get_origin

import attrs

from goblinhorde.core import cards, limits
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import FigureId, MaybeFigureId
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Blow, Check, Roll, total
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.tagged import Tagged
from goblinhorde.model.vocabulary import GearId, TerrainId
from goblinhorde.rules.engine.resolution import AfterRoll

_DECK = frozenset(cards.DECK)

Vetting = Callable[[Any, Game], None]


def vet_references(record: Record, game: Game) -> None:
    """`game` is the state after the record. Raises LookupError or ValueError."""
    _each(record.events, game)


def vet_dice(dice: int, sides: int) -> None:
    if not 2 <= sides <= limits.DIE_SIDES:
        raise ValueError(f"a die has 2 to {limits.DIE_SIDES} sides, not {sides}")
    if not 1 <= dice <= limits.BUILT_DICE:
        raise ValueError(f"a roll has 1 to {limits.BUILT_DICE} dice, not {dice}")


def _each(values: tuple[Tagged, ...], game: Game) -> None:
    for value in values:
        for name, vet in _VETTINGS[type(value)]:
            vet(getattr(value, name), game)


def _one(value: Tagged, game: Game) -> None:
    _each((value,), game)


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
    if abs(number) > limits.LARGEST:
        raise ValueError("a number is impossibly large")


def _cell(cell: Cell, game: Game) -> None:
    # The battle may have ended within the record, and its map gone.
    if not NOWHERE <= cell < limits.LARGEST:
        raise ValueError("a cell is off the map")


def _check(check: Check, game: Game) -> None:
    _figure(check.actor, game)
    _figure_if_any(check.other, game)
    vet_dice(check.dice, check.sides)
    if check.ability:
        vet_dice(check.pool, check.sides)
        _number(check.ability.value, game)
    if check.wild:
        vet_dice(1, check.wild)
    _number(check.target, game)
    for modifier in check.modifiers:
        _number(modifier.value, game)


def _roll(roll: Roll, game: Game) -> None:
    _check(roll.check, game)
    if not (roll.throws and roll.totals and roll.degrees):
        raise ValueError("a roll has no result")
    _number(roll.total, game)


def _blow(blow: Blow, game: Game) -> None:
    _figure(blow.victim, game)
    _figure_if_any(blow.attacker, game)
    for sides in blow.dice:
        vet_dice(len(blow.dice), sides)
    if abs(total(blow.modifiers)) > limits.LARGEST:
        raise ValueError("a modifier is impossibly large")


def _entry(kind: str) -> Vetting:
    def vet(id: str, game: Game) -> None:
        if id not in game.content.of(kind):
            raise KeyError(id)

    return vet


def _every(vet: Vetting) -> Vetting:
    def vet_all(values: tuple[Any, ...], game: Game) -> None:
        for value in values:
            vet(value, game)

    return vet_all


# A field's type says what it refers to, so a new event or step needs no more work.
_BY_TYPE: dict[Any, Vetting] = {
    FigureId: _figure, MaybeFigureId: _figure_if_any, Cell: _cell, int: _number,
    cards.Card: _card, cards.Card | None: _card,
    GearId: _entry("gear"), TerrainId: _entry("terrain"),
    Roll: _roll, Check: _check, Blow: _blow, AfterRoll: _one, Step: _one,
}  # fmt: skip


def _vetting(kind: Any) -> Vetting | None:
    if get_origin(kind) is tuple:
        return (vet := _vetting(get_args(kind)[0])) and _every(vet)
    return _BY_TYPE.get(kind)


class _Vettings(dict[Any, tuple[tuple[str, Vetting], ...]]):
    """For each class, its fields that mention something."""

    def __missing__(self, kind: Any) -> tuple[tuple[str, Vetting], ...]:
        found = ((field.name, _vetting(field.type)) for field in attrs.fields(kind))
        self[kind] = tuple((name, vet) for name, vet in found if vet)
        return self[kind]


_VETTINGS = _Vettings()
