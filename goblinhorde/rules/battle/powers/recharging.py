"""Powers that need time between uses, as a dragon needs to breathe in."""

from goblinhorde.model.figure import Condition, Figure, FigureId
from goblinhorde.model.powers import Power
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.riders import roll_amount
from goblinhorde.rules.engine.resolution import Resolution

_RESTING = "recharging:"


def _kind(power: Power) -> str:
    return _RESTING + power.id


def is_recharging(figure: Figure, power: Power) -> bool:
    return bool(power.recharge) and figure.has(_kind(power))


def recharged_by_next_round(game: Game, figure: Figure) -> list[str]:
    """The kinds of the conditions that will have ended by then."""
    resting = (one for one in figure.conditions if one.kind.startswith(_RESTING))
    return [one.kind for one in resting if one.last_round <= game.battle.round]


def start_recharging(resolution: Resolution, user: FigureId, power: Power) -> None:
    if power.recharge:
        now = resolution.game.battle.round
        last = now + roll_amount(resolution, user, power.recharge, "rounds to recharge")
        text = f"Cannot use {power.name} again until round {last + 1}."
        resolution.give(user, Condition(_kind(power), "Out of puff", text=text, last_round=last))
