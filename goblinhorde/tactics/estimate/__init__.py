"""The goblins' chance of winning a battle on a map, as one side can judge it.

It is a logistic fit to computer-played fights. `scripts/fit_estimate.py` writes the weights.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp

from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.objectives import objective_verdict
from goblinhorde.tactics.estimate.armies import UNHARMED, Harm
from goblinhorde.tactics.estimate.features import features
from goblinhorde.tactics.estimate.scales import clamp

__all__ = ["Harm", "as_chance", "chance", "foregone", "log_odds", "weighed", "weights_for"]
WEIGHTS = files(__name__) / "weights.json"
# Log-odds are rounded, so that no machine's last digit of `log` can tip a choice.
_DIGITS, _CERTAIN = 6, 12.0


def chance(view: Game, harm: Harm = UNHARMED) -> float:
    """From 0 to 1. A draw is no win. `harm` is supposed to have been done besides."""
    if view.battle.outcome:
        return float(view.battle.outcome == "won")
    return as_chance(log_odds(view, harm))


def as_chance(odds: float) -> float:
    return round(1 / (1 + exp(-odds)), _DIGITS)


def log_odds(view: Game, harm: Harm = UNHARMED) -> float:
    """Unlike the chance, it still tells better from worse in a fight that is all but over."""
    if outcome := foregone(view):
        return _CERTAIN if outcome == "won" else -_CERTAIN
    return weighed(weights_for(view.ruleset), features(view, harm))


def foregone(view: Game) -> Outcome | None:
    """How it has ended, even in a rehearsal, where nobody declares the battle over."""
    verdict = objective_verdict(view)
    return verdict[0] if verdict else view.battle.outcome


def weighed(weights: Mapping[str, float], found: Mapping[str, float]) -> float:
    """The log-odds that these weights make of these features."""
    total = sum([weights.get(name, 0.0) * value for name, value in found.items()])
    return round(clamp(total, -_CERTAIN, _CERTAIN), _DIGITS)


@cache
def weights_for(ruleset: str) -> Mapping[str, float]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights[ruleset]
