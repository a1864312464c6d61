"""The gang's side of a turn: its orders and stances, and what each would yield."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.scene import Order, Stance, Unit
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.default_actions import foes_by_distance
from goblinhorde.presenter.battle.gang_plan import followers, plan_gist, plan_words
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.rules.battle.stunt_areas import area_of
from goblinhorde.rules.battle.stunt_words import effect_words
from goblinhorde.rules.reducers import apply_event
from goblinhorde.tactics.rehearsal import rehearse

_ORDERS = {
    "close": ("stay close and fight", "They keep near the boss, and stab whoever else is."),
    "mob": ("mob {target}", "They all pile on to one foe, wherever the boss may be."),
    "shoot": ("shoot", "Those with anything to shoot or throw keep their distance."),
    "hold": ("hold your ground", "They stand still, and fight whoever comes to them."),
    "go": ("go there", "They make for the square that you pointed at, and stay."),
    "use": ("{stunt}", "The nearest goes, and picks his moment."),
    "flee": ("run away", "They leave by the nearest way out, and do not come back."),
}
_STANCES: dict[Stance, str] = {
    "careful": "They keep close, mind the objective, and drop their guard only when it is safe.",
    "steady": "They take a risk when it looks worth it, and one stays by the boss.",
    "reckless": "They swing wildly, chase anybody, and leave the boss to look after himself.",
}
_ALREADY = "That is how it is now."


def order_words(view: Game, order: Order) -> str:
    if order.kind == "use":
        # Once it has been done, they go back to the usual order.
        stunt = view.board.terrain[order.cell].stunt
        return stunt.name.lower() if stunt else order_words(view, Order())
    target = view.figures.get(order.target)
    return _ORDERS[order.kind][0].replace("{target}", target.name if target else "somebody")


def standing_words(view: Game, unit: Unit) -> str:
    """The stance comes first, where a narrow panel cannot cut it off."""
    return f"{unit.stance}; " * (unit.stance != "steady") + order_words(view, unit.order)


def order_intent(view: Game, unit: Unit, order: Order) -> Intent:
    unsafe = order.kind == "go" and not view.board.safe(order.cell)
    refusal = "Point at a square where they can stand." if unsafe else ""
    detail, area = _ORDERS[order.kind][1], frozenset[Cell]()
    if order.kind == "use":
        detail, area = f"{detail} {effect_words(view, order.cell)}", area_of(view.board, order.cell)
    return Intent(
        title=f"Gang: {order_words(view, order)}",
        detail=detail,
        area=tuple(sorted(area)),
        refusal=_ALREADY if order == unit.order else refusal,
        commands=(cmd.GiveOrder(unit.id, order),),
    )


def orders_intent(view: Game, unit: Unit, commands: Sequence[cmd.Command]) -> Intent:
    """A new order, a new stance, or both at once."""
    then = ordered(view, commands).battle.units[unit.id]
    news = (
        order_words(view, then.order) * (then.order != unit.order),
        f"be {then.stance}" * (then.stance != unit.stance),
    )
    return Intent(
        title=f"Gang: {', and '.join(filter(None, news))}",
        commands=tuple(commands),
        cell=view.figures[then.order.target].cell if then.order.target else then.order.cell,
    )


def ordered(view: Game, commands: Sequence[cmd.Command]) -> Game:
    for command in commands:
        if isinstance(command, cmd.GiveOrder):
            view = apply_event(view, ev.OrderGiven(command.unit, command.order))
        elif isinstance(command, cmd.SetStance):
            view = apply_event(view, ev.StanceSet(command.unit, command.stance))
    return view


def orders(view: Game, unit: Unit, cell: Cell) -> tuple[Intent, ...]:
    """The one that concerns the cell under the cursor comes first, and the stances soon after."""
    mobs = [Order("mob", target=foe.id) for foe in foes_by_distance(view, cell)]
    pointed = [one for one in mobs if view.figures[one.target].cell == cell]
    standing = [Order("close"), Order("shoot"), Order("hold")]
    go = [Order("go", cell=cell)]
    stunts = [Order("use", cell=thing) for thing in view.board.stunts]
    first = (
        pointed or [one for one in stunts if one.cell == cell] or go * (cell not in view.occupants)
    )
    every = [*stunts, *standing, *go, Order("flee"), *mobs]
    # The present order is what the rest are to be compared with.
    top = dict.fromkeys([*first, *(order for order in every if order == unit.order)])
    return (
        *(order_intent(view, unit, order) for order in top),
        *_stances(unit),
        *(order_intent(view, unit, order) for order in every if order not in top),
    )


def _stances(unit: Unit) -> list[Intent]:
    return [
        Intent(title=f"Gang: be {stance}", detail=text, commands=(cmd.SetStance(unit.id, stance),))
        for stance, text in _STANCES.items()
        if stance != unit.stance
    ]


def weighing(view: Game, row: Intent) -> Iterator[Intent]:
    """A row that gives an order, with what that would yield this turn. Other rows give nothing.

    The row comes back unchanged after each step of the work, so that a screen can answer keys.
    """
    command = row.commands[-1] if row.commands else None
    if not isinstance(command, cmd.GiveOrder | cmd.SetStance) or row.outlook:
        return
    if row.refusal and row.refusal != _ALREADY:
        return
    then, steps = ordered(view, row.commands), []
    for step in rehearse(then, followers(then, then.battle.units[command.unit])):
        steps.append(step)
        yield row
    yield evolve(
        row,
        outlook="now: " * bool(row.refusal) + plan_gist(steps),
        detail=f"{row.detail} {plan_words(steps)}".strip(),
        plan=tuple(step.command for step in steps),
    )
