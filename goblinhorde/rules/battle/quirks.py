"""Things that happen to an odd figure as its turn starts, without being asked for."""

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.battle.ground import out_of_depth
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted
from goblinhorde.rules.fatigue import tire
from goblinhorde.rules.table import Sequel, Table, Task

# Spent once for each wound that fire has dealt.
BURN = "burn"


def start_of_turn_quirks(game: Game, figure: Figure) -> list[Step]:
    steps: list[Step] = []
    if figure.wounds and granted(game, figure, "regenerates"):
        steps.append(Regenerating(figure.id))
    if "salt" in game.board.terrain[figure.cell].qualities and granted(game, figure, "salt-sore"):
        steps.append(Smarting(figure.id))
    if out_of_depth(game, figure, figure.cell):
        steps.append(TreadingWater(figure.id))
    if granted(game, figure, "hallucinates"):
        steps.append(Hallucinating(figure.id))
    return steps


def _unburnt_wounds(figure: Figure) -> int:
    return max(0, figure.wounds - figure.spent.count(BURN))


@frozen
class Regenerating(Task):
    tag = "regenerating"
    figure: FigureId

    def run(self, table: Table) -> None:
        figure = table[self.figure]
        if figure.standing and _unburnt_wounds(figure):
            attempt(table, table.rules.check(table.game, figure, "vigor"), Knitting())


@frozen
class Knitting(Sequel):
    tag = "knitting"

    def run(self, table: Table, roll: Roll) -> None:
        figure = table[roll.check.actor]
        if mended := min(roll.degree, 2, _unburnt_wounds(figure)):
            table.emit(ev.Healed(figure.id, mended))


@frozen
class Smarting(Task):
    tag = "smarting"
    figure: FigureId

    def run(self, table: Table) -> None:
        if table[self.figure].standing:
            table.emit(ev.Remarked(self.figure, f"The salt stings {table[self.figure].name}."))
            tire(table, self.figure, bruise=True)


@frozen
class TreadingWater(Task):
    tag = "treading-water"
    figure: FigureId

    def run(self, table: Table) -> None:
        if table[self.figure].standing:
            attempt(table, table.rules.check(table.game, table[self.figure], "swimming"), Sinking())


@frozen
class Sinking(Sequel):
    tag = "sinking"

    def run(self, table: Table, roll: Roll) -> None:
        figure = table[roll.check.actor]
        if not roll.degree and figure.standing:
            table.emit(ev.Remarked(figure.id, f"{figure.name} tries drinking the way out."))
            tire(table, figure.id)


@frozen
class Hallucinating(Task):
    """On a 1, the turn's first action goes on attacking something that is not there."""

    tag = "hallucinating"
    figure: FigureId

    def run(self, table: Table) -> None:
        figure = table[self.figure]
        if not figure.standing or figure.rattled:
            return
        throw = table.throw(6)
        table.emit(ev.DieRolled(figure.id, "hallucination", (throw,)))
        if throw.total == 1:
            telling = f"{figure.name} lands a splendid blow on somebody who is not there."
            table.emit(
                ev.Remarked(figure.id, telling),
                ev.ActionTaken(figure.id, "hallucination", commits=False),
            )
