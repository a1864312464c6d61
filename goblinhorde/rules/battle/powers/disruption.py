"""Keeping powers up, and losing hold of them when hurt."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.afflictions import lapse
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.profile import profile


def kept_up_by(game: Game, caster: Figure) -> int:
    everyone = game.figures.values()
    return sum(one.kept_up and one.caster == caster.id for f in everyone for one in f.conditions)


def drop_powers(resolution: Resolution, caster: FigureId) -> None:
    for figure in resolution.game.figures.values():
        for condition in figure.conditions:
            if condition.kept_up and condition.caster == caster:
                lapse(resolution, figure, condition)


def disrupt(resolution: Resolution, caster: FigureId, damage: int = 0) -> None:
    """A blow that also rattles its victim calls for only the one roll."""
    if not kept_up_by(resolution.game, resolution[caster]):
        return
    if not any(
        isinstance(one, RollDisruption) and one.caster == caster for one in resolution.steps
    ):
        resolution.then(RollDisruption(caster, damage))


@frozen
class RollDisruption(Task):
    tag = "roll-disruption"
    caster: FigureId
    # With none, he was only put off, and needs his wits rather than his art.
    damage: int = 0

    def run(self, resolution: Resolution) -> None:
        game, caster = resolution.game, resolution[self.caster]
        if not (caster.standing and kept_up_by(game, caster)):
            return
        rules, arcana = rules_of(game), profile(game, caster).arcana
        trait = (arcana.skill if arcana else "spirit") if self.damage else "smarts"
        check = rules.checks.make(game, caster, trait, ("disruption",))
        if self.damage:
            check = rules.harm.against_damage(check, self.damage)
        attempt(resolution, check, ResolveDisruption())


@frozen
class ResolveDisruption(AfterRoll):
    tag = "resolve-disruption"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        caster = resolution[roll.check.actor]
        if not roll.degree:
            resolution.emit(ev.Remarked(caster.id, f"{caster.name} loses the thread."))
            drop_powers(resolution, caster.id)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Jolted while concentrating", ("kept-up powers end", "the powers hold"))
