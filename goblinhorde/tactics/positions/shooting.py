"""Where to stand to shoot: in range, out of reach, and behind something."""

from goblinhorde.core.grid import Cell
from goblinhorde.core.text import count
from goblinhorde.rules.battle.sight import cover, gloom_for
from goblinhorde.rules.figures.profile import FISTS
from goblinhorde.tactics.decisions import Place
from goblinhorde.tactics.positions.travel import risk
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import striking_distance
from goblinhorde.tactics.valuation import PAR

_FOES_WEIGHED = 3
# For each square too near and too far, for being within a foe's charge, and within its grasp.
_TOO_NEAR, _TOO_FAR, _CHARGED, _GRABBED = 0.02, 0.06, 0.1, 0.5
# Moving must gain this much, or archers would never stop shuffling.
_UPHEAVAL = 0.07
# For each point of cover, one's own and the target's.
_SHELTER, _OBSTRUCTION = 0.06, 0.05
_GOOD_COVER, _MOST_COVER = 2, 4
# A shot into the dark is taken from no further than this.
_PEERING = 8


def shooting_position(me: Situation) -> Place | None:
    """The best place with a clear shot, if any is in reach."""
    game, figure = me.game, me.figure
    grid, board, furthest = game.grid, game.board, 2 * me.missile_range
    if me.gap > furthest + me.allowance:
        return None
    marks = [foe.cell for foe in me.foes[:_FOES_WEIGHED] if me.matters(foe)]
    # With something to hit back with, it leaves a foe's side only if that is free.
    stands_fast = me.engaged and me.known.in_hand is not FISTS
    shelter = _SHELTER * me.nature.caution / PAR
    charged = min(striking_distance(game, me.foes[0]), me.standoff - 1) if marks else 0

    def awkwardness(gap: int) -> float:
        cost = _TOO_NEAR * max(0, me.standoff - gap) + _TOO_FAR * max(0, gap - me.missile_range)
        return cost + (_CHARGED * (gap <= charged) + _GRABBED * (gap <= 1))

    peering = min(furthest, _PEERING)
    limits = [
        (
            mark,
            grid.distances_from(mark),
            peering if gloom_for(game, figure, mark) > 1 else furthest,
        )
        for mark in marks
    ]

    def in_sight(cell: Cell) -> list[Cell]:
        return [m for m, away, limit in limits if away[cell] <= limit and board.clear(cell, m)]

    if _dug_in(me, in_sight(figure.cell)):
        return Place(figure.cell, "It has good cover here, and an open shot.")
    if not marks:
        return None
    gaps = grid.gaps(me.reach, marks)
    costs = {gap: awkwardness(gap) for gap in set(gaps.values())}
    places = [
        (costs[gaps[cell]] + _UPHEAVAL * (cell != figure.cell) + risk(me, cell), cell)
        for cell, route in me.reach.items()
        if not (stands_fast and route.provokes)
    ]
    best: tuple[float, Cell] | None = None
    for cost, cell in sorted(places):
        if best and cost - shelter * _MOST_COVER >= best[0]:
            break
        if me.may_fight_from(cell) and (targets := in_sight(cell)):
            cost -= shelter * cover(game, targets[0], cell)
            if best is None or cost < best[0]:
                cost += _OBSTRUCTION * min(cover(game, cell, mark) for mark in targets)
                best = min(best or (cost, cell), (cost, cell))
    return Place(best[1], _merits(me, best[1], marks)) if best else None


def _merits(me: Situation, cell: Cell, marks: list[Cell]) -> str:
    game = me.game
    gap, nearest = min((game.grid.distance(cell, mark), mark) for mark in marks)
    foe = game.occupants[nearest]
    shot = "A shot from cover" if cover(game, nearest, cell) else "A clear shot"
    if gap > striking_distance(game, foe):
        return f"{shot}, and further off than {foe.name} can charge."
    return f"{shot}, {count(gap, 'square')} from {foe.name}."


def _dug_in(me: Situation, targets: list[Cell]) -> bool:
    """In good cover with an open shot, and nobody about to pounce: no need to look further."""
    game, here = me.game, me.figure.cell
    if here in me.auras or not (targets and me.standoff // 2 + 1 < me.gap <= me.missile_range):
        return False
    return cover(game, targets[0], here) >= _GOOD_COVER > cover(game, here, targets[0])
