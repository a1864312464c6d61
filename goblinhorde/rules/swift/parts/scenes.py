"""What Swift has to say about scenes with no map."""

from collections.abc import Sequence
from types import MappingProxyType

from goblinhorde.model.options import Options
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.engine.parts.scenes import Scenes
from goblinhorde.rules.swift import chase


class SwiftScenes(Scenes):
    finale_pressure = MappingProxyType(
        {"chase": (2, 0, -2), "task": (-3, -5, -6), "parley": (2, -1, -4)}
    )

    def chase_round(self, game: Game) -> Sequence[Step]:
        return chase.chase_round(game)

    def chase_rules(self, options: Options) -> str:
        return chase.CHASE_RULES


PART = SwiftScenes()
