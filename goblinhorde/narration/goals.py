"""How a fight measures up to its scenario's goals, judged from the events of its log."""

from collections.abc import Iterable, Iterator
from typing import Literal

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import FLEEING, RUSHED, UNAWARE, Figure, FigureId
from goblinhorde.model.goals import OF_FOES, Counted, Goal
from goblinhorde.model.log import Record
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.figures.falling import true_side
from goblinhorde.rules.reducers import apply_event

# A figure is counted once for each of these, however often it happens to him.
_ONCE_EACH = (*OF_FOES, "goblins-down", "rescued")
State = Literal["met", "missed", "open"]
# They differ in shape, for a screen that has no colour.
MARKS: dict[State, str] = {"met": "★", "missed": "×", "open": "·"}


@frozen
class GoalResult:
    goal: Goal
    tally: int
    # It is open until the fight is over, unless the tally is too high already.
    state: State

    @property
    def met(self) -> bool:
        return self.state == "met"

    @property
    def standing(self) -> str:
        """Such as `1 of 3` or `2, of at most 4`."""
        goal, tally = self.goal, f"{'round ' * (self.goal.counts == 'rounds')}{self.tally}"
        if goal.at_most is None or self.tally < goal.at_least:
            return f"{tally} of {goal.at_least}" if self.tally <= goal.at_least else tally
        if goal.at_most == 0:
            return f"{tally}, alas" if self.tally else "none"
        return f"{tally}, of at most {goal.at_most}"

    @property
    def remark(self) -> str:
        if self.state == "open":
            return f"so far: {self.standing}"
        if self.state == "missed" and self.goal.allows(self.tally):
            return "missed, for want of a win"
        return f"{self.state}: {self.standing}"


@frozen
class _Deed:
    counts: Counted
    who: Figure
    terrain: str = ""
    # Whether a goal that names no terrain counts it.
    of_any: bool = True

    def serves(self, goal: Goal) -> bool:
        placed = goal.terrain == self.terrain if goal.terrain else self.of_any
        return goal.counts == self.counts and placed and goal.creature in (None, self.who.creature)


def judge_goals(start: Game, records: Iterable[Record]) -> tuple[GoalResult, ...]:
    """`records` are those that stand. Only a lone skirmish has goals."""
    game, witness = start, _Witness()
    for event in (event for record in records for event in record.events):
        if game.saga or (game.adventure and game.adventure.script):
            return ()
        witness.see(game, event)
        game = apply_event(game, event)
        if isinstance(event, ev.BattleBegan) and not game.scenario.goals:
            return ()
        if isinstance(event, ev.BattleEnded):
            break
    goals = game.scenario.goals if game.scene else ()
    return tuple(_judged(game, goal, witness.deeds) for goal in goals)


def _judged(game: Game, goal: Goal, deeds: Iterable[_Deed]) -> GoalResult:
    counted = [deed.who.id for deed in deeds if deed.serves(goal)]
    tally = len(set(counted) if goal.counts in _ONCE_EACH else counted)
    if goal.counts == "rounds":
        tally = max(1, game.battle.round)
    if game.battle.outcome == "won" and goal.allows(tally):
        return GoalResult(goal, tally, "met")
    too_many = goal.at_most is not None and tally > goal.at_most
    return GoalResult(goal, tally, "missed" if game.battle.outcome or too_many else "open")


class _Witness:
    def __init__(self) -> None:
        self.deeds: list[_Deed] = []
        self._foreseen = 0
        # Followers who turned up in mid-fight: summoned, let out of a cage, or once sat on.
        self._strays: set[FigureId] = set()
        # Those whose attack has yet to be rolled. A reroll is not another attack.
        self._swinging: set[FigureId] = set()

    def see(self, game: Game, event: Event) -> None:
        """`game` is as it was just before."""
        match event:
            case ev.TurnForeseen():
                self._foreseen = len(self.deeds)
            case ev.TurnRelived():
                del self.deeds[self._foreseen :]
            case ev.UnitArrived(figures=figures) if game.battle.called:
                self._strays |= {one.id for one in figures if one.role == "follower"}
            case ev.Attacked(figure):
                self._swinging.add(figure)
            case _:
                self.deeds += (*self._of_goblins(game, event), *_of_foes(game, event))

    def _of_goblins(self, game: Game, event: Event) -> Iterator[_Deed]:
        counts: list[Counted]
        match event:
            case ev.Fell(id) if id not in self._strays:
                # A boss who goes straight down has hardly come through unhurt.
                unhurt = game.figures[id].role == "boss" and not game.figures[id].wounds
                counts = ["goblins-down", "boss-wounds"] if unhurt else ["goblins-down"]
            case ev.Wounded(id, wounds) if game.figures[id].role == "boss":
                counts = ["boss-wounds"] * wounds
            case ev.LuckChanged(id, change):
                counts = ["luck-spent"] * -change
            case ev.Left(id, "escaped") if game.figures[id].role == "captive":
                counts = ["rescued"]
            case ev.MeatShielded(id):
                counts = ["meat-shields"]
            case ev.HindranceInvoked(id):
                counts = ["invocations"]
            # An ambush starts on Hold before anybody's turn, and that is nobody's choice.
            case ev.TurnHeld(unit) if game.battle.called:
                id, counts = game.members(unit)[0].id, ["holds"]
            case ev.Spent(id, what) if what == RUSHED and game.figures[id].role == "boss":
                counts = ["holds"]
            case ev.TraitRolled(roll) if "attack" in roll.check.tags:
                id = roll.check.actor
                helped = any(m.name == "gang up" and m.value > 0 for m in roll.check.modifiers)
                counts = ["gang-ups"] if helped and id in self._swinging else []
                self._swinging.discard(id)
            case ev.StuntDone(id, terrain) if game.figures[id].side == "goblins":
                yield _Deed("stunts", game.figures[id], terrain)
                return
            case _:
                return
        if true_side(game, game.figures[id]) == "goblins":
            yield from (_Deed(one, game.figures[id]) for one in counts)


def _of_foes(game: Game, event: Event) -> list[_Deed]:
    """Their followers are left out, as they are from the count of the beaten."""
    figures, deeds = game.figures, []
    match event:
        case ev.Fell(id):
            deeds = [_Deed("foes-down", figures[id])]
        case ev.Left(id, "fled"):
            deeds = [_Deed("foes-fled", figures[id])]
        case ev.ConditionGained(id, condition) if condition.kind == FLEEING:
            deeds = [_Deed("foes-fled", figures[id])]
        case ev.ConditionLost(id, kind) if kind == UNAWARE and figures[id].standing:
            deeds = [_Deed("alarms", figures[id])]
        case ev.StuntDone(id, terrain, caught) if figures[id].side == "goblins":
            deeds = [_Deed("caught", figures[one], terrain) for one in caught]
        case ev.Displaced(id, to, "shoved", by=by) if by and figures[by].side == "goblins":
            ground, hurts = game.board.terrain[to], endangers(game, figures[id], to)
            # Whoever flies over a pit is not in it.
            if hurts or not ground.hazard:
                deeds = [_Deed("shoved", figures[id], ground.id, of_any=hurts)]
    return [d for d in deeds if true_side(game, d.who) == "foes" and d.who.role != "follower"]
