"""Format 1 left a saga's habits, blames and forgetting unwritten, to be worked out when read.

This is how the game that wrote it worked them out. It must never change with the rules.
"""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FigureId
from goblinhorde.model.log import Record
from goblinhorde.model.rolls import Check
from goblinhorde.model.saga_memory import Blame, Habit
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import fold

_MOST_GRAVES, _MOST_NEMESES = 500, 20
_BY_TAG: dict[str, Habit] = {
    "cast": "powers", "test-of-will": "taunts", "trick": "tricks", "ranged": "shooting",
    "all-out": "all-out",
}  # fmt: skip


class MemoryWriter:
    """Called with each record of a saga in turn, it gives that record with all written down."""

    def __init__(self, start: Game) -> None:
        # The state now, and before each record that an undo could still cancel.
        self._states = [start]

    def __call__(self, record: Record) -> Record:
        if record.events and isinstance(undone := record.events[0], ev.Undone):
            del self._states[max(1, len(self._states) - undone.commands) :]
            return record
        game, events = self._states[-1], list[Event]()
        for event in record.events:
            written = list(_in_full(game, event)) if game.saga else [event]
            game = fold(game, written)
            events += written
        if any(isinstance(event, ev.ChanceUsed) for event in events):
            self._states.clear()
        self._states.append(game)
        return evolve(record, events=tuple(events))


def _in_full(game: Game, event: Event) -> Iterator[Event]:
    memory = game.current_saga.memory
    match event:
        case ev.RollCalled():
            yield evolve(event, habits={habit: n // 2 for habit, n in memory.habits.items()})
        case ev.Buried():
            yield evolve(event, forgotten=max(0, len(memory.graves) + 1 - _MOST_GRAVES))
        case ev.NemesisChanged():
            others = sum(one.name != event.nemesis.name for one in memory.nemeses)
            yield evolve(event, forgotten=max(0, others + 1 - _MOST_NEMESES))
        case _:
            yield event
            for figure, blame in _blames(game, event):
                if memory.blames.get(figure) != blame:
                    yield ev.Blamed(figure, blame)
            if habits := _habits(game, event):
                yield ev.HabitsShown(habits)


def _blames(game: Game, event: Event) -> Iterator[tuple[FigureId, Blame]]:
    known = game.current_saga.memory.blames
    match event:
        case ev.DamageRolled(blow):
            told = known.get(blow.victim, Blame()).told
            if not (told and game.figures[blow.victim].side == "foes"):
                yield blow.victim, Blame(by=blow.attacker, cause=blow.cause, tags=blow.tags)
        case ev.MeatShielded(boss, shield) if game.figures[boss].side == "goblins":
            yield shield, evolve(known.get(boss, Blame()), shielded=boss)
        case ev.Wounded(figure, by=by):
            last = known.get(figure, Blame())
            yield figure, evolve(last if last.by == by else Blame(by=by), told=True)
        case ev.Fell(figure, cause, by):
            last = known.get(figure, Blame())
            same = (last.by, last.cause) == (by, cause)
            yield figure, evolve(last if same else Blame(by=by, cause=cause), told=True)


def _habits(game: Game, event: Event) -> tuple[Habit, ...]:
    if isinstance(event, ev.MeatShielded):
        return ("meat-shield",) if game.figures[event.figure].side == "goblins" else ()
    if not (isinstance(event, ev.TraitRolled) and isinstance(game.scene, Battle)):
        return ()
    actor = game.figures[event.roll.check.actor]
    if actor.side != "goblins":
        return ()
    ordered = {"mob": "ganging-up", "shoot": "shooting"}.get(
        game.scene.units[actor.unit].order.kind
    )
    return tuple(h for h in _habits_in(event.roll.check) if actor.role == "boss" or h == ordered)


def _habits_in(check: Check) -> Iterator[Habit]:
    helps = {one.name for one in check.modifiers if one.value > 0}
    if tagged := [habit for tag, habit in _BY_TAG.items() if tag in check.tags]:
        yield tagged[0]
    elif "Wild Attack" in helps:
        yield "all-out"
    elif "melee" in check.tags and "gang up" not in helps:
        yield "brawling"
    if "gang up" in helps:
        yield "ganging-up"
    if "fire" in check.tags:
        yield "fire"
