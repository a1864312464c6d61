"""Many fights of one scenario, with the computer playing both sides."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt

from attrs import frozen

from goblinhorde.model.commands import Command
from goblinhorde.model.state import Game, Options
from goblinhorde.play.session import Session

# Standard errors on either side, for 95% confidence.
_Z = 1.96


@frozen
class Tally:
    fights: int
    won: int
    lost: int
    drawn: int
    mean_rounds: float

    @property
    def win_range(self) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of winning, which stays honest near 0 and 1."""
        trials = self.fights + _Z**2
        middle = (self.won + _Z**2 / 2) / trials
        spread = _Z * sqrt(self.won * (self.fights - self.won) / self.fights + _Z**2 / 4) / trials
        return max(0.0, middle - spread), min(1.0, middle + spread)


def fights(
    opening: Sequence[Command], number: int, *, seed: str, ruleset: str, options: Options
) -> Iterator[Game]:
    """Each as it ended. The first has the seed `SEED:1`, so any one can be played again alone."""
    for fight in range(1, number + 1):
        session = Session.begin(opening, seed=f"{seed}:{fight}", ruleset=ruleset, options=options)
        for _ in session.play_out():
            pass
        yield session.game


def tally(games: Iterable[Game]) -> Tally:
    ends = [(game.outcome, game.battle.round) for game in games]
    outcomes = [outcome for outcome, _ in ends]
    won, lost, drawn = (outcomes.count(outcome) for outcome in ("won", "lost", "drawn"))
    return Tally(len(ends), won, lost, drawn, sum(rounds for _, rounds in ends) / len(ends))
