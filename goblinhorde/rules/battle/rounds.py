"""The one battle loop: rounds, turns, and the review that follows every command."""

from attrs import frozen

from goblinhorde.core.caching import Cache
from goblinhorde.model import events as ev
from goblinhorde.model.figure import BOUND, FLEEING, SWALLOWED, WAITING, Condition, FigureId, UnitId
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.scene import Outcome, Slot
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step, Turn
from goblinhorde.rules.battle import afflictions, ground, hiding, holds, morale, objectives
from goblinhorde.rules.battle.aftermath import wind_up
from goblinhorde.rules.battle.arrivals import expected_forces
from goblinhorde.rules.battle.muster import muster_force
from goblinhorde.rules.battle.powers.reactions import reactions_to
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.battle.special_maneuvers import foresee
from goblinhorde.rules.battle.turn_start import start_of_turn_effects
from goblinhorde.rules.battle.twists import spread_twist
from goblinhorde.rules.battle.unhurtable import point_out_the_unhurtable
from goblinhorde.rules.battle.walking import depart
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.grudges import air_grudges
from goblinhorde.rules.figures.hindrances import unused_invocation

_WAITING = Condition(WAITING, "Waiting", "turn-end", text="Acts at another time in this round.")
_ABLE = Cache[UnitId, bool]()


def can_take_turns(game: Game, unit: UnitId) -> bool:
    return any(not member.has(BOUND) for member in game.members(unit))


@frozen
class RollSurprise(Task):
    """An ambushed unit makes one Notice roll."""

    tag = "surprising"
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        if members := resolution.game.members(self.unit):
            lookout = members[0]
            group = len(members) > 1
            check = rules_of(resolution.game).checks.make(
                resolution.game, lookout, "notice", ("surprise",), group=group
            )
            attempt(resolution, check, ResolveSurprise())


@frozen
class ResolveSurprise(AfterRoll):
    tag = "surprised"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            unit = resolution.game.battle.units[resolution[roll.check.actor].unit]
            resolution.first_time(Milestone.SURPRISED.of(unit.id))
            resolution.emit(ev.Remarked(roll.check.actor, f"Caught napping: {unit.name}."))

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("An ambush", ("caught napping", "ready for it"))


@frozen
class StartRound(Task):
    tag = "starting-round"

    def run(self, resolution: Resolution) -> None:
        now = resolution.game.battle.round + 1
        resolution.emit(ev.RoundBegan(now))
        for force in expected_forces(resolution.game).values():
            if 1 < force.round == now:
                muster_force(resolution, force)
                # They are in plain view of whoever has to decide on the round's order.
                update_sight(resolution)
        spread_twist(resolution)
        point_out_the_unhurtable(resolution)
        units = resolution.game.battle.units if now == 1 else {}
        surprised = [id for id in units if Milestone.SURPRISED.passed(resolution.game, id)]
        rules_of(resolution.game).turns.order(resolution, surprised)
        resolution.then(
            *rules_of(resolution.game).turns.start_round(resolution.game),
            ReviewBattle(),
            RunBetweenTurns(),
        )


@frozen
class RunBetweenTurns(Task):
    tag = "between-turns"

    def run(self, resolution: Resolution) -> None:
        resolution.then(
            *rules_of(resolution.game).turns.between_turns(resolution.game), CallNextUnit()
        )


def _next_slot(game: Game) -> Slot | None:
    waiting = (slot for slot in game.battle.uncalled if slot.unit not in game.battle.holding)
    return next((slot for slot in waiting if can_take_turns(game, slot.unit)), None)


def next_unit(game: Game) -> UnitId | None:
    slot = _next_slot(game)
    return slot.unit if slot else None


@frozen
class CallNextUnit(Task):
    tag = "calling-next"

    def run(self, resolution: Resolution) -> None:
        slot = _next_slot(resolution.game)
        if slot is None:
            self._end_round(resolution)
            return
        resolution.emit(ev.TurnBegan(slot.unit))
        resolution.then(RunBetweenTurns())
        waiting = [
            f for f in resolution.game.members(slot.unit) if slot.only and f.id not in slot.only
        ]
        if waiting == resolution.game.members(slot.unit) or hiding.stays_unaware(
            resolution, slot.unit
        ):
            return
        for member in waiting:
            resolution.give(member.id, _WAITING)
        give_turn(resolution, slot.unit)

    def _end_round(self, resolution: Resolution) -> None:
        if verdict := objectives.verdict_as_round_ends(resolution.game):
            end_battle(resolution, *verdict)
            return
        afflictions.end_round(resolution)
        ground.end_round(resolution)
        resolution.then(StartRound())


def give_turn(resolution: Resolution, unit: UnitId, *, put_off: bool = False) -> None:
    """A turn that was `put_off` earlier in the round has already had its start."""
    members = [member for member in resolution.game.members(unit) if not member.has(WAITING)]
    for member in members:
        afflictions.expire(resolution, member, "next-turn")
    starting = [] if put_off else [StartTurn(member.id) for member in members]
    resolution.then(*starting, ForeseeTurn(unit), ReviewBattle(), Turn(unit))


@frozen
class StartTurn(Task):
    """One figure pulls itself together, and then suffers whatever it is standing in."""

    tag = "starting-turn"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        game, figure, rules = resolution.game, resolution[self.figure], rules_of(resolution.game)
        if not figure.standing:
            return
        blows = [
            rules.harm.plain_blow(figure.id, one.damage, one.cause or one.name, tags=one.qualities)
            for one in figure.conditions
            if one.damage
        ]
        hazard = ground.hazard_blow(game, figure, figure.cell)
        if hazard and not game.board.terrain[figure.cell].drop:
            blows.append(hazard)
        resolution.then(
            *rules.turns.start_turn(game, figure),
            *map(rules.harm.deal, blows),
            *start_of_turn_effects(game, figure),
            *unused_invocation(figure),
        )


@frozen
class ForeseeTurn(Task):
    tag = "foreseeing"
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        foresee(resolution, self.unit)


def end_turn(resolution: Resolution) -> None:
    turn = resolution.steps.pop()
    auras: list[Step] = []
    for member in resolution.game.members(turn.unit) if isinstance(turn, Turn) else ():
        if not member.has(WAITING):
            auras += reactions_to(resolution.game, member.id, "turn-end")
        afflictions.expire(resolution, member, "turn-end")
    hiding.find_the_hidden(resolution)
    resolution.then(*auras, ReviewBattle())


@frozen
class ReviewBattle(Task):
    """Take stock: who has left, who sees whom, whose nerve fails, and whether it is over."""

    tag = "reviewing"

    def run(self, resolution: Resolution) -> None:
        _see_off_leavers(resolution)
        holds.carry_the_swallowed(resolution)
        afflictions.cut_tethers(resolution)
        update_sight(resolution)
        air_grudges(resolution)
        if verdict := objectives.verdict(resolution.game):
            end_battle(resolution, *verdict)
            return
        tests: list[Step] = morale.morale_tests(resolution) + morale.fear_rolls(resolution)
        if tests:
            resolution.then(*tests, self)
            return
        waiting = resolution.steps[-1] if resolution.steps else None
        if isinstance(waiting, Turn) and not _can_act(resolution.game, waiting.unit):
            end_turn(resolution)


def _can_act(game: Game, unit: UnitId) -> bool:
    """The helpless still have the start of a turn, in which to come round."""

    def work_out() -> bool:
        return any(not (member.has(BOUND) or member.helpless) for member in game.members(unit))

    return _ABLE.get(game.census, unit, work_out)


def _see_off_leavers(resolution: Resolution) -> None:
    """Those with only one thing on their minds need no command to leave."""
    game = resolution.game
    carrier = game.battle.carrier
    if not (carrier or "captive" in game.census.roles or FLEEING in game.census.kinds):
        return
    for figure in game.occupants.values():
        homeward = figure.id == carrier or figure.role == "captive"
        if not (homeward or figure.conditions) or figure.helpless or figure.has(SWALLOWED):
            continue
        home = homeward and figure.fighting and game.board.terrain[figure.cell].exit
        if home or (figure.has(FLEEING) and figure.cell in game.board.ways_out):
            depart(resolution, figure)


def end_battle(resolution: Resolution, outcome: Outcome, reason: str) -> None:
    resolution.emit(ev.BattleEnded(outcome, reason))
    wind_up(resolution, outcome)
