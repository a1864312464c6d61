"""A choice, in a few words."""

from collections.abc import Iterator

from goblinhorde.core.grid import Cell
from goblinhorde.core.text import capital, count, join
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import OrderKind
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.play.analysis.choices import is_a_follower
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.tactics.cunning_player import next_step
from goblinhorde.tactics.rehearsal import suppose
from goblinhorde.tactics.search.options import ORDERS, Option

_BIDDINGS: dict[OrderKind, str] = {
    "close": "stay close and fight",
    "mob": "mob {}",
    "shoot": "shoot",
    "hold": "hold its ground",
    "go": "go {}",
    "use": "{}",
    "flee": "run away",
}
_BEARINGS = (
    ("north-west", "north", "north-east"),
    ("west", "", "east"),
    ("south-west", "south", "south-east"),
)


def in_words(view: Game, option: Option, rival: Option = ()) -> str:
    """It is worded so as to show how it differs from its rival."""
    first, other = option[0], rival[0] if rival else None
    as_ordered = _is_as_ordered(view, first)
    if as_ordered and isinstance(other, ORDERS):
        unit = view.battle.units[other.unit]
        standing = cmd.GiveOrder(unit.id, unit.order), cmd.SetStance(unit.id, unit.stance)
        return f"The gang is left to {_orders(view, standing)}"
    if as_ordered and isinstance(other, cmd.FigureCommand) and not is_a_follower(view, other.actor):
        return "The gang goes first"
    orders = _orders(view, option)
    told = [f"the gang is told to {orders}"] * bool(orders)
    deeds = [one for one in option if not isinstance(one, ORDERS)]
    return capital(", then ".join([*told, *_deeds(view, deeds)]))


def _is_as_ordered(view: Game, command: cmd.Command) -> bool:
    """Whether it is the next step of the gang's own plan."""
    if not (isinstance(command, cmd.FigureCommand) and is_a_follower(view, command.actor)):
        return False
    unit = view.members(view.figures[command.actor].unit)
    gang = [one for one in unit if is_a_follower(view, one.id)]
    return command in (next_step(view, gang), next_step(view, unit))


def _orders(view: Game, option: Option) -> str:
    words = []
    for command in option:
        if isinstance(command, cmd.GiveOrder):
            order, gang = command.order, view.members(command.unit)
            target = view.figures.get(order.target)
            where = _where(view, gang[-1], order.cell) if order.kind == "go" else "somebody"
            if order.kind == "use":
                thing = view.board.terrain[order.cell]
                where = thing.stunt.name.lower() if thing.stunt else _BIDDINGS["close"]
            words.append(_BIDDINGS[order.kind].format(target.name if target else where))
        elif isinstance(command, cmd.SetStance) and not (words and command.stance == "steady"):
            words.append(f"be {command.stance}")
    return ", and to ".join(words)


def _deeds(view: Game, commands: list[cmd.Command]) -> Iterator[str]:
    named = ""
    for command in commands:
        if isinstance(command, cmd.FigureCommand):
            actor = view.figures[command.actor]
            yield f"{actor.name} " * (actor.id != named) + _deed(view, actor, command)
            named = actor.id
            if isinstance(command, cmd.Move) and legal.allows(view, command):
                view = suppose(view, command).after
        elif isinstance(command, cmd.Answer) and (question := waiting_question(view)):
            titles = {one.id: one.title for one in question.prompt(view).choices}
            title = titles.get(command.choice, command.choice)
            yield f'{view.figures[question.who].name} chooses "{title}"'
        elif isinstance(command, cmd.EndTurn):
            yield "the turn ends"


def _deed(view: Game, actor: Figure, command: cmd.FigureCommand) -> str:
    match command:
        case cmd.Move(to=to):
            return "stands up" if to == actor.cell else f"moves {_where(view, actor, to)}"
        case cmd.Run():
            return "runs"
        case cmd.Leave():
            return "leaves the battle"
    title = legal.label(view, command).title
    match command:
        case cmd.Attack(target=target):
            return f"attacks {view.figures[target].name} ({title})"
        case cmd.DoStunt():
            return f"tries to {title.lower()}"
        case cmd.Cast(cell=cell) | cmd.Bombard(cell=cell):
            victim = view.occupants.get(cell)
            return f"uses {title}" + (f" on {victim.name}" if victim and victim != actor else "")
        case cmd.Maneuver(target=target) if target and target != actor.id:
            return f'tries "{title}" on {view.figures[target].name}'
    return f'chooses "{title}"'


def _where(view: Game, figure: Figure, cell: Cell) -> str:
    (x, y), (to_x, to_y) = view.grid.points[figure.cell], view.grid.points[cell]
    east, south = to_x - x, to_y - y
    bearing = _BEARINGS[1 + _leaning(south, east)][1 + _leaning(east, south)]
    way = f"{count(view.grid.distance(figure.cell, cell), 'square')} {bearing}"
    foes = [one.name for one in view.beside(cell) if one.side == OTHER_SIDE[figure.side]]
    if not bearing:
        return "nowhere"
    return f"{way}, next to {join(foes) if len(foes) < 3 else f'{len(foes)} foes'}" if foes else way


def _leaning(along: int, across: int) -> int:
    """-1, 0 or 1. A slight drift does not count."""
    return 0 if 2 * abs(along) <= abs(across) else 1 if along > 0 else -1
