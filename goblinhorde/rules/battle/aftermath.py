"""After a scene: who gets up again, and who takes a dead boss's place."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import CHARMED, Figure
from goblinhorde.model.saga_memory import QUIRK
from goblinhorde.model.scene import Outcome
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.afflictions import lapse
from goblinhorde.rules.engine.resolution import AfterScene, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.falling import LASTING


def wind_up(resolution: Resolution, outcome: Outcome) -> None:
    """Drop whatever a scene had left to do, and see to the fallen."""
    resolution.steps[:] = [step for step in resolution.steps if isinstance(step, AfterScene)]
    resolution.then(ConcludeScene(outcome))


@frozen
class ConcludeScene(Task):
    tag = "concluding"
    outcome: Outcome

    def run(self, resolution: Resolution) -> None:
        for figure in resolution.game.figures.values():
            for condition in figure.conditions:
                if condition.until not in LASTING and (
                    figure.side == "goblins" or condition.kind == CHARMED
                ):
                    lapse(resolution, figure, condition)
        game = resolution.game
        fallen = [f for f in game.figures.values() if f.side == "goblins" and f.status == "down"]
        fates = (
            step
            for figure in fallen
            for step in rules_of(resolution.game).harm.after_battle(game, figure)
        )
        resolution.then(*fates, PromoteHeirs(self.outcome))


@frozen
class PromoteHeirs(Task):
    tag = "succeeding"
    outcome: Outcome

    def run(self, resolution: Resolution) -> None:
        for boss in [resolution[id] for id in resolution.game.party.bosses]:
            if boss.status == "dead" and (heir := _heir(resolution.game, boss)):
                xp = resolution.game.content.sheets[boss.creature].xp // 2
                resolution.emit(ev.Promoted(heir.id, boss.id, xp))
        if not resolution.game.current_adventure.script:
            resolution.emit(ev.AdventureEnded(self.outcome))


def _heir(game: Game, boss: Figure) -> Figure | None:
    """The senior veteran; then one who stayed to the end; then one who had the sense not to."""
    service = game.saga.memory.service if game.saga else {}
    gang = [f for f in game.figures.values() if f.unit == boss.unit and f.role == "gang"]
    living = [member for member in gang if member.status in ("standing", "gone")]
    return min(
        living,
        key=lambda one: (-service.get(one.id, 0), not one.has(QUIRK), not one.standing),
        default=None,
    )
