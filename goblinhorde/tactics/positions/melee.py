"""Where to stand to hit somebody."""

from collections.abc import Collection, Iterable
from math import inf

from goblinhorde.core.grid import Cell
from goblinhorde.core.text import count
from goblinhorde.model.commands import Attack
from goblinhorde.model.figure import Figure
from goblinhorde.rules.figures.profile import profile
from goblinhorde.tactics.actions import on_the_brink
from goblinhorde.tactics.decisions import Place
from goblinhorde.tactics.positions.travel import HAZARD, after_walking, risk
from goblinhorde.tactics.reprisals import repels
from goblinhorde.tactics.scoring import weigh
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.threats import shoots
from goblinhorde.tactics.valuation import PAR, worth

_FOES_WEIGHED = 2
# For each point of the temperament that cares: a friend to gang up with, a further foe
# alongside, and a pit to shove the foe into.
_COMPANY, _CROWD, _BRINK = 0.02, 0.01, 0.04
# From two squares off, a spear lends nobody a gang-up bonus.
_ARMS_LENGTH = 0.1
_BESIDE_THE_BOSS = 0.05
# What a blow is usually worth, and how much each friend who gangs up adds to that.
_USUAL_BLOW, _HELP = 0.3, 0.3


def within_a_charge(me: Situation) -> list[Figure]:
    """The foes who might be struck this turn, going by distance alone."""
    game, figure = me.game, me.figure
    far = me.allowance + me.arms_length
    foes = [me.quarry] if me.quarry else me.foes
    worthy = (foe for foe in foes if me.quarry or me.matters(foe))
    return [foe for foe in worthy if game.distance(figure, foe) <= far]


def charge(me: Situation, among: Collection[Cell] | None = None) -> Place | None:
    """The best place from which to strike, if any is in reach."""
    options, costs = [], _Drawbacks(me)
    for foe in within_a_charge(me):
        if found := _best_place(me, foe, among, costs):
            cost, cell = found
            appeal = _COMPANY * me.nature.pack * min(len(_besetting(me, foe)), PAR) - cost
            if appeal > -HAZARD * (2 if me.quarry else 1):
                options.append((appeal, cell, foe))
    if not options:
        return None
    if len(options) > 1:
        options.sort(key=lambda option: -option[0] - _promise(me, option[2]))
        del options[_FOES_WEIGHED:]
        options.sort(key=lambda option: -option[0] - _blow(me, option[1], option[2]))
    _, cell, foe = options[0]
    return Place(cell, _merits(me, cell, foe))


def _merits(me: Situation, cell: Cell, foe: Figure) -> str:
    game, friends = me.game, len(_besetting(me, foe))
    if game.grid.distance(cell, foe.cell) > 1:
        return f"From there a long weapon reaches {foe.name}."
    if on_the_brink(game, cell, foe):
        return f"From there a shove would put {foe.name} somewhere nasty."
    if friends:
        return f"It gangs up on {foe.name} with {count(friends, 'friend')}."
    if shoots(game, foe):
        return f"Close in on {foe.name}, who can do harm from afar."
    return f"{foe.name} is the best target within reach."


def _besetting(me: Situation, foe: Figure) -> list[Figure]:
    figure = me.figure
    return [f for f in me.game.beside(foe.cell) if f.side == figure.side and f is not figure]


def could_shove(me: Situation) -> bool:
    """Whether edging round a foe might put a pit behind him."""
    game, foe = me.game, me.foes[0]
    ring = game.grid.neighbours[foe.cell]
    return bool(me.nature.guile) and any(game.board.terrain[cell].hazard for cell in ring)


class _Drawbacks(dict[Cell, float]):
    """What is wrong with standing in each cell, whoever is to be struck from it."""

    def __init__(self, me: Situation) -> None:
        self._me = me

    def __missing__(self, cell: Cell) -> float:
        me = self._me
        cost = risk(me, cell)
        if me.nature.caution:
            foes = sum([near.side != me.figure.side for near in me.game.beside(cell)])
            cost += _CROWD * me.nature.caution * max(0, foes - 1)
        if me.boss and me.game.grid.distance(cell, me.boss.cell) == 1:
            cost -= _BESIDE_THE_BOSS
        self[cell] = cost if me.may_fight_from(cell) else inf
        return self[cell]


def _best_place(
    me: Situation, foe: Figure, among: Collection[Cell] | None, costs: _Drawbacks
) -> tuple[float, Cell] | None:
    game, board, reach = me.game, me.game.board, me.reach

    def open_to_it(cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in reach and (among is None or cell in among)]

    ring = board.grid.neighbours[foe.cell]
    brink = _BRINK * me.nature.guile if any(board.terrain[cell].hazard for cell in ring) else 0
    places = [
        (costs[cell] - (brink and brink * on_the_brink(game, cell, foe)), cell)
        for cell in open_to_it(ring)
    ]
    if me.arms_length > 1 and not (places and min(places)[0] < _ARMS_LENGTH):
        around = open_to_it(board.grid.burst(foe.cell, me.arms_length))
        places += ((costs[c] + _ARMS_LENGTH, c) for c in around if board.clear(c, foe.cell))
    return min(places, default=None)


def _promise(me: Situation, foe: Figure) -> float:
    """A guess at what a blow would be worth, to spare most foes a forecast."""
    prized = worth(me.game, me.figure, foe) / (3 if foe.wild_card else 1)
    if repels(me.game, me.figure, foe):
        prized /= 2
    helped = 1 + _HELP * min(len(_besetting(me, foe)), PAR)
    return _USUAL_BLOW * prized * helped * (1.5 if foe.rattled else 1)


def _blow(me: Situation, cell: Cell, foe: Figure) -> float:
    there = after_walking(me.game, me.figure, me.reach[cell])
    # Against a ward, the weapon in hand may be the wrong one.
    choice = me.known.weapons if profile(me.game, foe).wards else ()
    attacks = (
        Attack(me.figure.id, foe.id, id) for id in ("", *(w.id for w in choice if w.is_melee))
    )
    decisions = (weigh(there, there.figures[me.figure.id], attack) for attack in attacks)
    return max(decision.value if decision else 0.0 for decision in decisions)
