"""A maneuver that every ruleset has, and describes in its own words."""

from goblinhorde.model.commands import Maneuver
from goblinhorde.model.forecasts import Label
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver


class SharedManeuver(NamedManeuver):
    def label(self, game: Game, command: Maneuver) -> Label:
        text = rules_of(game).terms.sentence(f"maneuver.{self.kind}", self.text)
        return Label(self.title, text, self.shortcut)
