"""Danger: the chance of a wounding hit before a figure's next turn, before any luck is spent.

It is an estimate. The weights were fitted to computer-played fights, and
`tests/benchmarks/foresight.py` checks them on others.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod

from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.ground import hazard_blow
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile
from goblinhorde.tactics.outlook import ForeseenTurn
from goblinhorde.tactics.rehearsal import Rehearsed
from goblinhorde.tactics.reprisals import aura_wounds
from goblinhorde.tactics.threats import UNSTEADY, shoots, striking_distance

# How often the foes keep to their plan for a Wild Card, and for an Extra, who has more stand-ins.
_PLAN_HOLDS = {True: 0.86, False: 0.69}
# And how often it is still the same after one more of the goblins' rolls.
_SURVIVES_A_ROLL = 0.91
# Another gang whose turn is still to come in this round counts as so many rolls.
_GANG = 0.6
# A planned blow counts as this many, for the foes' rerolls and for each softening up the next.
_PRESSED_HOME = 1.4
# How often a foe with no plan for a figure, and nobody else in reach, hits it all the same.
_STRAY_HIT = 0.4
# How much of a blow's worth keeps a Wild Card from acting, for all its luck, and an Extra.
_LASTING = {True: 0.6, False: 1.0}
_BOWSHOT = 15
_FREE_HIT = 0.5


def danger(turns: Sequence[ForeseenTurn], id: FigureId) -> float:
    own, *coming = turns
    game, fitness = own.after, _fitness(own.steps)
    figure, planned, unplanned, auras = game.figures[id], [], [], []
    for turn in coming if figure.standing else ():
        for foe in turn.actors:
            stunned = foe.stunned and not (foe.wild_card or turn.second)
            acts = turn.chance * fitness[foe.id] * foe.fighting * (UNSTEADY if stunned else 1)
            meant = _any(one.wounds.get(id, 0) for one in turn.steps if one.command.actor == foe.id)
            stray = _stray_hit(game, foe, figure)
            planned.append(acts * (1 - (1 - meant) ** _PRESSED_HOME if meant else stray))
            unplanned.append(acts * stray)
            # An aura takes no action, so it is none the weaker for its owner being off balance.
            auras.append(turn.chance * fitness[foe.id] * _aura_hit(game, turn, foe.id, id))
    rolls = sum(bool(step.forecast.check) for step in own.steps) + _GANG * _gangs_to_come(game)
    holds = _PLAN_HOLDS[figure.wild_card] * _SURVIVES_A_ROLL**rolls
    from_foes = holds * _any(planned) + (1 - holds) * _any(unplanned)
    own_risks = (risk for step in own.steps for risk in _own_risks(step, id))
    return _any((from_foes, *auras, *own_risks))


def _aura_hit(before: Game, turn: ForeseenTurn, foe: FigureId, id: FigureId) -> float:
    at_first = aura_wounds(before, foe, id, "turn-start")
    return _any((*at_first, *aura_wounds(turn.after, foe, id, "turn-end")))


def _gangs_to_come(game: Game) -> int:
    battle = game.battle
    due = {slot.unit for slot in battle.uncalled if battle.units[slot.unit].side == "goblins"}
    return sum(bool(game.members(unit)) for unit in due)


def _any(chances: Iterable[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)


def _fitness(steps: Iterable[Rehearsed]) -> dict[FigureId, float]:
    """How much should be left of each foe, once the goblins have had their turn."""
    left: dict[FigureId, float] = defaultdict(lambda: 1.0)
    for step in steps:
        for id, impact in step.forecast.impacts:
            left[id] *= 1 - _LASTING[step.before.figures[id].wild_card] * min(1.0, max(0.0, impact))
    return left


def _stray_hit(game: Game, foe: Figure, victim: Figure) -> float:
    """A foe who changes its mind picks among those beside it, or else among all in its reach."""
    gap = game.distance(foe, victim)
    far = 1 if gap <= 1 else _BOWSHOT if shoots(game, foe) else striking_distance(game, foe)
    if gap > far:
        return 0.0
    rivals = sum(game.distance(foe, one) <= far for one in game.standing(victim.side))
    return _STRAY_HIT * _hit_wounds(game, foe, victim) / rivals


def _hit_wounds(game: Game, foe: Figure, victim: Figure) -> float:
    harm = rules_of(game).harm
    return harm.odds(game, harm.weapon_blow(game, foe, victim, profile(game, foe).in_hand)).wound


def _own_risks(step: Rehearsed, id: FigureId) -> Iterator[float]:
    """Of a friend's bomb, and of the free attacks and fire on the figure's own way."""
    game, figure = step.before, step.before.figures[id]
    yield step.wounds.get(id, 0.0)
    if step.route and step.command.actor == id:
        yield from (
            _FREE_HIT * _hit_wounds(game, game.figures[foe], figure) for foe in step.route.provokes
        )
        blows = (hazard_blow(game, figure, cell) for cell in step.route.path if step.route.hazards)
        yield from (rules_of(game).harm.odds(game, blow).wound for blow in blows if blow)
