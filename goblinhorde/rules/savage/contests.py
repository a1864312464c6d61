"""What every opposed maneuver shares: Tricks, Tests of Will, pushes and grapples."""

from abc import abstractmethod
from typing import ClassVar

from attrs import frozen

from goblinhorde.model.figure import Figure, MaybeFigureId
from goblinhorde.model.forecasts import Forecast, Stakes
from goblinhorde.model.rolls import Check, Odds, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Trait
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.battle.targets import engage, vet_adjacent, vet_enmity
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.figures.checks import contest
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.savage.actions import vet_action
from goblinhorde.rules.savage.odds import check_odds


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
    def settle(self, resolution: Resolution, actor: Figure, target: Figure, roll: Roll) -> None: ...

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

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        check, against = self.checks(resolution.game, actor, target)
        rules_of(resolution.game).actions.take(resolution, actor.id, self.action)
        make_noise(resolution, actor.id)
        engage(resolution, target.id)
        contest(resolution, check, against, ResolveContest(self.kind, target.id))


@frozen
class ResolveContest(AfterRoll):
    tag = "contesting"
    kind: str
    target: MaybeFigureId

    def run(self, resolution: Resolution, roll: Roll) -> None:
        technique, actor = (
            rules_of(resolution.game).actions.techniques[self.kind],
            resolution[roll.check.actor],
        )
        if isinstance(technique, Contest) and resolution[self.target].standing:
            technique.settle(resolution, actor, resolution[self.target], roll)

    def stakes(self, game: Game, check: Check) -> Stakes:
        technique = rules_of(game).actions.techniques[self.kind]
        if not isinstance(technique, Contest):
            return Stakes()
        results = (f"it works: {result}" for result in technique.results)
        return Stakes(technique.title, ("no effect", *results))


def strength_or_agility(game: Game, figure: Figure) -> Trait:
    """Where the rules say Strength or Agility, the better one."""
    known = profile(game, figure)
    return "strength" if known.die("strength") >= known.die("agility") else "agility"
