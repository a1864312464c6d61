"""Trapmaker: a trap is either an attack roll, or a stunt that stuns, trips or pushes."""

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model import events as ev
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Check
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.targets import flush_out
from goblinhorde.rules.battle.traps import OfferTrap
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.swift.dice import odds
from goblinhorde.rules.swift.strikes import Strike, plan_strike
from goblinhorde.rules.swift.stunts import (
    Outcome,
    ResolveStunt,
    foresee_stunt,
    has_effect,
    stunt_check,
)
from goblinhorde.rules.swift.worth import stature

_TRAP = Gear(id="trap", name="A trap", damage=Damage((6, 6)), skill="shooting")
_STUNTS: dict[str, Outcome] = {"stun": "stagger", "trip": "trip", "push": "push"}


@frozen
class ChooseTrapKind(OfferTrap):
    tag = "swift-trapping"

    def traps(self, game: Game, maker: Figure, mover: Figure) -> list[Choice]:
        strike = self._strike(game)
        harm = strike.harm(game)
        attack = Choice(
            id="attack", title="A trap that attacks, for a Karma Point", check=strike.check,
            outcome="2d6 damage",
            text="An attack roll, with all that a critical success or failure brings.",
            chances=(("hit", odds(strike.check).success), ("hurt", harm.wound)),
            costs_luck=True, gain=harm.impact * stature(mover),
        )  # fmt: skip
        stunts = (
            Choice(
                id=id, title=f"A trap to {id}, for a Karma Point", text="It does no damage.",
                outcome="a stunt",
                check=forecast.check, chances=forecast.chances, costs_luck=True,
                gain=forecast.impacts[0][1] * stature(mover),
            )
            for id, outcome in _STUNTS.items()
            if has_effect(game, outcome, mover)
            for forecast in [foresee_stunt(game, self._stunt(game), outcome)]
        )  # fmt: skip
        return [attack, *stunts]

    def spring(self, resolution: Resolution, choice: str) -> None:
        telling = "{name}'s trap goes off under {target}."
        resolution.emit(ev.Maneuvered(self.who, _TRAP.name, telling, self.mover))
        flush_out(resolution, self.mover, self.who)
        if choice in _STUNTS:
            attempt(resolution, self._stunt(resolution.game), ResolveStunt(_STUNTS[choice]))
        else:
            strike = self._strike(resolution.game)
            attempt(resolution, strike.check, strike)

    def _strike(self, game: Game) -> Strike:
        return plan_strike(game, game.figures[self.who], game.figures[self.mover], _TRAP, "shot")

    def _stunt(self, game: Game) -> Check:
        return stunt_check(game, game.figures[self.who], game.figures[self.mover], "repair", ())
