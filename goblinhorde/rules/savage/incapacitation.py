"""What becomes of those who go down: injuries, bleeding out, and waking up afterwards."""

from itertools import count

from attrs import frozen

from goblinhorde.model import events as ev
from goblinhorde.model.commands import Refusal
from goblinhorde.model.effects import Adjust, Bonus, Effect, Shift
from goblinhorde.model.figure import Condition, Figure, FigureId, Span
from goblinhorde.model.outlook import Forecast
from goblinhorde.model.rolls import Roll
from goblinhorde.model.state import Game
from goblinhorde.model.steps import Step
from goblinhorde.rules.battle.healing import BLEEDING
from goblinhorde.rules.battle.targets import vet_adjacent
from goblinhorde.rules.checks import attempt
from goblinhorde.rules.effects import granted
from goblinhorde.rules.milestones import Milestone
from goblinhorde.rules.savage.economy import vet_action
from goblinhorde.rules.savage.rolls import make_check
from goblinhorde.rules.table import Sequel, Table, Task
from goblinhorde.rules.technique import NamedManeuver

Injury = tuple[str, tuple[Effect, ...]]

_BLEEDING_OUT = Condition(
    BLEEDING, "Bleeding out", "healed", text="Rolls Vigor each round, or dies."
)
_GUTS: tuple[Injury, ...] = (
    ("Cracked ribs", (Shift("agility", -1),)),
    ("Rearranged innards", (Shift("vigor", -1),)),
    ("Bad back", (Shift("strength", -1),)),
)
_HEAD: tuple[Injury, ...] = (
    ("Squashed face", (Adjust("charisma", -2),)),
    ("Lost an eye", (Bonus(-2, on=("ranged",)), Adjust("charisma", -1))),
    ("Rattled brains", (Shift("smarts", -1),)),
)
# By the highest 2d6 that gives each.
_INJURIES: dict[int, tuple[Injury, ...]] = {
    2: (("Wounded pride", ()),),
    4: (("Useless arm", (Bonus(-1, on=("attack", "climbing")),)),),
    9: _GUTS,
    10: (("Gammy leg", (Adjust("pace", -2), Adjust("run-die", -1))),),
    12: _HEAD,
}


def _vigor(table: Table, figure: FigureId, then: Sequel) -> None:
    attempt(table, make_check(table.game, table[figure], "vigor", ("incapacitation",)), then)


def _die(table: Table, figure: FigureId) -> None:
    table.lift(figure, BLEEDING)
    if not _cheats_death(table, table[figure]):
        table.emit(ev.Died(figure))


def _cheats_death(table: Table, figure: Figure) -> bool:
    if not granted(table.game, figure, "cheats-death"):
        return False
    throw = table.throw(6)
    table.emit(ev.DieRolled(figure.id, "cheating death", (throw,)))
    if spared := throw.total % 2 == 0:
        table.emit(ev.Remarked(figure.id, f"{figure.name} ought to be dead, but declines."))
    return spared


@frozen
class Incapacitating(Task):
    tag = "incapacitating"
    figure: FigureId

    def run(self, table: Table) -> None:
        _vigor(table, self.figure, HangingOn())


@frozen
class HangingOn(Sequel):
    tag = "hanging-on"

    def run(self, table: Table, roll: Roll) -> None:
        figure = table[roll.check.actor]
        spared = figure.role == "boss" and table.game.options.hard_to_squash
        if roll.botched or (roll.total <= 1 and not spared):
            _die(table, figure.id)
            return
        spans: tuple[Span, ...] = ("ever", "healed", "adventure")
        _injure(table, figure.id, spans[min(roll.degree, 2)])
        if not roll.degree and not spared:
            table.give(figure.id, _BLEEDING_OUT)


def _injure(table: Table, figure: FigureId, until: Span) -> None:
    throws = (table.throw(6), table.throw(6))
    table.emit(ev.DieRolled(figure, "injury", throws))
    row = next(row for most, row in _INJURIES.items() if throws[0].total + throws[1].total <= most)
    name, effects = table.choose(row)
    lasts = {"ever": "for good", "healed": "until healed"}.get(until, "for a day")
    kinds = (f"injury:{number}" for number in count())
    kind = next(kind for kind in kinds if not table[figure].has(kind))
    table.give(figure, Condition(kind, name, until, effects, f"An injury, {lasts}."))


def bleeding_rolls(game: Game) -> list[Step]:
    return [Bleeding(f.id) for f in game.figures.values() if f.conditions and f.has(BLEEDING)]


@frozen
class Bleeding(Task):
    tag = "bleeding"
    figure: FigureId

    def run(self, table: Table) -> None:
        _vigor(table, self.figure, Ebbing())


@frozen
class Ebbing(Sequel):
    tag = "ebbing"

    def run(self, table: Table, roll: Roll) -> None:
        if not roll.degree:
            _die(table, roll.check.actor)
        elif roll.degree > 1:
            table.lift(roll.check.actor, BLEEDING)


@frozen
class ComingRound(Task):
    """After the fight a fallen Extra, or a boss who is still bleeding, lives on a Vigor success."""

    tag = "coming-round"
    figure: FigureId
    captive: bool

    def run(self, table: Table) -> None:
        figure = table[self.figure]
        if figure.wild_card and not figure.has(BLEEDING):
            table.emit(ev.Revived(figure.id, figure.wounds, self.captive))
        else:
            _vigor(table, figure.id, Surviving(self.captive))


@frozen
class Surviving(Sequel):
    tag = "surviving"
    captive: bool

    def run(self, table: Table, roll: Roll) -> None:
        figure = table[roll.check.actor]
        table.lift(figure.id, BLEEDING)
        if roll.degree or _cheats_death(table, figure):
            table.emit(ev.Revived(figure.id, figure.wounds, self.captive))
        else:
            table.emit(ev.Died(figure.id))


class Devour(NamedManeuver):
    kind = "devour"
    title = "Take a bite"
    text = "A fallen Wild Card who smells this good must make the Incapacitation roll again."
    telling = "{name} finds {target} delicious."
    aimed_at = "foe"
    reaches_fallen = True

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        uneaten = target.status == "down" and not Milestone.BITTEN.passed(game, target.id)
        return uneaten and target.wild_card and bool(granted(game, target, "tasty", actor))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        vet_action(actor, self.kind, whole_turn=True)
        vet_adjacent(game, actor, target)
        if any(near.side != actor.side for near in game.beside(actor.cell)):
            raise Refusal(f"{actor.name} is too busy to eat.")

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return Forecast(impacts=((target.id, 0.5),))

    def perform_on(self, table: Table, actor: Figure, target: Figure) -> None:
        table.rules.take_action(table, actor.id, self.kind, whole_turn=True)
        table.first_time(Milestone.BITTEN.of(target.id))
        table.then(Incapacitating(target.id))
