"""How much a figure can do in a turn: multi-actions, running, and being Shaken."""

from typing import ClassVar

from attrs import frozen

from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Run
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Choice, Forecast, Label, Prompt, Stakes
from goblinhorde.model.rolls import Check, Roll
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.walking import RunTechnique
from goblinhorde.rules.engine.resolution import AfterRoll, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.rules.figures.actions import WHOLE_TURN
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.rules.savage.conditions import SHAKEN
from goblinhorde.rules.savage.derived import running_die
from goblinhorde.rules.savage.recovery import buy_recovery
from goblinhorde.rules.savage.rolls import make_check

MOST_ACTIONS = 3
# For computer players: what recovering is worth, before and after paying for it.
_RECOVERY_WORTH, _SECOND_WIND = 0.35, 0.08


def vet_action(figure: Figure, action: str, *, whole_turn: bool = False, actions: int = 1) -> None:
    effort = figure.effort
    if figure.rattled:
        raise Refusal(f"{figure.name} is Shaken, and can only walk.")
    if WHOLE_TURN in effort.actions:
        raise Refusal(f"{figure.name} has no actions left this turn.")
    if whole_turn and effort.actions:
        raise Refusal(f"That takes a whole turn, and {figure.name} has already acted.")
    if len(effort.actions) + actions > (effort.declared if effort.committed else MOST_ACTIONS):
        hint = " More must be declared before the first roll." if effort.declared == 1 else ""
        raise Refusal(f"{figure.name} has no actions left this turn.{hint}")
    if action in effort.actions:
        raise Refusal(f"{figure.name} cannot do the same thing twice in a turn.")


class Declare(NamedManeuver):
    actions: ClassVar[int]
    shortcut = "multi"
    use = "more-actions"
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return actor.effort.declared < self.actions

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        if actor.effort.committed:
            raise Refusal("Actions must be declared before the first roll.")
        vet_action(actor, self.kind)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        resolution.emit(ev.ActionsDeclared(actor.id, self.actions))


class DeclareTwo(Declare):
    kind, actions = "two-actions", 2
    title = "Take two actions"
    text = "Two different actions this turn, both at -2."


class DeclareThree(Declare):
    kind, actions = "three-actions", 3
    title = "Take three actions"
    text = "Three different actions this turn, all at -4."


class RunWithDie(RunTechnique):
    def label(self, game: Game, command: Run) -> Label:
        sides = running_die(game, game.figures[command.actor])
        return Label("Run", f"Adds d{sides} squares. Any other action this turn is at -2.", "run")

    def vet_effort(self, game: Game, actor: Figure) -> None:
        vet_action(actor, self.kind)

    def forecast(self, game: Game, command: Run) -> Forecast:
        return Forecast(prelude=True)

    def perform(self, resolution: Resolution, command: Run) -> None:
        rules_of(resolution.game).actions.take(resolution, command.actor, self.kind, rolled=False)
        throw = resolution.throw(running_die(resolution.game, resolution[command.actor]))
        resolution.emit(ev.Ran(command.actor, throw.total, throw))


class ShakeOff(NamedManeuver):
    kind = "shake-off"
    title = "Spend a Benny to recover"
    text = "Ends Shaken at once."
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return actor.rattled

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        if not luck_left(game, actor):
            raise Refusal(f"{actor.name} has no Benny to spend.")

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        """It pays for a Wild Card who was Shaken on the way in, and still has a turn to take."""
        useful = actor.wild_card and actor.effort.moved and not actor.effort.actions
        impacts = ((actor.id, -_SECOND_WIND * bool(useful)),)
        return Forecast(impacts=impacts, prelude=True, reason="It saves this turn's action.")

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        buy_recovery(resolution, actor.id)


@frozen
class RollRecovery(Task):
    tag = "recovering"
    figure: FigureId

    def run(self, resolution: Resolution) -> None:
        attempt(
            resolution,
            make_check(resolution.game, resolution[self.figure], "spirit", ("recover",)),
            ResolveRecovery(),
        )


@frozen
class ResolveRecovery(AfterRoll):
    tag = "rallying"

    def run(self, resolution: Resolution, roll: Roll) -> None:
        if roll.degree:
            resolution.lift(roll.check.actor, SHAKEN.kind)
        else:
            resolution.then(OfferBennyToRecover(roll.check.actor))

    def stakes(self, game: Game, check: Check) -> Stakes:
        return Stakes("Shaken as the turn starts", ("still Shaken", "free to act"))


@frozen
class OfferBennyToRecover(Question):
    tag = "staying-shaken"

    def prompt(self, game: Game) -> Prompt:
        figure = game.figures[self.who]
        stay = Choice(id="stay", title="Stay Shaken", outcome="walk, but take no action this turn")
        # A gang's recoveries are too many to ask about; the maneuver is there for those.
        asked = figure.wild_card or figure.side == "foes"
        if not (asked and figure.fighting and luck_left(game, figure)):
            return Prompt("", (stay,))
        recover = Choice(
            id="recover", title="Recover with a Benny", outcome="act in full this turn",
            costs_luck=True, gain=_RECOVERY_WORTH,
        )  # fmt: skip
        return Prompt(
            f"{figure.name} fails the Spirit roll to recover, and is still Shaken.",
            (recover, stay),
            topic="recovery",
        )

    def answer(self, resolution: Resolution, choice: str) -> None:
        if choice == "recover":
            buy_recovery(resolution, self.who)
