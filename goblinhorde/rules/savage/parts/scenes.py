"""What Savage has to say about scenes with no map."""

from collections.abc import Sequence

from goblinhorde.model.event_base import Event
from goblinhorde.model.figure import Figure
from goblinhorde.model.options import Options
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.engine.parts.scenes import Scenes
from goblinhorde.rules.savage import (
    chase,
    stances,
)


class SavageScenes(Scenes):
    skirmish_odds = 1.15

    def chase_round(self, game: Game) -> Sequence[Step]:
        return chase.chase_round(game)

    def chase_rules(self, options: Options) -> str:
        scoring = chase.SCORING * options.chase_ending
        return f"{chase.CHASE_RULES} {chase.CARD_RULES[options.chase_rules]}{scoring}"

    def on_the_road(self, game: Game, figure: Figure) -> Sequence[Event]:
        return stances.reloaded(figure)


PART = SavageScenes()
