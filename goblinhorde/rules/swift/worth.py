"""For computer players: what going first, and being Staggered, are worth. A Mook is worth 1."""

from goblinhorde.core.caching import Cache
from goblinhorde.model.figure import UNAWARE, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Tag
from goblinhorde.rules.battle.pairings import pairing
from goblinhorde.rules.battle.weapons import reach
from goblinhorde.rules.engine.parts.harm import HarmOdds
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.rules.figures.profile import profile
from goblinhorde.rules.figures.wards import most_wounds
from goblinhorde.rules.swift.abilities import speed
from goblinhorde.rules.swift.checks import action_dice
from goblinhorde.rules.swift.strikes import ALL_OUT, plan_strike

_KARMA, FREEDOM = 0.6, 0.3
# Going all-out, in steps of being easier to hit.
OVERREACH = 1.0
_CHAMPION = 2.5
# Being steady is worth this much with nobody near, for the choices that it leaves open.
_POISE = 0.07
# What each foe's bonus to hit the Staggered comes to, for as long as that usually lasts.
_OPENING, _RUSHED_OPENING = 0.04, 0.04
_MOST_THREATS = 3
# A foe that has yet to close in may pick on somebody else.
_FROM_AFAR = 0.3
# A rusher cannot go all-out without recovering first.
_LOST_SWING = 0.05

_EXCHANGES = Cache[tuple[int, tuple[Tag, ...]], HarmOdds]()
_IN_REACH = Cache[FigureId, list[Figure]]()


def stature(figure: Figure) -> float:
    return _CHAMPION if figure.wild_card else 1.0


def _in_reach(game: Game, figure: Figure) -> list[Figure]:
    """The foes that a figure could close with in one move, nearest first."""
    return _IN_REACH.get(game.position, figure.id, lambda: _find_in_reach(game, figure))


def _find_in_reach(game: Game, figure: Figure) -> list[Figure]:
    away, foes = game.grid.distances_from(figure.cell), game.standing(OTHER_SIDE[figure.side])
    far = speed(game, figure) + reach(game, figure, profile(game, figure).in_hand)
    near = [foe for foe in foes if away[foe.cell] <= far and foe.seen and foe.fighting]
    return sorted(near, key=lambda foe: away[foe.cell])


def _threats(game: Game, figure: Figure) -> float:
    weights = (
        (1.0 if game.distance(figure, foe) <= 1 else _FROM_AFAR) * action_dice(foe)
        for foe in _in_reach(game, figure)
        if not foe.has(UNAWARE)
    )
    return min(_MOST_THREATS, sum(weights))


def _exchange(
    game: Game, attacker: Figure, target: Figure, pool: int = 0, tags: tuple[Tag, ...] = ()
) -> HarmOdds:
    def work_out() -> HarmOdds:
        weapon = profile(game, attacker).in_hand
        return plan_strike(game, attacker, target, weapon, "melee", tags, pool=pool).harm(game)

    return _EXCHANGES.get(pairing(game, attacker, target), (pool, tags), work_out)


def composure(game: Game, figure: Figure) -> float:
    """Of not being Staggered."""
    return _POISE + _OPENING * _threats(game, figure)


def second_die(game: Game, figure: Figure) -> float:
    """What a Champion's next attack loses by having one action die."""
    for foe in _in_reach(game, figure)[:1]:
        both, one = (_exchange(game, figure, foe, pool).impact for pool in (2, 1))
        return (both - one) * stature(foe)
    return 0.0


def readiness(game: Game, figure: Figure) -> float:
    """Of recovering with both action dice in hand: being steady, or else going all-out."""
    for foe in _in_reach(game, figure)[:1]:
        wild, tame = (_exchange(game, figure, foe, tags=tags).impact for tags in ((ALL_OUT,), ()))
        return max(composure(game, figure), (wild - tame) * stature(foe))
    return composure(game, figure)


def karma_point(game: Game, figure: Figure) -> float:
    """The last is the dearest."""
    return _KARMA / max(1, luck_left(game, figure))


def head_start(game: Game, figure: Figure) -> float:
    """Of rushing, less its cost: a blow struck before falling, and a reply that never comes."""
    foes = _in_reach(game, figure)
    if not foes or foes[0].has(UNAWARE):
        return -_POISE
    foe, threats = foes[0], _threats(game, figure)
    mine, theirs = _exchange(game, figure, foe), _exchange(game, foe, figure)
    dealt, taken = mine.impact * stature(foe), theirs.impact * stature(figure)
    first = (
        _felling(game, mine, foe) * taken
        + min(1.0, threats * _felling(game, theirs, figure)) * dealt
    )
    return first - _LOST_SWING * action_dice(figure) - _RUSHED_OPENING * threats


def _felling(game: Game, harm: HarmOdds, victim: Figure) -> float:
    last_level = victim.wounds >= most_wounds(game, victim)
    return harm.wound * last_level
