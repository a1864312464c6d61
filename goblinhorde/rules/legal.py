"""The one list of legal commands, which feeds menus, computer players and property tests."""

from collections.abc import Iterator
from typing import get_args

from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Forecast, Label
from goblinhorde.model.scene import Order, Stance
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.deployment import legal_placings
from goblinhorde.rules.battle.routes import routes
from goblinhorde.rules.decide import (
    SHARED_TECHNIQUES,
    acting_unit,
    awaits_story,
    technique_for,
    vet,
    waiting_question,
)
from goblinhorde.rules.engine.ruleset import rules_of


def side_to_move(game: Game) -> Side | None:
    """The story counts as the foes: both are the Game Master's to play."""
    if awaits_story(game):
        return "foes"
    if question := waiting_question(game):
        return game.figures[question.who].side
    unit = acting_unit(game)
    return game.battle.units[unit].side if unit else None


def offers_at(game: Game, actor: Figure, cell: Cell) -> Iterator[cmd.FigureCommand]:
    """Everything but walking that a figure might do about a cell. Some may be refused."""
    for technique in (*rules_of(game).actions.techniques.values(), *SHARED_TECHNIQUES.values()):
        if technique.kind != cmd.Move.tag:
            yield from technique.offers(game, actor, cell)


def refusal(game: Game, command: cmd.FigureCommand) -> str:
    """Why a command is illegal, or nothing if it is legal."""
    try:
        vet(game, command)
    except Refusal as refused:
        return str(refused)
    return ""


def allows(game: Game, command: cmd.FigureCommand) -> bool:
    try:
        vet(game, command)
    except Refusal:
        return False
    return True


def label(game: Game, command: cmd.FigureCommand) -> Label:
    return technique_for(game, command).label(game, command)


def forecast(game: Game, command: cmd.FigureCommand) -> Forecast:
    """The odds of a legal command."""
    return technique_for(game, command).forecast(game, command)


def cells_of_interest(game: Game, actor: Figure) -> list[Cell]:
    """Where there is somebody, standing or fallen, or within arm's length."""
    figures = (f.cell for f in game.figures.values() if f.status in ("standing", "down"))
    return list(dict.fromkeys((actor.cell, *figures, *game.grid.neighbours[actor.cell])))


def legal_commands(game: Game) -> list[cmd.Command]:
    """Single steps for whoever is to move, given that side's view.

    Areas, and orders to go somewhere, can be aimed at any cell; only those of interest are listed.
    """
    if question := waiting_question(game):
        answers = (cmd.Answer(choice.id) for choice in question.prompt(game).choices)
        return [*answers, *legal_placings(game)]
    unit = acting_unit(game)
    if unit is None:
        return []
    commands: list[cmd.Command] = [cmd.EndTurn(), *_orders(game, unit)]
    for actor in game.members(unit):
        commands += legal_for(game, actor)
    return commands


def legal_for(game: Game, actor: Figure) -> list[cmd.FigureCommand]:
    if actor.idle:
        return []
    moves = (cmd.Move(actor.id, cell) for cell, route in routes(game, actor).items() if route.cost)
    offers = (
        one for cell in cells_of_interest(game, actor) for one in offers_at(game, actor, cell)
    )
    return [*moves, *(command for command in offers if allows(game, command))]


def _orders(game: Game, unit: str) -> list[cmd.Command]:
    gang = game.battle.units[unit]
    if gang.side != "goblins":
        return []
    foes = [foe for foe in game.standing(OTHER_SIDE[gang.side]) if foe.seen]
    orders = [
        *(Order("close"), Order("shoot"), Order("hold"), Order("flee")),
        *(Order("mob", target=foe.id) for foe in foes),
        *(Order("go", cell=cell) for cell in game.board.exits[:1]),
        *(Order("use", cell=cell) for cell in game.board.stunts),
    ]
    return [
        *(cmd.GiveOrder(unit, order) for order in orders if order != gang.order),
        *(cmd.SetStance(unit, stance) for stance in get_args(Stance) if stance != gang.stance),
    ]
