"""What every opposed maneuver shares: Tricks, Tests of Will, pushes and grapples."""

from abc import abstractmethod
from typing import ClassVar

from attrs import frozen

from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.outlook import Forecast
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.words import Trait
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.battle.targets import engage, vet_adjacent, vet_enmity
from goblinhorde.rules.checks import contest
from goblinhorde.rules.profile import profile
from goblinhorde.rules.ruleset import Odds
from goblinhorde.rules.savage.economy import vet_action
from goblinhorde.rules.savage.odds import check_odds
from goblinhorde.rules.table import Sequel, Table
from goblinhorde.rules.technique import NamedManeuver


class Contest(NamedManeuver):
    aimed_at = "foe"
    # Maneuvers that share this name count as the same action.
    action: ClassVar[str]
    # What the preview calls a success, and a raise.
    results: ClassVar[tuple[str, ...]]
    # It only sets harm up, and does none.
    ploy: ClassVar[bool] = True

    @abstractmethod
    def checks(self, game: Game, actor: Figure, target: Figure) -> tuple[Check, Check]: ...

    @abstractmethod
    def settle(self, table: Table, actor: Figure, target: Figure, roll: Roll) -> None: ...

    @abstractmethod
    def worth(self, game: Game, actor: Figure, target: Figure, odds: Odds) -> float:
        """For computer players: the share of the target's strength that it should cost."""

    def vet_reach(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_adjacent(game, actor, target)

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_action(actor, self.action)
        self.vet_reach(game, actor, target)
        vet_enmity(game, actor, target)

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        check, against = self.checks(game, actor, target)
        odds = check_odds(game, check, against)
        return Forecast(
            check=check,
            against=against,
            chances=tuple(zip(self.results, (odds.success, odds.great), strict=False)),
            impacts=((target.id, self.worth(game, actor, target, odds)),),
            ploy=self.ploy,
        )

    def perform_on(self, table: Table, actor: Figure, target: Figure) -> None:
        check, against = self.checks(table.game, actor, target)
        table.rules.take_action(table, actor.id, self.action)
        make_noise(table, actor.id)
        engage(table, target.id)
        contest(table, check, against, Contesting(self.kind, target.id))


@frozen
class Contesting(Sequel):
    tag = "contesting"
    kind: str
    target: FigureId

    def run(self, table: Table, roll: Roll) -> None:
        technique, actor = table.rules.techniques[self.kind], table[roll.check.actor]
        if isinstance(technique, Contest) and table[self.target].standing:
            technique.settle(table, actor, table[self.target], roll)


def brawn_or_grace(game: Game, figure: Figure) -> Trait:
    """Where the rules say Strength or Agility, the better one."""
    known = profile(game, figure)
    return "strength" if known.die("strength") >= known.die("agility") else "agility"
