"""A round of a chase: Agility checks, with complication dice for quarry and pursuers alike."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus
from goblinhorde.model.figure import MOUNTED, Condition, Figure, UnitId
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.scene import Slot
from goblinhorde.model.scene_kinds.chase import ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.model.vocabulary import OTHER_SIDE, Trait
from goblinhorde.rules.battle.afflictions import expire
from goblinhorde.rules.battle.weapons import Delivery
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.scenes.kinds.chase import hit_obstacle, runner, runners, stopping_worth
from goblinhorde.rules.scenes.roll_question import RollQuestion, roll_choice
from goblinhorde.rules.scenes.scene_rules import pressure
from goblinhorde.rules.swift.abilities import rulings, speed
from goblinhorde.rules.swift.checks import action_dice, make_check
from goblinhorde.rules.swift.complications import throw_complication_dice
from goblinhorde.rules.swift.conditions import STAGGERED, hard_to_hit
from goblinhorde.rules.swift.dice import odds
from goblinhorde.rules.swift.strikes import Strike, plan_strike

CHASE_RULES = (
    "Each round, each boss and each group of foes makes an Agility check, a group with two action"
    " dice: +1 if faster than every rival, -1 on rough ground. A side scores 1 for its best success"
    " and 2 for a critical. Whoever succeeds then attacks (in melee only on a critical), hinders"
    " the other side's next check, or evades. Everybody rolls 2d6 complication dice: on a double,"
    " check again, less the face shown, or hit an obstacle. That is a level of Fatigue, or 2d6"
    " damage if mounted or afloat."
)
_HINDERED, _EVADING = "hindered", "Evading"
# For computer players, in Mooks: a rival's worse check, and a moment's safety.
_HINDERING, _SAFETY = 0.25, 0.1


def chase_round(game: Game) -> list[Step]:
    order = sorted(runners(game), key=lambda figure: figure.side != "goblins")
    return [LineUpRunners(), *(StartRunnerTurn(figure.unit) for figure in order)]


def _pool(game: Game, figure: Figure) -> int:
    return 2 if len(game.members(figure.unit)) > 1 else action_dice(figure)


def _running(game: Game, figure: Figure) -> Check:
    scene_def, rivals = game.playing(ChaseScene).act, runners(game, OTHER_SIDE[figure.side])
    faster = not scene_def.afloat and all(speed(game, figure) > speed(game, one) for one in rivals)
    situation = (
        Modifier("faster", int(faster)),
        Modifier("rough ground", -scene_def.rough),
        *[pressure(game)] * (figure.side == "goblins"),
    )
    riding = figure.has(MOUNTED) and not scene_def.afloat
    trait: Trait = "riding" if riding else "agility"
    return make_check(game, figure, trait, ("run",), None, situation, pool=_pool(game, figure))


@frozen
class LineUpRunners(Task):
    """A runner's place shows the die that is to come, and then what it came to."""

    tag = "swift-lining-up"

    def run(self, resolution: Resolution) -> None:
        resolution.emit(
            ev.TurnsOrdered(tuple(Slot(one.unit, "d12") for one in runners(resolution.game)))
        )


@frozen
class StartRunnerTurn(Task):
    tag = "swift-haring"
    unit: UnitId

    def run(self, resolution: Resolution) -> None:
        figure = runner(resolution.game, self.unit)
        if figure and runners(resolution.game, OTHER_SIDE[figure.side]):
            for member in resolution.game.members(self.unit):
                expire(resolution, member, "next-turn")
            resolution.then(RollChaseCheck(figure.id))


@frozen
class RollChaseCheck(RollQuestion):
    tag = "swift-dashing"

    def situation(self, game: Game) -> str:
        return f"{game.figures[self.who].name} picks a line."

    def options(self, game: Game) -> list[Choice]:
        check = _running(game, game.figures[self.who])
        return [roll_choice(game, "run", "Run", "A success scores 1, and a critical 2.", check)]

    def choose(self, resolution: Resolution, option: Choice) -> None:
        check = _running(resolution.game, resolution[self.who])
        # An invoked Flaw brings its own.
        if not check.invoked:
            throw_complication_dice(resolution, check, ResolveObstacle())
        attempt(resolution, check, ScoreChaseCheck())


@frozen
class ResolveObstacle(AfterRoll):
    tag = "swift-dodging"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if not roll.degree:
            hit_obstacle(resolution, resolution[roll.check.actor])


@frozen
class ScoreChaseCheck(AfterRoll):
    """A side scores for its best runner, or else the side with more of them would always win."""

    tag = "swift-gaining"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        figure, now = resolution[roll.check.actor], resolution.game.current_scene.round
        shown = Slot(figure.unit, str(roll.total))
        order = (
            shown if slot.unit == shown.unit else slot
            for slot in resolution.game.current_scene.order
        )
        resolution.emit(ev.TurnsOrdered(tuple(order)))
        if points := sum(
            resolution.first_time(f"gained:{figure.side}:{now}:{n}") for n in range(roll.degree)
        ):
            resolution.emit(ev.Scored(figure.side, points))
        if roll.degree:
            resolution.then(ChooseChaseAction(figure.id, close=roll.degree > 1))


@frozen
class ChooseChaseAction(RollQuestion):
    tag = "swift-harrying"
    close: bool

    def situation(self, game: Game) -> str:
        return f"{game.figures[self.who].name} has a moment to spare."

    def _strikes(self, game: Game) -> dict[str, Strike]:
        """The best weapon against each rival."""
        actor = game.figures[self.who]
        weapons = [one for one in profile(game, actor).weapons if one.damage and not one.burst]
        hows: dict[str, Delivery] = {"fighting": "melee", "shooting": "shot", "throwing": "thrown"}
        strikes = {}
        for rival in runners(game, OTHER_SIDE[actor.side]):
            ways = [
                plan_strike(game, actor, rival, one, hows[one.skill], pool=_pool(game, actor))
                for one in weapons
                if self.close or not one.is_melee
            ]
            if ways:
                strikes[f"attack:{rival.id}"] = max(ways, key=lambda way: way.harm(game).impact)
        return strikes

    def options(self, game: Game) -> list[Choice]:
        numbers, options = rulings(game.content), []
        for id, strike in self._strikes(game).items():
            target, harm = game.figures[strike.blow.victim], strike.harm(game)
            chances = (("hit", odds(strike.check).success), ("hurt", harm.wound))
            title, gain = (
                f"{strike.weapon.name} at {target.name}",
                harm.impact * stopping_worth(game, target),
            )
            options.append(
                Choice(id=id, title=title, check=strike.check, chances=chances, gain=gain)
            )
        actor = game.figures[self.who]
        fresh = any(not one.has(_HINDERED) for one in runners(game, OTHER_SIDE[actor.side]))
        hinder = f"-{numbers.hinder} to the other side's next check."
        evade = f"-{numbers.evade} to be hit until your next check, and you recover."
        return [
            *options,
            Choice(id="hinder", title="Hinder", text=hinder, gain=_HINDERING * fresh),
            Choice(
                id="evade",
                title="Evade",
                text=evade,
                gain=_SAFETY * (1 + actor.wounds + actor.rattled),
            ),
        ]

    def choose(self, resolution: Resolution, option: Choice) -> None:
        game, actor, numbers = (
            resolution.game,
            resolution[self.who],
            rulings(resolution.game.content),
        )
        if strike := self._strikes(game).get(option.id):
            resolution.emit(
                ev.Attacked(actor.id, strike.blow.victim, strike.weapon.name, strike.how)
            )
            attempt(resolution, strike.check, strike)
        elif option.id == "hinder":
            resolution.emit(ev.Remarked(actor.id, f"{actor.name} makes the going harder."))
            effects = (Bonus(-numbers.hinder, on=("run",)),)
            hindered = Condition(
                _HINDERED, "hindered", effects=effects, text=option.text, once=True
            )
            for rival in runners(game, OTHER_SIDE[actor.side]):
                resolution.give(rival.id, hindered)
        else:
            resolution.emit(ev.Remarked(actor.id, f"{actor.name} ducks and weaves."))
            resolution.lift(actor.id, STAGGERED)
            resolution.give(actor.id, hard_to_hit(_EVADING, numbers.evade))
