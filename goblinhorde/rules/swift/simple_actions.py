"""Simple actions: recovering, running, defending and rallying, and making one of them free."""

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Maneuver, Run
from goblinhorde.model.figure import DAZED, RUSHED, Condition, Figure
from goblinhorde.model.forecasts import Forecast, Label, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.battle.afflictions import BreakFreeManeuver, bond_on
from goblinhorde.rules.battle.holds import get_free
from goblinhorde.rules.battle.walking import RunTechnique
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.figures.actions import WHOLE_TURN
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.swift.abilities import rulings, run_squares
from goblinhorde.rules.swift.action_dice import (
    QUICKENED,
    dice_left,
    take_free,
    take_simple,
    vet_karma,
    vet_simple,
)
from goblinhorde.rules.swift.checks import make_check, opposed
from goblinhorde.rules.swift.conditions import STAGGERED, hard_to_hit
from goblinhorde.rules.swift.dice import bonus, odds
from goblinhorde.rules.swift.strikes import ALL_OUT
from goblinhorde.rules.swift.worth import (
    FREEDOM,
    composure,
    karma_point,
    readiness,
    second_die,
    stature,
)

EARSHOT = 5
_STEADIER = "The Staggered are easier to hit, and there is still an attack to come."
_COSTS = "A simple action: it costs an action die."


class Recover(NamedManeuver):
    kind = shortcut = "recover"
    title = "Recover"
    text = f"Ends Staggered. {_COSTS}"

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return actor.has(STAGGERED) and not actor.has(DAZED)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        _vet_in_time(actor)
        vet_simple(game, actor, self.kind)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        spare = dice_left(actor) > 1
        gain = composure(game, actor) - (second_die(game, actor) if spare else 0)
        # A Mook did not rush only to stand there and recover.
        gain *= spare or RUSHED not in actor.spent_this_round
        reason = _STEADIER if spare else "No attack is worth more than being steady again."
        return Forecast(impacts=((actor.id, -gain / stature(actor)),), prelude=spare, reason=reason)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        take_simple(resolution, actor.id, self.kind)
        resolution.lift(actor.id, STAGGERED)


def _vet_in_time(actor: Figure) -> None:
    """Otherwise one could go all-out, recover for Karma, and rush in the next round."""
    if any(action in ("attack", WHOLE_TURN) for action in actor.effort.actions):
        raise Refusal("Recovering comes before attacking.")


class QuickRecover(NamedManeuver):
    kind, shortcut = "quick-recover", "recover"
    title = "Recover for a Karma Point"
    text = "Ends Staggered, and costs no action die."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return actor.has(STAGGERED) and bool(granted(game, actor, "lightning-quick"))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        _vet_in_time(actor)
        vet_karma(game, actor)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        gain = readiness(game, actor) - karma_point(game, actor)
        return Forecast(
            impacts=((actor.id, -gain / stature(actor)),), prelude=True, reason=_STEADIER
        )

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        take_free(resolution, actor.id, Recover.kind)
        resolution.lift(actor.id, STAGGERED)


class Quicken(NamedManeuver):
    kind = shortcut = "quicken"
    use = "free-action"
    title = "Make a simple action free"
    text = "Your next simple action this turn costs a Karma Point, and no action die."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return not actor.has(QUICKENED.kind) and bool(granted(game, actor, "lightning-quick"))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_karma(game, actor)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        """Only the price. The gain depends on what is done next."""
        return Forecast(impacts=((actor.id, karma_point(game, actor) / stature(actor)),))

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.give(actor.id, QUICKENED)


class RunForOneDie(RunTechnique):
    def label(self, game: Game, command: Run) -> Label:
        squares = run_squares(game, game.figures[command.actor])
        return Label("Run", f"Adds {count(squares, 'square')}. {_COSTS}", "run")

    def vet_effort(self, game: Game, actor: Figure) -> None:
        vet_simple(game, actor, self.kind)

    def forecast(self, game: Game, command: Run) -> Forecast:
        return Forecast(prelude=dice_left(game.figures[command.actor]) > 1)

    def perform(self, resolution: Resolution, command: Run) -> None:
        rules_of(resolution.game).actions.take(resolution, command.actor, self.kind, rolled=False)
        resolution.emit(
            ev.Ran(command.actor, run_squares(resolution.game, resolution[command.actor]))
        )


class Defend(NamedManeuver):
    kind = shortcut = "defend"
    use = "guard"
    title = "Defend"
    telling = "{name} takes guard."

    def label(self, game: Game, command: Maneuver) -> Label:
        return Label(self.title, f"{self._guard(game).text} {_COSTS}", self.shortcut)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_simple(game, actor, self.kind)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return Forecast(exposure=-1)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, rolled=False)
        resolution.give(actor.id, self._guard(resolution.game))

    def _guard(self, game: Game) -> Condition:
        return hard_to_hit("Defending", rulings(game.content).defend)


class Rally(NamedManeuver):
    kind, shortcut = "rally", "recover"
    title = "Rally"
    text = f"The nearest Staggered Mooks within {EARSHOT} recover. {_COSTS}"
    telling = "{name} offers some words of encouragement, all of them rude."

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return bool(self._rallied(game, actor))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_simple(game, actor, self.kind)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        impacts = tuple((mook.id, -composure(game, mook)) for mook in self._rallied(game, actor))
        reason = f"Steadying {count(len(impacts), 'Mook')} is worth more than any attack."
        return Forecast(impacts=impacts, reason=reason)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind, rolled=False)
        for mook in self._rallied(resolution.game, actor):
            resolution.lift(mook.id, STAGGERED)

    def _rallied(self, game: Game, actor: Figure) -> list[Figure]:
        """Not one who has gone all-out this round, which must still rule out the next rush."""
        most = granted(game, actor, "rally")
        reeling = (
            friend
            for friend in (game.standing(actor.side) if most else ())
            if friend.has(STAGGERED) and not friend.wild_card and friend.id != actor.id
            if ALL_OUT not in friend.spent_this_round and game.distance(actor, friend) <= EARSHOT
        )
        return sorted(reeling, key=lambda friend: game.distance(actor, friend))[:most]


class BreakFree(BreakFreeManeuver):
    text = "A check of Brawn or Agility, whichever is better, against the Brawn of any holder."

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check = self._check(game, actor)
        chance = odds(check).success
        return Forecast(
            check=check, chances=(("free", chance),), impacts=((actor.id, -FREEDOM * chance),)
        )

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        check = self._check(resolution.game, actor)
        rules_of(resolution.game).actions.take(resolution, actor.id, self.kind)
        attempt(resolution, check, ResolveBreakFree())

    def _check(self, game: Game, actor: Figure) -> Check:
        ways: tuple[Trait, ...] = ("strength", "agility")
        checks = (make_check(game, actor, way, ("escape",), pool=dice_left(actor)) for way in ways)
        check, bond = max(checks, key=bonus), bond_on(actor)
        if not (bond and bond.tether):
            return check
        holder = game.figures[bond.tether]
        return opposed(check, make_check(game, holder, "strength", ("resist",), actor))


@frozen
class ResolveBreakFree(AfterRoll):
    tag = "swift-wriggling"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree and (bond := bond_on(resolution[roll.check.actor])):
            get_free(resolution, resolution[roll.check.actor], bond)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Breaking free", ("still held", "free"))
