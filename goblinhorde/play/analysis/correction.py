"""Correcting the estimate for one battle, by fighting that battle again a few times.

The estimate can misjudge a whole match-up, and would then blame nobody for most of the result.
"""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.fresh_dice import Trial, is_quiet, usual_command
from goblinhorde.rules.engine.view import view
from goblinhorde.tactics.estimate import as_chance, chance, log_odds
from goblinhorde.tactics.rehearsal import on_its_own

# By each round, so much of a misjudgement is still to show itself on the map.
_FADING = 0.75
# How hard it is pulled toward no correction, in fights' worth of evidence.
_DOUBT, _NEWTON_STEPS = 0.3, 12


@frozen
class Correction:
    # In log-odds, for the first round.
    shift: float = 0.0

    def chance(self, game: Game) -> float:
        """The goblins', from their own view."""
        seen = view(game, "goblins")
        if seen.battle.outcome:
            return chance(seen)
        return as_chance(log_odds(seen) + self.shift * _still_to_show(seen))


UNCORRECTED = Correction()


@frozen
class Refight:
    # As each turn began: the estimate's log-odds, and the share of a correction that applies.
    turns: tuple[tuple[float, float], ...]
    won: bool
    commands: int


def _still_to_show(game: Game) -> float:
    return _FADING ** max(0, game.battle.round - 1)


def refought(start: Game, number: int) -> Work[Refight]:
    """By two cunning players, with fresh dice."""
    game, trial = on_its_own(start), Trial("again", number)
    turns: dict[tuple[int, int], tuple[float, float]] = {}
    while not game.battle.outcome:
        turn = game.battle.round, len(game.battle.called)
        if turn not in turns and is_quiet(game):
            turns[turn] = log_odds(view(game, "goblins")), _still_to_show(game)
        game = trial.play(game, usual_command(game))
        yield
    return Refight(tuple(turns.values()), game.battle.outcome == "won", trial.commands)


def fitted(refights: Sequence[Refight]) -> Correction:
    """The likeliest one. Each fight counts once, however long it was."""
    shift = 0.0
    for _ in range(_NEWTON_STEPS):
        slope, curve = -_DOUBT * shift, _DOUBT
        for fight in refights:
            for odds, share in fight.turns:
                hope, weight = as_chance(odds + shift * share), share / len(fight.turns)
                slope += weight * (fight.won - hope)
                curve += weight * share * hope * (1 - hope)
        shift += max(-1.0, min(1.0, slope / curve))
    return Correction(round(shift, 3))
