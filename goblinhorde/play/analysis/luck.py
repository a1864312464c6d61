"""What the dice did: the estimate after each throw, less its mean over fresh dice.

A throw is a command and the questions that follow it, for as long as they get the usual answers.
Any other answer is a choice, and begins a throw of its own.
"""

from collections.abc import Iterator, Sequence

from goblinhorde.core.work import Work
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.battles import Played
from goblinhorde.play.analysis.correction import UNCORRECTED, Correction
from goblinhorde.tactics.rehearsal import on_its_own
from goblinhorde.tactics.search.fresh_dice import Trial, is_quiet, usual_command


def throws(moves: Sequence[Played]) -> Iterator[list[Played]]:
    throw: list[Played] = []
    for move in moves:
        if throw and not (isinstance(move.record.command, cmd.Answer) and _follows(move)):
            yield throw
            throw = []
        throw.append(move)
    if throw:
        yield throw


def _follows(answer: Played) -> bool:
    return not answer.rules_agree or answer.is_usual


def luck_of(
    throw: Sequence[Played], reached: float, trials: int, correction: Correction
) -> Work[float]:
    """`reached` is the estimate after it."""
    first, end = throw[0], throw[-1].after
    events = (event for move in throw for event in move.record.events)
    if not any(isinstance(event, ev.ChanceUsed) for event in events):
        return 0.0
    name, known = f"{first.record.number}:{first.before.drawn}", [(end, reached)]
    due = yield from expected(first.before, first.record.command, name, trials, known, correction)
    if not is_quiet(end):
        reached = yield from expected(
            end, usual_command(end), f"after {name}", trials, known, correction
        )
    return reached - due


def expected(
    game: Game,
    command: cmd.Command,
    name: str,
    trials: int,
    known: list[tuple[Game, float]],
    correction: Correction = UNCORRECTED,
) -> Work[float]:
    """Most trials end alike, in a plain miss or a plain hit, so `known` keeps their estimates."""
    game, total = on_its_own(game), 0.0
    for number in range(trials):
        trial = Trial(name, number, trials)
        end = trial.settle(trial.play(game, command))
        found = next((value for other, value in known if _alike(end, other)), None)
        if found is None:
            known.append((end, found := correction.chance(end)))
        total += found
        yield
    return total / trials


def _alike(one: Game, other: Game) -> bool:
    same_turn = one.steps[-1:] == other.steps[-1:]
    return same_turn and one.figures == other.figures and one.scene == other.scene
