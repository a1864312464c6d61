"""When one attack is just like another, so that computer players need weigh only the first.

What is rolled, and the odds of a menu, never come from here.
"""

from bisect import bisect_left
from collections.abc import Hashable

from goblinhorde.core.caching import Cache, Shelf
from goblinhorde.model.figure import INVOKING, SWALLOWED, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.areas import range_bands
from goblinhorde.rules.battle.sight import cover, gloom
from goblinhorde.rules.battle.weapons import allies_beside, is_pressed, reach
from goblinhorde.rules.figures.effects import bearings
from goblinhorde.rules.figures.profile import profile

# Up to this many squares, a rule may care about every one.
_EARSHOT = 6

_PAIRINGS = Cache[Hashable, Shelf](keep=1000)
_DUELS = Cache[Hashable, Shelf](keep=40)
_LIMITS = Cache[None, list[int]]()
_PRESENT_PAIRINGS = Cache[tuple[FigureId, FigureId], Shelf]()
_PRESENT_DUELS = Cache[tuple[FigureId, FigureId], Shelf]()


def pairing(game: Game, attacker: Figure, target: Figure) -> Shelf:
    """For what is worked out about two figures, wherever they stand. Any two alike share it."""
    present, ids = game.position.caches[_PRESENT_PAIRINGS], (attacker.id, target.id)
    if ids not in present:
        likeness = game.ruleset, _part(game, attacker, target), _part(game, target, attacker)
        unique = _is_unique(attacker, target)
        present[ids] = Shelf() if unique else _PAIRINGS.get(game.content, likeness, Shelf)
    return present[ids]


def _is_unique(attacker: Figure, target: Figure) -> bool:
    """Their odds turn on the deck, or on who is inside whom."""
    placed = attacker.has(INVOKING) or attacker.has(SWALLOWED)
    return placed or not (attacker.standing and target.standing)


def _part(game: Game, figure: Figure, other: Figure) -> Hashable:
    effects = bearings(game, figure, other)
    return effects, figure.side, figure.wild_card, figure.wounds, figure.fatigue


def duel(game: Game, attacker: Figure, target: Figure) -> Shelf:
    """For what is worked out about an attack. Any two who are alike, and alike placed, share it."""
    present, ids = game.position.caches[_PRESENT_DUELS], (attacker.id, target.id)
    if ids not in present:
        present[ids] = (
            Shelf()
            if _goes_beyond_the_pair(game, attacker)
            else _DUELS.get(
                pairing(game, attacker, target), _placing(game, attacker, target), Shelf
            )
        )
    return present[ids]


def _goes_beyond_the_pair(game: Game, attacker: Figure) -> bool:
    """Its odds turn on bystanders, what is behind the target, or an affliction."""
    known = profile(game, attacker)
    return "sweep" in known.grants or "knockback" in known.grants or known.afflicts


def _placing(game: Game, attacker: Figure, target: Figure) -> Hashable:
    """All else that the legality and the odds of an attack depend on, under any rules."""
    here, there, effort, board = attacker.cell, target.cell, attacker.effort, game.board
    steady = effort.moved == 0 and "marksman" in profile(game, attacker).grants
    loads = [one for one in attacker.spent if one.startswith(("shot:", "cranked:"))]
    return (
        effort.actions, effort.declared, effort.committed, steady, *loads,
        _range(game, attacker, target), board.clear(here, there), cover(game, here, there),
        board.light[here], board.light[there], target.seen,
        allies_beside(game, attacker, target), is_pressed(game, attacker),
    )  # fmt: skip


def _range(game: Game, attacker: Figure, target: Figure) -> int:
    """Far off and in good light, one distance is as good as another in the same band."""
    distance = game.distance(attacker, target)
    if distance <= _EARSHOT or gloom(game, attacker.cell) or gloom(game, target.cell):
        return distance
    limits = _LIMITS.get(pairing(game, attacker, target), None, lambda: _limits(game, attacker))
    return _EARSHOT + 1 + bisect_left(limits, distance)


def _limits(game: Game, attacker: Figure) -> list[int]:
    weapons = profile(game, attacker).weapons
    bands = (limit for weapon in weapons for limit in range_bands(game, attacker, weapon))
    return sorted((*bands, *(reach(game, attacker, weapon) for weapon in weapons)))
