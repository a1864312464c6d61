"""What a choice should lead to: the next few turns are rehearsed, and the estimate judges the end.

No die is thrown. Each blow thins its victim out by what it should cost, so two choices differ by
their merits and never by chance.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import Cell
from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId, UnitId
from goblinhorde.model.scene import Slot
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import acting_unit, resolve, technique_for, waiting_question
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers import apply_event
from goblinhorde.rules.reducers.registry import with_figures
from goblinhorde.tactics.cunning_player import choose, next_decision
from goblinhorde.tactics.estimate import log_odds
from goblinhorde.tactics.rehearsal import Rehearsed, about_to_act, dull_dice, suppose
from goblinhorde.tactics.search.loose_ends import without_loose_ends
from goblinhorde.tactics.threats import UNSTEADY

# With less than this left of it, a figure is taken to be down, and the next blow goes elsewhere.
_AS_GOOD_AS_DOWN = 0.4
_TURNS_AHEAD = 3
# In the next round, if they have all had their turn in this one.
_THEY_GO_FIRST = 0.5
# Units further off than this from the one that is choosing are left to the estimate.
_NEAR = 26


def appraising(view: Game, commands: Sequence[cmd.Command]) -> Work[float]:
    """The goblins' log-odds, if the side to move does this and everybody is cunning afterwards."""
    appraisal = Appraisal(view, commands)
    yield from appraisal.own_turn()
    return (yield from appraisal.with_replies())


def on_the_face_of_it(view: Game, command: cmd.FigureCommand) -> float:
    """The goblins' log-odds after one figure's step and, if that is a walk, after its next."""
    run = _DryRun(view)
    run.take(command)
    walker = [run.game.figures[command.actor]] if isinstance(command, cmd.Move) else []
    if sequel := next_decision(run.game, walker):
        run.take(sequel.command)
    return run.judged()


class Appraisal:
    """In two stages, since the first is enough to rule most choices out."""

    def __init__(self, view: Game, commands: Sequence[cmd.Command]) -> None:
        self._view, self._commands, self._run = view, commands, _DryRun(view)
        # The unit whose turn the commands lead to, if the battle goes on, and where it stood.
        self._unit: UnitId = ""
        self._anchors: list[Cell] = []
        self._before_replies = 0.0

    def own_turn(self) -> Work[float]:
        run = self._run
        for command in self._commands:
            run.take(command)
        run.settle()
        self._unit = "" if run.game.battle.outcome else acting_unit(run.game) or ""
        self._anchors = [one.cell for one in run.game.members(self._unit)]
        if self._unit and not run.turn_ended:
            yield from run.finish_turn(self._unit)
        self._before_replies = run.judged()
        return self._before_replies

    def with_replies(self) -> Work[float]:
        """The replies are only one way that things might go, so they count for half."""
        replied = (yield from self._replies()) if self._unit else self._before_replies
        return (self._before_replies + replied) / 2

    def _replies(self) -> Work[float]:
        run, side = self._run, side_to_move(self._view)
        acted = [self._unit, *(yield from self._turns_of(run.game.battle.due))]
        this_round = run.judged() if acted[1:] else self._before_replies
        if any(run.game.battle.units[id].side != side for id in acted):
            return this_round
        units = self._view.battle.units.values()
        yield from self._turns_of([Slot(unit.id) for unit in units if unit.side != side])
        return _THEY_GO_FIRST * run.judged() + (1 - _THEY_GO_FIRST) * this_round

    def _turns_of(self, slots: Iterable[Slot]) -> Work[list[UnitId]]:
        near = list(_near(self._run.game, slots, self._anchors))[:_TURNS_AHEAD]
        for slot in near:
            yield from self._run.whole_turn(slot)
        return [slot.unit for slot in near]


def _near(game: Game, slots: Iterable[Slot], anchors: Sequence[Cell]) -> Iterator[Slot]:
    for slot in slots if anchors else ():
        awake = (one for one in game.members(slot.unit) if not one.idle)
        if any(game.grid.nearest(one.cell, anchors) <= _NEAR for one in awake):
            yield slot


def puts_off(game: Game, command: cmd.FigureCommand) -> bool:
    technique = technique_for(game, command)
    return isinstance(technique, NamedManeuver) and technique.use == "wait"


def hands_over(view: Game, commands: Sequence[cmd.Command]) -> bool:
    """They answer a question or put the turn off, so their first stage is some other turn."""
    holds = (isinstance(one, cmd.Maneuver) and puts_off(view, one) for one in commands)
    return bool(waiting_question(view)) or any(holds)


class _DryRun:
    def __init__(self, view: Game) -> None:
        self.game = without_loose_ends(view)
        self.turn_ended = False
        # How much of each figure is left, and how each stood when it was taken to be down.
        self._left: dict[FigureId, float] = defaultdict(lambda: 1.0)
        self._down: dict[FigureId, Figure] = {}
        self._unsteady: set[FigureId] = set()

    def take(self, command: cmd.Command) -> None:
        if isinstance(command, cmd.EndTurn):
            self.turn_ended = True
        elif isinstance(command, cmd.FigureCommand) and not puts_off(self.game, command):
            self._follow(suppose(self.game, command))
        else:
            self.game = resolve(self.game, command, dull_dice)[1]

    def settle(self) -> None:
        while waiting_question(self.game):
            self.game = resolve(self.game, choose(self.game), dull_dice)[1]

    def whole_turn(self, slot: Slot) -> Work[None]:
        game = self.game
        actors = [one for one in game.members(slot.unit) if not slot.only or one.id in slot.only]
        self._unsteady.update(one.id for one in actors if one.stunned and not one.wild_card)
        began = ev.HoldEnded if slot.unit in game.battle.holding else ev.TurnBegan
        self.game = about_to_act(apply_event(game, began(slot.unit)), slot.unit, actors)
        yield from self.finish_turn(slot.unit, slot.only)

    def finish_turn(self, unit: UnitId, only: Sequence[FigureId] = ()) -> Work[None]:
        done, through = set[cmd.Command](), set[FigureId]()
        while decision := next_decision(
            self.game,
            [
                f
                for f in self.game.members(unit)
                if f.id not in through and (not only or f.id in only)
            ],
        ):
            if decision.command in done:
                through.add(decision.command.actor)
            else:
                done.add(decision.command)
                self._follow(suppose(self.game, decision.command, decision.forecast))
            yield

    def _follow(self, step: Rehearsed) -> None:
        self.game, actor = step.after, step.command.actor
        weight = min(1.0, self._left[actor]) * (UNSTEADY if actor in self._unsteady else 1)
        for id, impact in step.forecast.impacts:
            figure = self.game.figures[id]
            if impact < 0 and figure.conditions != step.before.figures[id].conditions:
                # A boon that needs no dice has been given already, and the estimate will see it.
                continue
            self._left[id] *= 1 - weight * min(1.0, impact)
            if self._left[id] < _AS_GOOD_AS_DOWN and figure.standing and not figure.wild_card:
                self._down[id] = figure
                self.game = with_figures(self.game, evolve(figure, status="down"))

    def judged(self) -> float:
        """Those who were taken to be down count for what is left of them."""
        game = evolve(with_figures(self.game, *self._down.values()), steps=())
        return log_odds(game, {id: 1 - left for id, left in self._left.items()})
