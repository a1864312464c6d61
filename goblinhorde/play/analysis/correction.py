"""Correcting the estimate for one battle, by fighting it again from the start of each round.

The estimate can misjudge a whole match-up, and would then blame nobody for most of the result. So
its weights go on learning from these fights, as they learned from the others: TD(lambda). With only
one battle to learn, it can also have weights for that battle's own figures and rounds.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.figure import Effort
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.battles import Played
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.estimate import as_chance, chance, foregone, weighed, weights_for
from goblinhorde.tactics.estimate.armies import UNHARMED
from goblinhorde.tactics.estimate.features import features
from goblinhorde.tactics.rehearsal import on_its_own
from goblinhorde.tactics.search.fresh_dice import Trial, is_quiet, usual_command

Features = Mapping[str, float]

# By each round, so much of a misjudgement is still to show itself on the map.
_FADING = 0.75
# A position learns this much from how the fight went on, and the rest from the next one's estimate.
_LAMBDA = 0.5
# Each weight's steps shrink with the errors that it has met (AdaGrad), from this start. So one
# that is seldom used is still learned.
_RATE, _FIRST_ERRORS, _PASSES = 0.3, 0.3, 5
# It learns from the start of each turn, and from one in so many of the positions between.
_ONE_IN = 4
# The rounds after this share its weight. A Wild Card's luck is counted from the usual hand.
_LAST_ROUND, _USUAL_LUCK = 8, 2


@frozen
class Correction:
    # In place of the estimate's own, if there are any.
    weights: Features | None = None

    def chance(self, game: Game) -> float:
        """The goblins', from their own view."""
        seen = view(game, "goblins")
        if self.weights is None or foregone(seen):
            return chance(seen)
        return as_chance(weighed(self.weights, _features(seen)))


UNCORRECTED = Correction()


@frozen
class Refight:
    positions: tuple[Features, ...]
    won: bool
    commands: int


def _features(seen: Game) -> Features:
    found = {**features(seen, UNHARMED), **_particulars(seen)}
    return {name: value for name, value in found.items() if value}


def _particulars(seen: Game) -> Features:
    round, found = max(1, seen.battle.round), defaultdict[str, float](float)
    found["still to show"] = _FADING ** (round - 1)
    found[f"round {min(round, _LAST_ROUND)}"] = 1
    if _is_the_opening(seen):
        # The whole ledger is measured from here.
        found[f"opening: {seen.battle.round}, {len(seen.battle.called)}, {is_quiet(seen)}"] = 1
    for one in seen.figures.values():
        who = one.id if one.wild_card else f"{one.side}: {one.creature}"
        if not one.fighting and one.status != "unseen":
            found[f"out: {who}"] += 1
        elif one.wild_card:
            found[f"wounds: {who}"], found[f"luck: {who}"] = one.wounds, one.luck - _USUAL_LUCK
            found[f"rattled: {who}"] = one.rattled
        else:
            found[f"rattled {one.side}"] += one.rattled
    return found


def _is_the_opening(game: Game) -> bool:
    first_turn = game.battle.round <= 1 and len(game.battle.called) <= 1
    return first_turn and all(one.effort == Effort() for one in game.figures.values())


def round_starts(moves: Sequence[Played]) -> list[Game]:
    """The opening, and the first moment of each later round at which no question waits."""
    starts = {1: moves[0].before}
    for move in moves:
        if move.before.battle.round > 1 and is_quiet(move.before):
            starts.setdefault(move.before.battle.round, move.before)
    return list(starts.values())


def refought(start: Game, number: int) -> Work[Refight]:
    """By two cunning players, with fresh dice."""
    game, trial = on_its_own(start), Trial(f"again from {start.battle.round}", number)
    positions, last_turn = [], None
    while not game.battle.outcome:
        turn = game.battle.round, len(game.battle.called)
        wanted = turn != last_turn or (number + trial.commands) % _ONE_IN == 0
        quiet = is_quiet(game)
        if wanted and (quiet or not trial.commands) and not foregone(seen := view(game, "goblins")):
            positions.append(_features(seen))
            last_turn = turn if quiet else None
        game = trial.play(game, usual_command(game))
        yield
    return Refight(tuple(positions), game.battle.outcome == "won", trial.commands)


def fitted(ruleset: str, refights: Sequence[Refight]) -> Work[Correction]:
    """Each step overshoots a little, so it is the mean of the weights over the later passes."""
    weights = defaultdict(float, weights_for(ruleset))
    errors = defaultdict[str, float](lambda: _FIRST_ERRORS)
    total, counted = defaultdict[str, float](float), 0
    for done in range(_PASSES):
        for fight in refights:
            _learn(weights, errors, fight)
            if 2 * done >= _PASSES:
                counted += 1
                for name, weight in weights.items():
                    total[name] += weight
            yield
    return Correction({name: round(weight / counted, 4) for name, weight in total.items()})


def _learn(weights: dict[str, float], errors: dict[str, float], fight: Refight) -> None:
    ahead = float(fight.won)
    for position in reversed(fight.positions):
        hope = as_chance(weighed(weights, position))
        for name, value in position.items():
            step = (ahead - hope) * value
            errors[name] += step * step
            weights[name] += _RATE * step / sqrt(errors[name])
        ahead = _LAMBDA * ahead + (1 - _LAMBDA) * hope
