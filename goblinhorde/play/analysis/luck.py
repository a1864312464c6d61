"""What the dice did: the estimate after each run of play, less its mean over fresh dice.

A run is a command and the usual ones that follow it. Any other is a choice, and begins a run of its
own. The shortest runs stop when no question waits. It is dearer to go on to the end of the round,
but then the estimate is asked less often, and never about the middle of a fray.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from attrs import Factory, frozen

from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.battles import Played
from goblinhorde.play.analysis.correction import UNCORRECTED, Correction
from goblinhorde.tactics.rehearsal import on_its_own
from goblinhorde.tactics.search.fresh_dice import Trial, is_quiet, usual_command

# With fewer trials than this, judging by the round would add more noise than it spares.
_FEWEST_TRIALS = 20
_ROUNDS_PAID_FOR = 4


@frozen
class Run:
    moves: list[Played]
    # It is over at the first quiet moment from this round on, unless a choice cuts it short.
    until: int

    @property
    def end(self) -> Game:
        return self.moves[-1].after

    @property
    def had_dice(self) -> bool:
        events = (event for move in self.moves for event in move.record.events)
        return any(isinstance(event, ev.ChanceUsed) for event in events)


def runs(moves: Sequence[Played], *, by_the_round: bool) -> Iterator[Run]:
    run = None
    for move in moves:
        if run and not _is_over(run.end, run.until) and (not move.rules_agree or move.is_usual):
            run.moves.append(move)
            continue
        if run:
            yield run
        run = Run([move], move.before.battle.round + 1 if by_the_round else 0)
    if run:
        yield run


def _is_over(game: Game, until: int) -> bool:
    return bool(game.battle.outcome) or (is_quiet(game) and game.battle.round >= until)


def rationed(rounds: Iterable[Run], trials: int, commands: int) -> Iterator[tuple[Run, int]]:
    """Each run with its trials. Once so many commands are spent, the rest are the shortest runs.

    Only earlier rounds have a say in how a round is cut up, or its luck might not average nothing.
    """
    left = commands
    for _, group in groupby(rounds, key=lambda run: run.until):
        round = list(group)
        if left > 0:
            each = max(1, _commands_in_a_trial(round))
            afforded = min(trials, max(_FEWEST_TRIALS, commands // _ROUNDS_PAID_FOR // each))
            left -= afforded * each
            yield from ((run, afforded) for run in round)
        else:
            moves = [move for run in round for move in run.moves]
            yield from ((run, trials) for run in runs(moves, by_the_round=False))


def _commands_in_a_trial(round: Sequence[Run]) -> int:
    """Roughly. A run that is cut short is tried from both its ends."""
    later = commands = 0
    for run in reversed(round):
        commands += run.had_dice * (2 * later + len(run.moves))
        later += len(run.moves)
    return commands


def luck_of(run: Run, reached: float, trials: int, correction: Correction) -> Work[float]:
    """`reached` is the estimate after it."""
    if not run.had_dice:
        return 0.0
    first = run.moves[0]
    # Runs of one round share their dice, so the errors at either side of a choice mostly cancel.
    name = f"{run.until or first.record.number}:{first.before.drawn}"
    dice = FreshDice(name, trials, run.until, correction, [(run.end, reached)])
    due = yield from dice.expected(first.before, first.record.command)
    if not _is_over(run.end, run.until):
        reached = yield from dice.expected(run.end, usual_command(run.end))
    return reached - due


@frozen
class FreshDice:
    name: str
    trials: int
    until: int = 0
    correction: Correction = UNCORRECTED
    # Most trials of one throw end alike, in a plain miss or a plain hit, so estimates are kept.
    _known: list[tuple[Game, float]] = Factory(list)

    def expected(self, game: Game, command: cmd.Command) -> Work[float]:
        game, total = on_its_own(game), 0.0
        for number in range(self.trials):
            trial = Trial(self.name, number, self.trials)
            end = trial.play(game, command)
            while not _is_over(end, self.until):
                yield
                end = trial.play(end, usual_command(end))
            total += self._estimate(end)
            yield
        return total / self.trials

    def _estimate(self, game: Game) -> float:
        found = next((value for other, value in self._known if _alike(game, other)), None)
        if found is None:
            self._known.append((game, found := self.correction.chance(game)))
        return found


def _alike(one: Game, other: Game) -> bool:
    same_turn = one.steps[-1:] == other.steps[-1:]
    return same_turn and one.figures == other.figures and one.scene == other.scene
