"""Getting somewhere that may be more than one move away, and what a walk risks."""

from collections.abc import Collection, Mapping
from math import dist

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.footing import footing
from goblinhorde.rules.battle.ground import out_of_depth
from goblinhorde.rules.battle.routes import FAR, Route, distances
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.reducers import apply_event
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.valuation import PAR, patience

FREE_ATTACK, HAZARD = 0.3, 0.8
_FREE_ATTACKS = {"careful": 2 * HAZARD, "steady": FREE_ATTACK, "reckless": FREE_ATTACK / 6}
# Squares of progress that are given up to avoid a whole figure's worth of risk.
_WARY, _DESPERATE = 6, 2


@frozen
class Heading:
    goals: tuple[Cell, ...]
    # Within this many squares, there is no need to run.
    slack: int
    why: str
    # It matters more than fighting, or than a free attack or two.
    urgent: bool = False
    # Of places that are equally good, it takes the nearest to this.
    facing: Cell = NOWHERE


def after_walking(game: Game, figure: Figure, route: Route) -> Game:
    """The view as it would be if nothing went wrong on the way."""
    return apply_event(game, ev.Moved(figure.id, route.path, route.cost)) if route.path else game


def risk(me: Situation, cell: Cell) -> float:
    """What walking there is likely to cost. The last term only favours a short walk."""
    route = me.reach[cell]
    danger = _FREE_ATTACKS[me.stance] * len(route.provokes) + 0.001 * route.cost
    if route.hazards or not route.path:
        danger += HAZARD * (route.hazards + 2 * (cell in footing(me.game, me.figure).hazards))
    if me.auras:
        danger += me.auras.get(cell, 0)
    return danger + FREE_ATTACK * out_of_depth(me.game, me.figure, cell)


def squares_left(me: Situation, goals: tuple[Cell, ...]) -> int:
    return distances(me.game, me.figure, goals)[me.figure.cell] if goals else FAR


def toward(me: Situation, heading: Heading, liked: Collection[Cell] = ()) -> Cell:
    """The best place to stop on the way. It keeps to the cells that are liked, if it can."""
    game, here = me.game, me.figure.cell
    if squares_left(me, heading.goals) >= FAR:
        return here
    field = distances(game, me.figure, heading.goals)
    grid, terrain = game.grid, game.board.terrain
    wariness = _DESPERATE if heading.urgent else max(_DESPERATE, _WARY * patience(game))
    shelter = 0 if heading.urgent else 0.2 * me.nature.caution / PAR * patience(game)
    facing = heading.goals[0] if heading.facing == NOWHERE else heading.facing

    ways = me.reach if heading.urgent else _at_the_gangs_pace(me)
    cells = [cell for cell in liked if cell in ways] or ways
    points = grid.points

    def lateness(cell: Cell) -> float:
        astray = 0.01 * dist(points[cell], points[facing])
        return field[cell] + wariness * risk(me, cell) + astray - shelter * terrain[cell].cover

    safe = (cell for cell in sorted(cells, key=field.__getitem__) if _is_safe(me, cell))
    if (safest := next(safe, None)) is None:
        return min(cells, key=lateness, default=here)
    # Only a risky way can be beaten by one that gains much less ground.
    furthest, to_beat = field[safest] + 1, lateness(safest)
    contenders = [
        cell
        for cell in cells
        if field[cell] <= furthest and field[cell] - shelter * terrain[cell].cover <= to_beat
    ]
    return min(contenders, key=lateness)


def _is_safe(me: Situation, cell: Cell) -> bool:
    way = me.reach[cell]
    return bool(way.path) and not (way.provokes or way.hazards or cell in me.auras)


def _at_the_gangs_pace(me: Situation) -> Mapping[Cell, Route]:
    """A boss on a wolf who gets there first gets there alone."""
    game, figure = me.game, me.figure
    if figure.role != "boss" or figure.effort.run:
        return me.reach
    paces = (
        rules_of(game).sheets.pace(game, f) for f in game.members(figure.unit) if f is not figure
    )
    pace = max(paces, default=FAR)
    return {cell: route for cell, route in me.reach.items() if route.cost <= pace}
