"""When two figures are to each other just what another two were, wherever they stand.

This is for computer players. What is rolled, and the odds of a menu, never come from here.
A rule that makes the odds of an attack, a Trick or a taunt depend on something new must add it
here, or to `duels` if it is a matter of where they stand.
"""

from collections.abc import Hashable

from goblinhorde.core.caching import Cache, Shelf
from goblinhorde.model.figure import INVOKING, SWALLOWED, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.effects import bearings

_PAIRINGS = Cache[Hashable, Shelf](keep=1000)
_PRESENT_PAIRINGS = Cache[tuple[FigureId, FigureId], Shelf]()


def pairing(game: Game, attacker: Figure, target: Figure) -> Shelf:
    """For what is worked out from two of the game's figures alone. Any two alike share it."""
    present, ids = game.position.caches[_PRESENT_PAIRINGS], (attacker.id, target.id)
    if ids not in present:
        likeness = game.ruleset, _part(game, attacker, target), _part(game, target, attacker)
        unique = _is_unique(attacker, target)
        present[ids] = Shelf() if unique else _PAIRINGS.get(game.content, likeness, Shelf)
    return present[ids]


def _is_unique(attacker: Figure, target: Figure) -> bool:
    """Their odds turn on the deck or on who is inside whom, or they are not two who can fight."""
    placed = attacker.has(INVOKING) or target.has(INVOKING) or attacker.has(SWALLOWED)
    return placed or attacker.id == target.id or not (attacker.standing and target.standing)


def _part(game: Game, figure: Figure, other: Figure) -> Hashable:
    effects = bearings(game, figure, other)
    return effects, figure.side, figure.wild_card, figure.wounds, figure.fatigue
