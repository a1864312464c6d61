"""What the goblins saw of one move, and where on the map. Effects and trails are drawn from it."""

from collections.abc import Iterator

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event, FigureEvent
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Roll
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.presenter.moves.shown_dice import Deal, ShownRoll, shown_check, shown_damage
from goblinhorde.rules.engine.ruleset import rules_of

MISS = "miss"


@frozen
class Walk:
    who: Figure
    # From its starting square, for as long as it was watched.
    path: tuple[Cell, ...]


@frozen
class Strike:
    """A blow, a shot, or anything else aimed at somebody. An unseen attacker starts NOWHERE."""

    attacker: Figure | None
    target: Figure | None
    start: Cell
    end: Cell
    # "melee", "thrown", "shot", "power", or "taunt" for whatever sends nothing through the air.
    how: str


@frozen
class Blast:
    cells: tuple[Cell, ...]


@frozen
class Result:
    """A word or a number for where something landed."""

    who: Figure
    cell: Cell
    text: str
    harms: bool = False
    is_damage: bool = False


@frozen
class Fall:
    who: Figure
    cell: Cell


Happening = Walk | Strike | Blast | Result | Fall | ShownRoll | Deal


def happenings(record: Record, before: Game, after: Game) -> list[Happening]:
    """`before` and `after` are views, and whoever is in sight in neither is left out."""
    if not isinstance(after.scene, Battle):
        return []
    witness = _Witness(record, before, after)
    return [one for event in record.events for one in witness.of(event)]


def _cell_in(view: Game, id: FigureId) -> Cell:
    return view.figures[id].cell if id in view.figures else NOWHERE


class _Witness:
    """It keeps track of where everybody stands, as a record's events go by."""

    def __init__(self, record: Record, before: Game, after: Game) -> None:
        # The squares of an earlier scene mean nothing in this one.
        opens = any(isinstance(event, ev.BattleBegan) for event in record.events)
        self._before, self._after = after if opens else before, after
        self._moved: dict[FigureId, Cell] = {}
        checks = [event.roll.check for event in record.events if isinstance(event, ev.TraitRolled)]
        self._casters = {check.actor for check in checks if "cast" in check.tags}
        self._throwers = {check.actor for check in checks if "attack" in check.tags}
        self._terms = rules_of(after).terms

    def _where(self, id: FigureId) -> Cell:
        cell = self._moved.get(id, _cell_in(self._before, id))
        return _cell_in(self._after, id) if cell == NOWHERE else cell

    def _who(self, id: FigureId) -> Figure | None:
        if self._where(id) == NOWHERE:
            return None
        return self._after.figures.get(id) or self._before.figures.get(id)

    def of(self, event: Event) -> Iterator[Happening]:
        match event:
            case ev.Moved():
                yield from self._walk(event)
            case ev.Displaced(figure=id) if self._where(id) != NOWHERE:
                lost = event.unwatched and _cell_in(self._after, id) == NOWHERE
                self._moved[id] = NOWHERE if lost else event.to
            case ev.Attacked(figure=id, target=target, how=how):
                yield from self._strike(id, target, how)
            case ev.Maneuvered(figure=id, target=target) if target not in ("", id):
                yield from self._strike(id, target, "power" if id in self._casters else "taunt")
            case ev.AreaStruck(figure=id, cells=cells) if cells:
                # Nothing flies to a trap: it was there already.
                flies = "power" if id in self._casters else "thrown" * (id in self._throwers)
                if flies and (who := self._who(id)):
                    yield Strike(who, None, self._where(id), cells[len(cells) // 2], flies)
                yield Blast(cells)
            case ev.TraitRolled(roll):
                yield from self._roll(roll)
            case ev.DamageRolled(blow) if who := self._who(blow.victim):
                yield shown_damage(who, event)
                bit = event.total >= event.resistance
                yield Result(who, self._where(who.id), str(event.total), harms=bit, is_damage=True)
            case ev.TurnsOrdered(order):
                if (deal := Deal.of(self._after, order)).hands:
                    yield deal
            case FigureEvent(figure=id) if who := self._who(id):
                yield from self._befall(who, event)

    def _walk(self, moved: ev.Moved) -> Iterator[Walk]:
        id = moved.figure
        start = self._moved.get(id, _cell_in(self._before, id))
        if start == NOWHERE or not (who := self._who(id)):
            return
        lost = moved.unwatched * (_cell_in(self._after, id) == NOWHERE)
        path = (start, *moved.path[: len(moved.path) - lost])
        self._moved[id] = NOWHERE if lost else path[-1]
        yield Walk(who, path)

    def _strike(self, attacker: FigureId, target: FigureId, how: str) -> Iterator[Strike]:
        if victim := self._who(target):
            yield Strike(
                self._who(attacker), victim, self._where(attacker), self._where(target), how
            )

    def _roll(self, roll: Roll) -> Iterator[Happening]:
        check = roll.check
        who, other = self._who(check.actor), self._who(check.other)
        # A roll against somebody unseen would show that there is one.
        if who and (other or not check.other or "dive" in check.tags):
            yield shown_check(who, roll)
            if roll.botched:
                yield Result(who, self._where(who.id), "blunder!", harms=True)
        if other and "attack" in check.tags and not roll.degree:
            yield Result(other, self._where(other.id), MISS)

    def _befall(self, who: Figure, event: FigureEvent) -> Iterator[Happening]:
        cell = self._where(who.id)
        match event:
            case ev.Wounded(wounds=wounds) if wounds:
                yield Result(who, cell, self._terms.harm(wounds), harms=True)
            case ev.Soaked(wounds=wounds) if wounds:
                yield Result(who, cell, f"soaks {wounds}")
            case ev.Healed(wounds=wounds) if wounds:
                yield Result(who, cell, f"heals {wounds}")
            case ev.MeatShielded():
                yield Result(who, cell, "Meat Shield!")
            case ev.ConditionGained(condition=condition) if condition.rattled or condition.glyph:
                if who.has(condition.kind):
                    yield Result(who, cell, condition.name, harms=True)
            case ev.Fell():
                yield Fall(who, cell)
