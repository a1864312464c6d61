"""What a ruleset has to say about scenes with no map, and how hard to make generated ones."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import Figure
from goblinhorde.model.options import Options
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step


class Scenes:
    # By the kind of a finale with no map: the modifier to the goblins' rolls on easy, normal and
    # hard. They spend all of their luck on it, and how far that goes depends on the dice.
    finale_pressure: Mapping[str, tuple[int, int, int]] = MappingProxyType(
        {"chase": (4, 3, 1), "task": (-1, -3, -4), "parley": (4, 2, 1)}
    )
    # What the strength of a generated skirmish's foes is multiplied by, to be as hard as any.
    skirmish_odds = 1.0

    def chase_round(self, game: Game) -> Sequence[Step]:
        """One round of a chase, which scores for whoever gains ground."""
        return ()

    def chase_rules(self, options: Options) -> str:
        """The same round, in a few sentences for a printed adventure."""
        return ""

    def on_the_road(self, game: Game, figure: Figure) -> Sequence[Event]:
        """What one of the party puts right between scenes, at no cost."""
        return ()
