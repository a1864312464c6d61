"""The few things that are worth a thought at one moment. Each is a short run of commands."""

from collections.abc import Iterator

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.scene import Order, Stance, Unit
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle import objectives
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.actions import has_acted
from goblinhorde.tactics.cunning_player import choose, is_untouched, order_for
from goblinhorde.tactics.decisions import Decision
from goblinhorde.tactics.positions.melee import charge, within_a_charge
from goblinhorde.tactics.positions.stunts import stunt_place, stunts_here
from goblinhorde.tactics.positions.travel import Heading, risk, toward
from goblinhorde.tactics.scoring import maneuvers, maneuvers_for, weigh
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_orders import in_hand, runner, usual_order
from goblinhorde.tactics.stunt_worth import lasting_worth, promise
from goblinhorde.tactics.targeting import bombardments, castings
from goblinhorde.tactics.threats import THREAT_RANGE

Option = tuple[cmd.Command, ...]
OneCommand = tuple[cmd.FigureCommand]

ORDERS = (cmd.GiveOrder, cmd.SetStance)
# The one question that a rehearsal judges better than the odds do. It is poor at ending a Hold.
TIMING = "rush"
_FOES_MOBBED, _FOES_CHARGED, _DEEDS = 2, 2, 3
# In Extras: a stunt that promises less is not worth a thought; and one that settles the matter.
_PROMISING, _DECISIVE = 0.3, 2.0


def options(view: Game) -> list[Option]:
    """For the side that is to move. What the cunning player would do comes first."""
    usual = choose(view)
    found: list[Option] = [(usual,)]
    if question := waiting_question(view):
        found += ((cmd.Answer(choice.id),) for choice in question.prompt(view).choices)
    elif unit := view.battle.units.get(acting_unit(view) or ""):
        if is_untouched(view, unit.id):
            found += plans(view, unit)[1:]
            found += waits(view, unit)
        for figure in view.members(unit.id):
            if figure.wild_card and not figure.idle:
                found += (*moves(view, figure), *deeds(view, figure))
    return list(dict.fromkeys(found))


def plans(view: Game, unit: Unit) -> list[Option]:
    """Each is an order and a stance, for those of a unit who take them. The usual comes first."""
    return [
        (cmd.GiveOrder(unit.id, order), cmd.SetStance(unit.id, stance))
        for order, stance in _plans(view, unit)
    ]


def _plans(view: Game, unit: Unit) -> Iterator[tuple[Order, Stance]]:
    yield (usual := usual_order(view, unit.id)), "steady"
    # A rehearsal is too short to show what a barred gate or a silent bell is worth.
    if usual.kind == "use" and lasting_worth(view, unit.side, usual.cell) >= _DECISIVE:
        return
    if usual != Order():
        yield Order(), "steady"
    for cell in view.board.stunts:
        who = runner(view, unit.id, cell)
        if cell != usual.cell and who and in_hand(view, who, cell) > _PROMISING:
            yield Order("use", cell=cell), "steady"
    troops = [f for f in view.members(unit.id) if f.id != unit.leader and f.fighting and not f.idle]
    if not troops:
        return
    cells = [one.cell for one in troops]

    def remoteness(figure: Figure) -> int:
        return sum([view.grid.distance(figure.cell, cell) for cell in cells])

    middle = Situation(view, min(troops, key=remoteness), Order())
    foes = sorted(filter(middle.matters, middle.foes), key=remoteness)
    if not foes:
        return
    yield Order("hold"), "steady"
    yield Order(), "reckless"
    yield from ((Order("mob", target=foe.id), "steady") for foe in foes[:_FOES_MOBBED])
    if middle.missile_range:
        yield Order("shoot"), "steady"
    if middle.gap <= THREAT_RANGE:
        yield Order(), "careful"
    yield from ((Order("go", cell=cell), "steady") for cell in _landmarks(middle))


def _landmarks(me: Situation) -> list[Cell]:
    """Within a walk: as far from the foes as can be, and as near to the objective."""
    game = me.game
    safe = [cell for cell, way in me.reach.items() if not way.hazards and game.board.safe(cell)]
    cells = []
    if safe and me.foes:
        gaps = game.grid.gaps(safe, [foe.cell for foe in me.foes])
        cells.append(max(safe, key=lambda cell: gaps[cell] - risk(me, cell)))
        cells.append(min(gaps, key=gaps.__getitem__))
    if safe and me.goals:
        cells.append(toward(me, Heading(me.goals, 0, "", urgent=True)))
    return [cell for cell in dict.fromkeys(cells) if game.board.safe(cell)]


def waits(view: Game, unit: Unit) -> list[Option]:
    """Putting the turn off, where the rules allow it: once a round, and before blows are struck."""
    speaker = next((one for one in view.members(unit.id) if not one.idle), None)
    if speaker is None or view.battle.called.count(unit.id) != 1:
        return []
    if any(Situation(view, one, Order()).engaged for one in view.members(unit.id)):
        return []
    # With only friends still to go, it would come to much the same.
    if {view.battle.units[slot.unit].side for slot in view.battle.due} == {unit.side}:
        return []
    # With no foe in sight, a rehearsal of it would take them all to be beaten.
    if objectives.verdict(view):
        return []
    return [(hold,) for hold in maneuvers_for(Situation(view, speaker, Order()), "wait")]


def has_rivals(actor: Figure, usual: cmd.FigureCommand) -> bool:
    """Whether it is a first walk, or a deed."""
    if isinstance(usual, cmd.Move):
        return not actor.effort.moved
    return isinstance(usual, cmd.Attack | cmd.Maneuver | cmd.Cast)


def likes_of(view: Game, usual: cmd.FigureCommand) -> Iterator[cmd.FigureCommand]:
    """Other walks in place of a walk, and other deeds in place of a deed."""
    found = (moves if isinstance(usual, cmd.Move) else deeds)(view, view.figures[usual.actor])
    yield from (command for (command,) in found if command != usual)


def moves(view: Game, figure: Figure) -> list[OneCommand]:
    """For one who has not yet walked."""
    me = Situation(view, figure, order_for(view, figure))
    if figure.effort.moved or not me.reach:
        return []
    cells = _landmarks(me)
    for foe in [] if figure.stunned or has_acted(figure) else within_a_charge(me)[:_FOES_CHARGED]:
        if place := charge(Situation(view, figure, Order("mob", target=foe.id))):
            cells.append(place.cell)
    for thing in [] if figure.stunned or has_acted(figure) else view.board.stunts:
        if promise(view, figure.side, thing) > _PROMISING and (place := stunt_place(me, thing)):
            cells.append(place.cell)
    walks = (cmd.Move(figure.id, cell) for cell in dict.fromkeys(cells) if cell != figure.cell)
    return [(walk,) for walk in walks if legal.allows(view, walk)]


def deeds(view: Game, figure: Figure) -> list[OneCommand]:
    """From where it stands: the best of each sort, and of those the best few."""
    me = Situation(view, figure, order_for(view, figure))
    if figure.stunned or has_acted(figure) or not me.foes:
        return []
    near = [foe for foe in me.foes[:_FOES_CHARGED] if view.board.clear(figure.cell, foe.cell)]
    commands = [
        *(
            one
            for foe in near
            for one in legal.offers_at(view, figure, foe.cell)
            if isinstance(one, cmd.Attack)
        ),
        *(one for target in (*near[:1], figure) for one in maneuvers(me, target)),
        *castings(me),
        *bombardments(me),
        *(one for thing in view.board.stunts for one in stunts_here(me, thing)),
    ]
    best: dict[tuple[str, str, float], Decision] = {}
    for one in filter(None, (weigh(view, figure, command) for command in commands)):
        sort = one.command.tag, getattr(one.command, "target", ""), one.forecast.exposure
        if (one.value > 0 or one.forecast.exposure < 0) and not one.forecast.prelude:
            best[sort] = max(best.get(sort, one), one, key=lambda decision: decision.value)
    ranked = sorted(best.values(), key=lambda decision: -decision.value)
    return [(decision.command,) for decision in ranked[:_DEEDS]]
