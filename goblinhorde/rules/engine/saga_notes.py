"""What a saga notes down as it goes: how the goblins fight, and who harmed whom."""

from collections.abc import Iterator

from attrs import evolve

from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FigureId
from goblinhorde.model.rolls import Blow, Check
from goblinhorde.model.saga_memory import Blame, Habit
from goblinhorde.model.scene import OrderKind
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game

_ORDERED_HABITS: dict[OrderKind, Habit] = {"mob": "ganging-up", "shoot": "shooting"}


def notes_on(game: Game, event: Event) -> Iterator[Event]:
    """`game` is a saga, just after the event."""
    match event:
        case ev.TraitRolled() if habits := _habits_shown(game, event.roll.check):
            yield ev.HabitsShown(habits)
        case ev.DamageRolled():
            yield from _struck(game, event.blow)
        case ev.MeatShielded() if game.figures[event.figure].side == "goblins":
            blame = evolve(_blame(game, event.figure), shielded=event.figure)
            yield from _blamed(game, event.shield, blame)
            yield ev.HabitsShown(("meat-shield",))
        case ev.Wounded():
            yield from _harmed(game, event.figure, event.by)
        case ev.Fell():
            yield from _harmed(game, event.figure, event.by, event.cause)


def faded_habits(game: Game) -> dict[Habit, int]:
    """What is left of them when a chapter ends."""
    return {habit: times // 2 for habit, times in game.current_saga.memory.habits.items()}


def _habits_shown(game: Game, check: Check) -> tuple[Habit, ...]:
    """A boss's deeds are the player's own. A gang's count only where they follow an order."""
    if not isinstance(game.scene, Battle) or game.figures[check.actor].side != "goblins":
        return ()
    goblin = game.figures[check.actor]
    ordered = _ORDERED_HABITS.get(game.scene.units[goblin.unit].order.kind)
    return tuple(one for one in _habits_in(check) if goblin.role == "boss" or one == ordered)


def _habits_in(check: Check) -> Iterator[Habit]:
    tags, helps = check.tags, {one.name for one in check.modifiers if one.value > 0}
    if "cast" in tags:
        yield "powers"
    elif "test-of-will" in tags:
        yield "taunts"
    elif "trick" in tags:
        yield "tricks"
    elif "ranged" in tags:
        yield "shooting"
    elif "all-out" in tags or "Wild Attack" in helps:
        yield "all-out"
    elif "melee" in tags and "gang up" not in helps:
        yield "brawling"
    if "gang up" in helps:
        yield "ganging-up"
    if "fire" in tags:
        yield "fire"


def _struck(game: Game, blow: Blow) -> Iterator[ev.Blamed]:
    # A foe does not forget who wounded him because somebody else has scratched his paint.
    if not (_blame(game, blow.victim).told and game.figures[blow.victim].side == "foes"):
        blame = Blame(by=blow.attacker, cause=blow.cause, tags=blow.tags)
        yield from _blamed(game, blow.victim, blame)


def _harmed(
    game: Game, figure: FigureId, by: FigureId, cause: str | None = None
) -> Iterator[ev.Blamed]:
    """What is known of the blow is kept, if it was the last to land."""
    last = _blame(game, figure)
    if last.by != by or cause not in (None, last.cause):
        last = Blame(by=by, cause=cause or "")
    yield from _blamed(game, figure, evolve(last, told=True))


def _blame(game: Game, figure: FigureId) -> Blame:
    return game.current_saga.memory.blames.get(figure, Blame())


def _blamed(game: Game, figure: FigureId, blame: Blame) -> Iterator[ev.Blamed]:
    if game.current_saga.memory.blames.get(figure) != blame:
        yield ev.Blamed(figure, blame)
