"""What a stunt promises one side, roughly and cheaply. One ordinary Extra is worth 1."""

from typing import NamedTuple

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.board import Board
from goblinhorde.model.figure import UNAWARE, Figure
from goblinhorde.model.scenario import Force
from goblinhorde.model.state import Game
from goblinhorde.model.stunts import Stunt
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.arrivals import called_by, expected_forces, is_yet_to_come
from goblinhorde.rules.battle.muster import head_count, posts
from goblinhorde.rules.battle.objectives import progress
from goblinhorde.rules.battle.routes import plain_distances
from goblinhorde.rules.battle.strength import strength
from goblinhorde.rules.battle.stunt_areas import area_of, changes
from goblinhorde.tactics.threats import shoots
from goblinhorde.tactics.valuation import is_decisive, patience

_FOES_AIMED_AT = 5
# A mean damage of this much would fell anybody in the area, and none does more than the most.
_SURE_DAMAGE, _MOST_HARM, _AN_AFFLICTION = 18, 0.7, 0.25
# Against an Extra's 1. A friend counts for more, since he could have been kept out of the way.
_WILD_CARD, _A_FRIEND = 1.3, 1.4
# Of their strength: a beast that has yet to get there, and foes who have yet to come.
_A_BEAST, _A_LATECOMER = 0.8, 0.5
# A figure who has this many more squares to walk is out of the fight, for as long as that matters.
_OUT_OF_IT = 12
# What that is worth, for a foe while the goblins need only last, for any other, and for a goblin.
_BESIEGER, _PURSUER, _STRAGGLER = 0.7, 0.2, 0.7
_SHOOTER = 0.3
# For each square that the goblins' own way gets longer, and at most.
_DETOUR, _LONGEST_DETOUR = 0.25, 12


class Promise(NamedTuple):
    worth: float
    at: Cell = NOWHERE


_PROMISES = Cache[tuple[Side, Cell], list[Promise]]()
_LASTING = Cache[Cell, float]()
_RESHAPED = Cache[Cell, Board | None]()


def promises(game: Game, side: Side, cell: Cell) -> list[Promise]:
    """For each way to aim the thing in a cell, as everybody now stands. The best comes first."""

    def work_out() -> list[Promise]:
        lasting = lasting_worth(game, side, cell)
        aims = _aims(game, side, cell)
        found = (Promise(lasting + _harm(game, side, cell, at), at) for at in aims)
        return sorted(found, key=lambda one: -one.worth)

    return _PROMISES.get(game.position, (side, cell), work_out)


def promise(game: Game, side: Side, cell: Cell) -> float:
    return next((one.worth for one in promises(game, side, cell)), 0.0)


def _aims(game: Game, side: Side, cell: Cell) -> list[Cell]:
    board, grid, stunt = game.board, game.grid, game.board.stunt_at(cell)
    if not stunt.aimed:
        return [NOWHERE]
    away, thrown = grid.distances_from(cell), stunt.shape == "thrown"
    far = stunt.length + stunt.radius * thrown
    foes = [foe.cell for foe in game.standing(OTHER_SIDE[side]) if away[foe.cell] <= far]
    aims = sorted(foes, key=away.__getitem__)[:_FOES_AIMED_AT]
    if len(aims) > 1:
        xs, ys = zip(*(grid.points[one] for one in aims), strict=True)
        aims.append(grid.at(round(sum(xs) / len(xs)), round(sum(ys) / len(ys))))
    if thrown:
        # Beyond a foe, a burst may spare the friends who are fighting him.
        beyond = ((one, grid.heading(cell, one)) for one in aims[:2])
        aims += [
            grid.shifted(one, dx * stunt.radius, dy * stunt.radius) for one, (dx, dy) in beyond
        ]
        aims = [one for one in aims if one != NOWHERE and away[one] < stunt.length]
    fit = (one for one in dict.fromkeys(aims) if one != cell and board.terrain[one].cost)
    return [one for one in fit if board.clear(cell, one)]


def _potency(stunt: Stunt) -> float:
    damage = stunt.damage
    mean = sum(sides + 1 for sides in damage.dice) / 2 + damage.plus if damage else 0
    return min(_MOST_HARM, mean / _SURE_DAMAGE + _AN_AFFLICTION * bool(stunt.inflicts))


def _harm(game: Game, side: Side, cell: Cell, at: Cell) -> float:
    stunt, area = game.board.stunt_at(cell), area_of(game.board, cell, at)
    caught = [one for where, one in game.occupants.items() if where in area]
    if stunt.helps:
        return _potency(stunt) * sum([_stake(game, one) for one in caught if one.side == side])
    stakes = [_stake(game, one) * (-_A_FRIEND if one.side == side else 1) for one in caught]
    return _potency(stunt) * sum(stakes)


def at_best(game: Game, side: Side, cell: Cell) -> float:
    """The harm that it would do, were every foe in its area."""
    foes = game.standing(OTHER_SIDE[side])
    return _potency(game.board.stunt_at(cell)) * sum([_stake(game, foe) for foe in foes])


def _stake(game: Game, figure: Figure) -> float:
    if is_decisive(game, figure):
        return 2 * _WILD_CARD
    return figure.fighting * (_WILD_CARD if figure.wild_card else 1.0)


def lasting_worth(game: Game, side: Side, cell: Cell) -> float:
    """Of all but the harm that it does: a beast set free, foes called off, a way shut or opened."""
    stunt = game.board.stunt_at(cell)
    beast = _A_BEAST * strength(game.content, game.ruleset, stunt.frees) if stunt.frees else 0.0
    to_the_goblins = _LASTING.get(
        game.position, cell, lambda: _called_off(game, cell) + _reshaping(game, cell)
    )
    return beast + (to_the_goblins if side == "goblins" else -to_the_goblins)


def _called_off(game: Game, cell: Cell) -> float:
    def might(force: Force) -> float:
        each = strength(game.content, game.ruleset, force.creature, wild_card=force.wild_card)
        return each * head_count(game.scenario, force) * (1 if force.side == "foes" else -1)

    return _A_LATECOMER * sum(map(might, called_by(game, game.board.terrain[cell].id).values()))


def _reshaped(game: Game, cell: Cell) -> Board | None:
    """The board afterwards, if the stunt would shut a way or open one."""
    board = game.board
    terrain = list(board.terrain)
    for id, cells in () if board.stunt_at(cell).aimed else changes(board, cell).items():
        for changed in cells:
            terrain[changed] = game.content.terrain[id]
    pairs = zip(board.terrain, terrain, strict=True)
    if not any(old.cost and not 0 < new.cost <= 2 * old.cost for old, new in pairs):
        return Board(board.width, tuple(terrain), board.sky) if board.terrain[cell].opaque else None
    return Board(board.width, tuple(terrain), board.sky)


def _reshaping(game: Game, cell: Cell) -> float:
    before, after = game.board, _RESHAPED.get(game.board, cell, lambda: _reshaped(game, cell))
    goblins = [one for one in game.standing("goblins") if one.fighting]
    holding = game.scenario.objective.kind == "hold" and game.battle.goal != NOWHERE
    if after is None or not (goblins or holding):
        return 0.0
    home = game.battle.goal if holding else goblins[0].cell
    old, new = (plain_distances(board, (home,)) for board in (before, after))

    def lost(where: Cell) -> float:
        return max(-1.0, min(1.0, (new[where] - old[where]) / _OUT_OF_IT))

    awake = (foe for foe in game.standing("foes") if foe.fighting and not foe.has(UNAWARE))
    kept_off = sum([lost(foe.cell) * (_SHOOTER if shoots(game, foe) else 1) for foe in awake])
    for force in expected_forces(game).values():
        if force.side == "foes" and is_yet_to_come(game, force):
            kept_off += sum(map(lost, posts(game.scenario, force)))
    worth = kept_off * (_BESIEGER if holding else _PURSUER)
    worth -= _STRAGGLER * sum([lost(one.cell) for one in goblins])
    for goals in filter(None, () if holding else _destinations(game)):
        detour = plain_distances(after, goals)[home] - plain_distances(before, goals)[home]
        worth -= _DETOUR * max(-_LONGEST_DETOUR, min(_LONGEST_DETOUR, detour))
    return worth


def _destinations(game: Game) -> list[tuple[Cell, ...]]:
    """Wherever the goblins must still get to."""
    objective = game.scenario.objective
    hurried = objective.kind == "rout" and (objective.deadline or not patience(game))
    foes = tuple(foe.cell for foe in game.standing("foes") if foe.fighting) if hurried else ()
    exits = game.board.exits if objective.kind in ("steal", "rescue") else ()
    return [progress(game).goblin_goals, foes, exits]
