"""The best thing that a figure can do from where it stands."""

from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.grid import Cell
from goblinhorde.model.commands import Attack, Cast, FigureCommand, Interact, Invoke
from goblinhorde.model.figure import INVOKING, Figure
from goblinhorde.model.outlook import Forecast
from goblinhorde.model.state import Game, Order
from goblinhorde.model.words import OTHER_SIDE
from goblinhorde.rules import legal
from goblinhorde.rules.battle.interacting import use_of
from goblinhorde.rules.effects import fits
from goblinhorde.rules.hindrances import unspent_hindrances
from goblinhorde.rules.profile import profile
from goblinhorde.tactics.judgement import foes_of, value_of

# Less than this is not worth a javelin.
_WORTHWHILE = 0.03
_TARGETS_WEIGHED = 4
_POWER_POINT = 0.02
_OBJECTIVE, _REARMING = 3.0, 2.0
_REFUGE = 6


@frozen
class Deed:
    command: FigureCommand
    value: float
    forecast: Forecast = Forecast()


def weigh(game: Game, actor: Figure, command: FigureCommand) -> Deed | None:
    if legal.refusal(game, command):
        return None
    if isinstance(command, Interact):
        return Deed(command, errand_value(game, actor, command.cell))
    forecast = legal.forecast(game, command)
    value = value_of(game, actor, forecast)
    if isinstance(command, Cast):
        value -= _POWER_POINT * game.content.powers[command.power].forms[command.form].points
    return Deed(command, value, forecast)


def errand_value(game: Game, actor: Figure, cell: Cell) -> float:
    match use_of(game, actor, cell):
        case "free" | "steal":
            return _OBJECTIVE
        case "burn":
            wanted = game.scenario.objective.terrain == game.board.terrain[cell].id
            return _OBJECTIVE if wanted else 0.0
        case "pick-up":
            lying = next(item.gear for item in game.battle.items if item.cell == cell)
            usual = game.content.sheets[actor.creature].gear
            return _REARMING if lying in usual and lying not in actor.gear else 0.0
    return 0.0


def _best(game: Game, actor: Figure, commands: Iterable[FigureCommand]) -> Deed | None:
    deeds = filter(None, (weigh(game, actor, command) for command in commands))
    return max(deeds, key=lambda deed: deed.value, default=None)


def best_deed(game: Game, actor: Figure, order: Order) -> Deed | None:
    """Variations are weighed only on the best plain attack, which saves most of the work."""
    cells = _cells_to_weigh(game, actor, order)
    offers = [command for cell in cells for command in legal.offers_at(game, actor, cell)]
    attacks = [command for command in offers if isinstance(command, Attack)]
    attack = _best(game, actor, (one for one in attacks if not one.styles))
    if attack and isinstance(plain := attack.command, Attack):
        same = (one for one in attacks if (one.target, one.weapon) == (plain.target, plain.weapon))
        attack = _best(game, actor, same)
    other = _best(game, actor, (command for command in offers if not isinstance(command, Attack)))
    deed = max(filter(None, (attack, other)), key=lambda one: one.value, default=None)
    return deed if deed and deed.value > _WORTHWHILE else None


def _cells_to_weigh(game: Game, actor: Figure, order: Order) -> list[Cell]:
    foes = foes_of(game, actor)[:_TARGETS_WEIGHED]
    quarry = game.figures.get(order.target) if order.kind == "mob" else None
    if quarry and quarry.standing and game.distance(actor, quarry) <= 2:
        foes = [quarry]
    elif quarry and quarry.standing:
        foes = [quarry, *(foe for foe in foes if game.distance(actor, foe) <= 1)]
    cells = [actor.cell, *(foe.cell for foe in foes)]
    near = game.grid.neighbours[actor.cell]
    cells += (cell for cell in near if errand_value(game, actor, cell))
    everyone = [f for f in game.figures.values() if f.status in ("standing", "down")]
    cells += (f.cell for f in everyone if f.cell in near and (f.wounds or f.side == actor.side))
    if profile(game, actor).powers:
        helpable = (f for f in everyone if f.side == actor.side or not f.standing)
        cells += (f.cell for f in sorted(helpable, key=lambda f: game.distance(actor, f))[:6])
        cells += _open_ground(game, actor)
    return list(dict.fromkeys(cells))


def _open_ground(game: Game, actor: Figure) -> list[Cell]:
    """Somewhere toward the foe to summon into, and somewhere away from it to escape to."""
    foes = game.standing(OTHER_SIDE[actor.side])
    if not foes or not any(power.target == "ground" for power in profile(game, actor).powers):
        return []
    grid, board = game.grid, game.board

    def clearance(cell: Cell) -> int:
        return min(grid.distance(cell, foe.cell) for foe in foes)

    free = [c for c in grid.burst(actor.cell, _REFUGE) if board.safe(c) and c not in game.occupants]
    beside = [cell for cell in free if grid.distance(cell, actor.cell) == 1]
    in_view = [cell for cell in free if board.clear(actor.cell, cell)]
    return sorted(beside, key=clearance)[:1] + sorted(in_view, key=clearance)[-1:]


def invocation(game: Game, actor: Figure, deed: Deed) -> Invoke | None:
    """A boss who is short of luck lets a Hindrance spoil a roll that has plenty to spare."""
    check, chances = deed.forecast.check, deed.forecast.chances
    if actor.luck > 1 or actor.has(INVOKING) or not (check and chances and chances[0][1] > 0.8):
        return None
    for hindrance in unspent_hindrances(game, actor):
        command = Invoke(actor.id, hindrance.id)
        if fits(hindrance.spoils, (check.trait, *check.tags)) and not legal.refusal(game, command):
            return command
    return None
