"""The gang's side of a turn: its orders, and its plan in words."""

from collections import Counter
from collections.abc import Sequence

from goblinhorde.core.grid import Cell
from goblinhorde.core.text import capital, join, number
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FigureId
from goblinhorde.model.scene import Order, Unit
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.default_actions import foes_by_distance
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules import legal
from goblinhorde.tactics.cunning_player import plan

_ORDERS = {
    "close": ("stay close and fight", "They keep near the boss, and stab whoever else is."),
    "mob": ("mob {target}", "They all pile on to one foe, wherever the boss may be."),
    "shoot": ("shoot", "Those with anything to shoot or throw keep their distance."),
    "hold": ("hold your ground", "They stand still, and fight whoever comes to them."),
    "go": ("go there", "They make for the square that you pointed at, and stay."),
    "flee": ("run away", "They leave by the nearest way out, and do not come back."),
}


def order_words(view: Game, order: Order) -> str:
    target = view.figures.get(order.target)
    return _ORDERS[order.kind][0].replace("{target}", target.name if target else "somebody")


def order_intent(view: Game, unit: Unit, order: Order) -> Intent:
    unsafe = order.kind == "go" and not view.board.safe(order.cell)
    refusal = "Point at a square where they can stand." if unsafe else ""
    return Intent(
        title=f"Gang: {order_words(view, order)}",
        detail=_ORDERS[order.kind][1],
        refusal="That is their order already." if order == unit.order else refusal,
        commands=(cmd.GiveOrder(unit.id, order),),
    )


def orders(view: Game, unit: Unit, cell: Cell) -> tuple[Intent, ...]:
    """The one that concerns the cell under the cursor comes first."""
    mobs = [Order("mob", target=foe.id) for foe in foes_by_distance(view, cell)]
    pointed = [one for one in mobs if view.figures[one.target].cell == cell]
    standing = [Order("close"), Order("shoot"), Order("hold")]
    go = [Order("go", cell=cell)]
    first = pointed or go * (cell not in view.occupants)
    every = dict.fromkeys([*first, *standing, *go, Order("flee"), *mobs])
    return tuple(order_intent(view, unit, order) for order in every)


def followers(view: Game, unit: Unit) -> list[FigureId]:
    """All of a unit but its boss. Any who were steered by hand come first, having gone first."""
    members = [f for f in view.members(unit.id) if not (f.role == "boss" and f.id == unit.leader)]
    return [f.id for f in sorted(members, key=lambda figure: not figure.effort.moved)]


def gang_plan(view: Game, unit: Unit) -> tuple[cmd.FigureCommand, ...]:
    return tuple(plan(view, followers(view, unit)))


def plan_words(view: Game, steps: Sequence[cmd.FigureCommand]) -> str:
    """Such as: Snik and Wart attack Sir Aldous; Pib moves."""
    phrases: dict[FigureId, tuple[str, str]] = {}
    for step in steps:
        if not (isinstance(step, cmd.Move) and step.actor in phrases):
            phrases[step.actor] = _step_words(view, step)
    clauses: list[str] = []
    for (one, many), alike in Counter(phrases.values()).items():
        names = [view.figures[id].name for id, deed in phrases.items() if deed == (one, many)]
        several = f"{number(alike)} of them"
        who = join(names) if alike <= 3 else several if clauses else capital(several)
        clauses.append(f"{who} {one if alike == 1 else many}")
    return f"{'; '.join(clauses)}." if clauses else ""


def _step_words(view: Game, step: cmd.FigureCommand) -> tuple[str, str]:
    """In the singular, and in the plural."""
    match step:
        case cmd.Attack(target=target):
            return f"attacks {view.figures[target].name}", f"attack {view.figures[target].name}"
        case cmd.Move():
            return "moves", "move"
        case cmd.Run():
            return "runs", "run"
        case cmd.Leave():
            return "leaves", "leave"
    what = legal.label(view, step).title
    if isinstance(step, cmd.Interact):
        what = f"to {what[0].lower()}{what[1:]}"
    elif isinstance(step, cmd.Maneuver) and step.target:
        what += f" on {view.figures[step.target].name}"
    return f"tries {what}", f"try {what}"
