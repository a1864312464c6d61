"""What a runner is offered: each move is its odds and its deed, made from one description."""

from collections.abc import Callable, Iterable

from attrs import evolve, frozen

from goblinhorde.model.forecasts import Choice
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.scenes.roll_question import RollQuestion


@frozen
class Move:
    choice: Choice
    make: Callable[[Resolution], None] = lambda resolution: None
    # What it is one of, for the menu. The default is the start of its id.
    kind: str = ""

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
    """The best of each kind, and then the rest by kind, as a small screen shows only five."""
    kinds: dict[str, list[Move]] = {}
    for move in sorted(moves, key=lambda move: (bool(move.choice.refusal), -move.choice.gain)):
        kinds.setdefault(move.kind or move.choice.id.partition(":")[0], []).append(move)
    best = [alike[0] for alike in kinds.values()]
    return best + [move for alike in kinds.values() for move in alike[1:]]


@frozen
class MoveQuestion(RollQuestion):
    def moves(self, game: Game) -> list[Move]:
        raise NotImplementedError

    def options(self, game: Game) -> list[Choice]:
        return [move.choice for move in self.moves(game)]

    def choose(self, resolution: Resolution, option: Choice) -> None:
        moves = self.moves(resolution.game)
        next(move for move in moves if move.choice.id == option.id).make(resolution)
