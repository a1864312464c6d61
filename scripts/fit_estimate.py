"""Fits the estimate's weights: `python -m scripts.fit_estimate [FIGHTS]`. It needs the `fit` extra.

The computer plays so many sparring matches under each ruleset. An odd turn is played badly, or on
a whim, so that the fit sees the positions that a person or a search would reach too. Each position
is then given a value that blends the next one's estimate with how the fight ended, TD(lambda), and
a logistic curve is fitted to those. One curve is fitted to all the fights first, and each ruleset's
leaves it only as far as its own insist.
"""

import json
import sys
from functools import partial
from pathlib import Path

import numpy as np

from goblinhorde.core.chance import Stream, draw
from goblinhorde.core.gc import gc_paused
from goblinhorde.model.commands import Command, GiveOrder, SetStance
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.play.parallel import parallel_map
from goblinhorde.rules.decide import acting_unit
from goblinhorde.rules.engine.ruleset import ruleset_names
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.tactics.cunning_player import Tactics, as_ordered, choose, is_untouched
from goblinhorde.tactics.estimate import WEIGHTS
from goblinhorde.tactics.estimate.features import features
from goblinhorde.tactics.levels import LEVELS
from goblinhorde.tactics.master_player import news_in
from goblinhorde.tactics.search.options import moves, plans
from scripts.sparring import OBJECTIVES, sparring_match

FIGHTS = 6000
# Positions a command apart say much the same, and a fight that drags on would drown the rest.
ONE_POSITION_IN, MOST_POSITIONS = 4, 62
LAMBDA, PASSES = 0.88, 16
# How hard weights are pulled toward nothing, and then toward those that the rulesets share.
RIDGE, PULL = 3.0, 15.0
# A search would make the most of any weight that came out the wrong way round, so none may.
HARMFUL = (
    "wounded", "leaderless", "prone", "rattled", "taken", "open to the foes",
    "beset", "flighty", "getting away", "to untie", "to light", "late", "hurried", "spent",
    "wavering", "near", "open at the last", "wanted",
)  # fmt: skip
EITHER_WAY = (
    "goblins", "absent", "unaware", "shooters", "casters", "wild cards", "archers", "cautious",
    "sly", "led by a boss", ": outlasting", ", outlasting",
)  # fmt: skip

Fight = tuple[list[dict[str, float]], bool]


def steadily(seen: Game) -> Command:
    """The cunning player, but for taking back the orders that a whim has left standing."""
    unit = seen.battle.units[acting_unit(seen) or ""]
    if unit.stance != "steady":
        return SetStance(unit.id, "steady")
    return choose(seen) if unit.order.kind in ("close", "use") else GiveOrder(unit.id, Order())


def on_a_whim(seen: Game) -> Command:
    """Any one of the orders, and then of the Wild Cards' walks, that the master would think of."""
    unit = seen.battle.units[acting_unit(seen) or ""]
    dice = Stream(repr([one.cell for one in seen.figures.values()]), "whim")
    commands = [as_ordered(seen)]
    if is_untouched(seen, unit.id):
        unordered = unit.order == Order() and unit.stance == "steady"
        if unordered and (news := news_in(dice.pick(plans(seen, unit)), unit)):
            return news[0]
        able = [one for one in seen.members(unit.id) if one.wild_card and not one.idle]
        commands += (walk for one in able for (walk,) in moves(seen, one))
    return dice.pick(commands)


# Of 100 turns, how each is played.
STYLES = [LEVELS["plain"]] * 4 + [LEVELS["random"]] + [on_a_whim] * 15 + [steadily] * 80


@gc_paused()
def fought(ruleset: str, number: int) -> Fight:
    """The positions as the goblins saw them, and whether they won."""
    session, positions = sparring_match(ruleset, number, held_out=False), []
    while side_to_move(game := session.game):
        style: Tactics = choose
        if unit := acting_unit(game):
            style = STYLES[draw(game.seed, unit, game.battle.round, len(STYLES))]
            positions.append(game)
        session.computer_move(style)
    first = -(number + 1) % ONE_POSITION_IN
    some = positions[first::ONE_POSITION_IN][:MOST_POSITIONS]
    return [features(view(game, "goblins"), {}) for game in some], session.game.outcome == "won"


def fit(fights: list[Fight], prior: dict[str, float], pull: float) -> dict[str, float]:
    names = sorted({name for positions, _ in fights for one in positions for name in one})
    rows = [[one.get(name, 0.0) for name in names] for positions, _ in fights for one in positions]
    x, usual = np.array(rows), np.array([prior.get(name, 0.0) for name in names])
    weights = usual.copy()
    signs = np.array([*map(_sign, names)])
    for done in range(PASSES):
        chances = 1 / (1 + np.exp(-x @ weights))
        # The first estimates are worth nothing.
        wanted = _targets(fights, chances.tolist(), LAMBDA if done >= PASSES // 3 else 1.0)
        slope = x.T @ (wanted - chances) - pull * (weights - usual)
        curve = (x.T * (chances * (1 - chances))) @ x + pull * np.eye(len(names))
        free = (signs * weights > 0) | (signs * slope >= 0)
        weights[free] += np.linalg.solve(curve[np.ix_(free, free)], slope[free])
        weights[signs * weights < 0] = 0
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}


def _sign(name: str) -> int:
    if name.endswith(EITHER_WAY) or any(name == objective.kind for objective in OBJECTIVES):
        return 0
    return -1 if name.endswith(HARMFUL) else 1


def _targets(fights: list[Fight], chances: list[float], blend: float) -> np.ndarray:
    targets = []
    for positions, won in reversed(fights):
        ahead = float(won)
        for _ in positions:
            targets.append(ahead)
            ahead = blend * ahead + (1 - blend) * chances.pop()
    return np.array(targets[::-1])


def fit_each(fights: dict[str, list[Fight]]) -> dict[str, dict[str, float]]:
    shared = fit([fight for own in fights.values() for fight in own], {}, RIDGE)
    return {ruleset: fit(own, shared, PULL) for ruleset, own in fights.items()}


def main(fights: int = FIGHTS) -> None:
    played = {
        ruleset: list(parallel_map(partial(fought, ruleset), range(fights)))
        for ruleset in ruleset_names()
    }
    weights = fit_each(played)
    Path(str(WEIGHTS)).write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
