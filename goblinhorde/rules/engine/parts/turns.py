"""Turn order. Only `order` is needed for a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from goblinhorde.model.commands import FigureCommand
from goblinhorde.model.figure import Figure, UnitId
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.engine.resolution import Resolution


class Turns(ABC):
    @abstractmethod
    def order(self, resolution: Resolution, surprised: Sequence[UnitId]) -> None:
        """Emit `TurnsOrdered` for a new round, or leave that to a step of `start_round`."""

    def goes_first(self, game: Game, unit: UnitId) -> float:
        """Roughly the chance that some foes act before a given boss in the next round."""
        return 0.5

    def start_turn(self, game: Game, figure: Figure) -> Sequence[Step]:
        return ()

    def start_round(self, game: Game) -> Sequence[Step]:
        return ()

    def between_turns(self, game: Game) -> Sequence[Step]:
        return ()

    def interruptions(self, game: Game, command: FigureCommand) -> Sequence[Step]:
        """What may happen before a command takes effect."""
        return ()
