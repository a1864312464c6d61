"""The one battle loop: rounds, turns, and the review that follows every command."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import BOUND, FLEEING, WAITING, Condition, FigureId, UnitId
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game, Outcome, Slot
from goblinhorde.model.steps import Step, Turn
from goblinhorde.rules.battle import afflictions, ground, hiding, morale, objectives
from goblinhorde.rules.battle.aftermath import wind_up
from goblinhorde.rules.battle.knacks import foresee
from goblinhorde.rules.battle.muster import muster_force
from goblinhorde.rules.battle.quirks import start_of_turn_quirks
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.battle.walking import depart
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.memory.grudges import air_grudges
from goblinhorde.rules.milestones import Milestone
from goblinhorde.rules.table import Sequel, Table, Task
from goblinhorde.rules.twists import spread_twist

_WAITING = Condition(WAITING, "Waiting", "turn-end", text="Acts at another time in this round.")


def can_take_turns(game: Game, unit: UnitId) -> bool:
    return any(not member.has(BOUND) for member in game.members(unit))


@frozen
class Surprising(Task):
    """An ambushed unit makes one Notice roll."""

    tag = "surprising"
    unit: UnitId

    def run(self, table: Table) -> None:
        if members := table.game.members(self.unit):
            lookout = members[0]
            group = len(members) > 1
            check = table.rules.check(table.game, lookout, "notice", ("surprise",), group=group)
            attempt(table, check, Surprised())


@frozen
class Surprised(Sequel):
    tag = "surprised"

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree:
            unit = table.game.battle.units[table[roll.check.actor].unit]
            table.first_time(Milestone.SURPRISED.of(unit.id))
            table.emit(ev.Remarked(roll.check.actor, f"Caught napping: {unit.name}."))


@frozen
class StartingRound(Task):
    tag = "starting-round"

    def run(self, table: Table) -> None:
        now = table.game.battle.round + 1
        table.emit(ev.RoundBegan(now))
        for force in table.game.scenario.forces:
            if 1 < force.round == now:
                muster_force(table, force)
        spread_twist(table)
        units = table.game.battle.units if now == 1 else {}
        surprised = [id for id in units if Milestone.SURPRISED.passed(table.game, id)]
        table.rules.order_turns(table, surprised)
        table.then(*table.rules.start_round(table.game), Reviewing(), BetweenTurns())


@frozen
class BetweenTurns(Task):
    tag = "between-turns"

    def run(self, table: Table) -> None:
        table.then(*table.rules.between_turns(table.game), CallingNext())


def _next_slot(game: Game) -> Slot | None:
    waiting = (slot for slot in game.battle.uncalled if slot.unit not in game.battle.holding)
    return next((slot for slot in waiting if can_take_turns(game, slot.unit)), None)


def next_unit(game: Game) -> UnitId | None:
    slot = _next_slot(game)
    return slot.unit if slot else None


@frozen
class CallingNext(Task):
    tag = "calling-next"

    def run(self, table: Table) -> None:
        slot = _next_slot(table.game)
        if slot is None:
            self._end_round(table)
            return
        table.emit(ev.TurnBegan(slot.unit))
        table.then(BetweenTurns())
        waiting = [f for f in table.game.members(slot.unit) if slot.only and f.id not in slot.only]
        if waiting == table.game.members(slot.unit) or hiding.stays_unaware(table, slot.unit):
            return
        for member in waiting:
            table.give(member.id, _WAITING)
        give_turn(table, slot.unit)

    def _end_round(self, table: Table) -> None:
        if verdict := objectives.verdict_as_round_ends(table.game):
            end_battle(table, *verdict)
            return
        afflictions.end_round(table)
        ground.end_round(table)
        table.then(StartingRound())


def give_turn(table: Table, unit: UnitId, *, put_off: bool = False) -> None:
    """A turn that was `put_off` earlier in the round has already had its start."""
    members = [member for member in table.game.members(unit) if not member.has(WAITING)]
    for member in members:
        afflictions.expire(table, member, "next-turn")
    starting = [] if put_off else [StartingTurn(member.id) for member in members]
    table.then(*starting, Foreseeing(unit), Reviewing(), Turn(unit))


@frozen
class StartingTurn(Task):
    """One figure pulls itself together, and then suffers whatever it is standing in."""

    tag = "starting-turn"
    figure: FigureId

    def run(self, table: Table) -> None:
        game, figure, rules = table.game, table[self.figure], table.rules
        if not figure.standing:
            return
        blows = [
            rules.plain_blow(figure.id, one.damage, one.name, tags=one.qualities)
            for one in figure.conditions
            if one.damage
        ]
        hazard = ground.hazard_blow(game, figure, figure.cell)
        if hazard and not game.board.terrain[figure.cell].drop:
            blows.append(hazard)
        table.then(
            *rules.start_turn(game, figure),
            *map(rules.harm, blows),
            *start_of_turn_quirks(game, figure),
        )


@frozen
class Foreseeing(Task):
    tag = "foreseeing"
    unit: UnitId

    def run(self, table: Table) -> None:
        foresee(table, self.unit)


def end_turn(table: Table) -> None:
    turn = table.steps.pop()
    for member in table.game.members(turn.unit) if isinstance(turn, Turn) else ():
        afflictions.expire(table, member, "turn-end")
    hiding.find_the_hidden(table)
    table.then(Reviewing())


@frozen
class Reviewing(Task):
    """Take stock: who has left, who sees whom, whose nerve fails, and whether it is over."""

    tag = "reviewing"

    def run(self, table: Table) -> None:
        _see_off_leavers(table)
        afflictions.cut_tethers(table)
        update_sight(table)
        air_grudges(table)
        if verdict := objectives.verdict(table.game):
            end_battle(table, *verdict)
            return
        tests: list[Step] = morale.morale_tests(table) + morale.frights(table)
        if tests:
            table.then(*tests, self)
            return
        waiting = table.steps[-1] if table.steps else None
        if isinstance(waiting, Turn) and not can_take_turns(table.game, waiting.unit):
            end_turn(table)


def _see_off_leavers(table: Table) -> None:
    """Those with only one thing on their minds need no command to leave."""
    game = table.game
    carrier = game.battle.carrier
    for figure in game.occupants.values():
        homeward = figure.id == carrier or figure.role == "captive"
        if not (homeward or figure.conditions):
            continue
        home = homeward and figure.fighting and game.board.terrain[figure.cell].exit
        if home or (figure.has(FLEEING) and figure.cell in game.board.ways_out):
            depart(table, figure)


def end_battle(table: Table, outcome: Outcome, reason: str) -> None:
    table.emit(ev.BattleEnded(outcome, reason))
    wind_up(table, outcome)
