"""What a runner is offered: each move is its odds and its deed, made from one description."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.scenes.roll_question import RollQuestion


@frozen
class Move:
    choice: Choice
    make: Callable[[Resolution], None] = lambda resolution: None

    def worth(self, gain: float) -> "Move":
        return evolve(self, choice=evolve(self.choice, gain=gain))


@frozen
class Opening:
    """How near a rival is this round."""

    modifiers: tuple[Modifier, ...] = ()
    # Why the rival cannot be attacked at all, and why not in melee.
    shut: str = ""
    too_far: str = ""

    def refusal(self, *, melee: bool) -> str:
        return self.shut or self.too_far * melee


def barred(id: str, title: str, refusal: str) -> Move:
    return Move(Choice(id=id, title=title, refusal=refusal))


def best_first(moves: Iterable[Move]) -> list[Move]:
    """A small screen shows only the top of a long menu."""
    return sorted(moves, key=lambda move: -move.choice.gain)


@frozen
class MoveQuestion(RollQuestion):
    def moves(self, game: Game) -> list[Move]:
        raise NotImplementedError

    def options(self, game: Game) -> list[Choice]:
        return [move.choice for move in self.moves(game) if not move.choice.refusal]

    def prompt(self, game: Game) -> Prompt:
        barred = tuple(move.choice for move in self.moves(game) if move.choice.refusal)
        return evolve(super().prompt(game), barred=barred)

    def choose(self, resolution: Resolution, option: Choice) -> None:
        moves = self.moves(resolution.game)
        next(move for move in moves if move.choice.id == option.id).make(resolution)
