"""What a rider can leave a figure with, and the rolls that those bring as its turn starts."""

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model import events as ev
from goblinhorde.model.effects import Bonus, Grant
from goblinhorde.model.figure import (
    DAZED,
    DYING,
    PARALYSED,
    RENT,
    STUNNED,
    Condition,
    Figure,
    FigureId,
)
from goblinhorde.model.forecasts import Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.battle.incapacitation import kill
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.falling import fell

_HELPLESS = "Cannot move or act, and any attacker has the Drop"
# By the result that leaves each.
AILMENTS = {
    "paralysed": Condition(PARALYSED, "Paralysed", text=f"{_HELPLESS}.", glyph="z"),
    "stunned": Condition(
        STUNNED, "Stunned", text=f"{_HELPLESS}, until a roll as a turn starts ends it.", glyph="z"
    ),
    "shaken": Condition(DAZED, "Dazed", text="Cannot recover yet, except by luck."),
    "distracted": Condition("distracted", "Distracted", effects=(Bonus(-2),), text="-2 to rolls."),
    "vulnerable": Condition(
        "vulnerable", "Vulnerable", effects=(Bonus(2, on=("attack",), incoming=True),),
        text="Attacked at +2.",
    ),
    "entangled": Condition(
        "entangled", "Entangled", effects=(Grant("immobile"), Bonus(-2, on=("attack", "cast"))),
        text="Cannot move, and attacks at -2.", glyph="#", escapable=True,
    ),
    "ablaze": Condition(
        "ablaze", "Burning", text="d10 damage as each turn starts, until it is beaten out.",
        escapable=True, damage=Damage((10,)), qualities=("fire",),
    ),
    "bleeding": Condition(RENT, "Torn open", text="Rolls as each turn starts, or is the worse."),
    "death": Condition(DYING, "Dying", text="Dies when its time is up, unless the fight ends."),
}  # fmt: skip


def strike_dead(resolution: Resolution, figure: FigureId, cause: str, by: FigureId = "") -> None:
    fell(resolution, figure, cause, by)
    kill(resolution, figure)


def ailment_steps(game: Game, figure: Figure) -> list[Step]:
    return [
        SufferAilment(figure.id, one.kind)
        for one in figure.conditions
        if one.kind in (STUNNED, RENT)
        or (one.kind == DYING and one.last_round <= game.battle.round)
    ]


@frozen
class SufferAilment(Task):
    tag = "ailing"
    figure: FigureId
    kind: str

    def run(self, resolution: Resolution) -> None:
        game, figure = resolution.game, resolution[self.figure]
        if not (figure.standing and (ailment := figure.condition(self.kind))):
            return
        if self.kind == DYING:
            resolution.emit(ev.Remarked(figure.id, f"{figure.name}'s time is up."))
            strike_dead(resolution, figure.id, ailment.cause)
            rules_of(game).harm.after_falling(resolution, figure.id, "")
        else:
            check = rules_of(game).checks.make(game, figure, "vigor", ("resist",))
            attempt(resolution, check, ResolveStun() if self.kind == STUNNED else ResolveRending())


@frozen
class ResolveStun(AfterRoll):
    tag = "coming-to"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.lift(roll.check.actor, STUNNED)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Stunned as the turn starts", ("still Stunned", "free to act"))


@frozen
class ResolveRending(AfterRoll):
    tag = "leaking"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        game, figure = resolution.game, resolution[roll.check.actor]
        if not roll.degree:
            resolution.then(rules_of(game).harm.wound(game, figure, "Loss of blood"))
        elif roll.degree > 1:
            resolution.lift(figure.id, RENT)

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Torn open", ("{term:a wound}", "no worse", "the bleeding stops"))
