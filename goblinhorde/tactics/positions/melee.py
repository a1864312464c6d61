"""Where to stand to hit somebody."""

from collections.abc import Collection

from goblinhorde.core.grid import Cell
from goblinhorde.model.commands import Attack
from goblinhorde.model.figure import Figure
from goblinhorde.rules.battle.routes import allowance
from goblinhorde.tactics.bearings import Bearings
from goblinhorde.tactics.deeds import on_the_brink, weigh
from goblinhorde.tactics.judgement import PAR, worth
from goblinhorde.tactics.positions.travel import HAZARD, after_walking, risk

_FOES_WEIGHED = 2
# For each point of the temperament that cares: a friend to gang up with, a further foe
# alongside, and a pit to shove the foe into.
_COMPANY, _CROWD, _BRINK = 0.02, 0.01, 0.04
# From two squares off, a spear lends nobody a gang-up bonus.
_ARMS_LENGTH = 0.1
_BESIDE_THE_BOSS = 0.05
_USUAL_BLOW = 0.3


def within_a_charge(me: Bearings) -> list[Figure]:
    """The foes who might be struck this turn, going by distance alone."""
    game, figure = me.game, me.figure
    far = allowance(game, figure) + me.arms_length
    foes = [me.quarry] if me.quarry else me.foes
    worthy = (foe for foe in foes if me.quarry or me.matters(foe))
    return [foe for foe in worthy if game.distance(figure, foe) <= far]


def charge(me: Bearings, among: Collection[Cell] | None = None) -> Cell | None:
    """The best place from which to strike, if any is in reach."""
    game, figure = me.game, me.figure
    options = []
    for foe in within_a_charge(me):
        if places := _places(me, foe, among):
            cost, cell = min((_drawbacks(me, cell, foe), cell) for cell in places)
            friends = sum(f.side == figure.side and f is not figure for f in game.beside(foe.cell))
            appeal = _COMPANY * me.nature.pack * min(friends, PAR) - cost
            if appeal > -HAZARD * (2 if me.quarry else 1):
                options.append((appeal, cell, foe))
    if len(options) <= 1:
        return options[0][1] if options else None
    options.sort(key=lambda option: -option[0] - _promise(me, option[2]))
    return max(options[:_FOES_WEIGHED], key=lambda one: one[0] + _blow(me, one[1], one[2]))[1]


def could_shove(me: Bearings) -> bool:
    """Whether edging round a foe might put a pit behind him."""
    game, foe = me.game, me.foes[0]
    ring = game.grid.neighbours[foe.cell]
    return bool(me.nature.guile) and any(game.board.terrain[cell].hazard for cell in ring)


def _places(me: Bearings, foe: Figure, among: Collection[Cell] | None) -> list[Cell]:
    board, reach = me.game.board, me.reach
    return [
        cell
        for cell in board.grid.burst(foe.cell, me.arms_length)
        if cell in reach and (among is None or cell in among)
        if me.may_fight_from(cell) and board.clear(cell, foe.cell)
    ]


def _drawbacks(me: Bearings, cell: Cell, foe: Figure) -> float:
    game, nature, cost = me.game, me.nature, risk(me, cell)
    crowd = sum(near.side == foe.side and near is not foe for near in game.beside(cell))
    cost += _CROWD * nature.caution * crowd
    if game.grid.distance(cell, foe.cell) > 1:
        cost += _ARMS_LENGTH
    elif on_the_brink(game, cell, foe):
        cost -= _BRINK * nature.guile
    if me.boss and game.grid.distance(cell, me.boss.cell) == 1:
        cost -= _BESIDE_THE_BOSS
    return cost


def _promise(me: Bearings, foe: Figure) -> float:
    """A guess at what a blow would be worth, to spare most foes a forecast."""
    prized = worth(me.game, me.figure, foe) / (3 if foe.wild_card else 1)
    return _USUAL_BLOW * prized * (1.5 if foe.rattled else 1)


def _blow(me: Bearings, cell: Cell, foe: Figure) -> float:
    there = after_walking(me.game, me.figure, me.reach[cell])
    deed = weigh(there, there.figures[me.figure.id], Attack(me.figure.id, foe.id))
    return deed.value if deed else 0.0
