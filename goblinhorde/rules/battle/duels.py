"""When one attack is just like another, so that computer players need weigh only the first.

What is rolled, and the odds of a menu, never come from here.
"""

from bisect import bisect_left
from collections.abc import Hashable

from goblinhorde.core.caching import Cache, Shelf
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.areas import range_bands
from goblinhorde.rules.battle.pairings import pairing
from goblinhorde.rules.battle.sight import cover, gloom
from goblinhorde.rules.battle.weapons import allies_beside, is_pressed, reach
from goblinhorde.rules.figures.profile import profile

# Beyond the range of a taunt, only reach, range bands and darkness care about distance.
_EARSHOT = 6

_DUELS = Cache[Hashable, Shelf](keep=40)
_RANGES = Cache[None, tuple[int, list[int]]]()
_PRESENT_DUELS = Cache[tuple[FigureId, FigureId], Shelf]()


def duel(game: Game, attacker: Figure, target: Figure) -> Shelf:
    """For what is worked out about an attack. Any two who are alike, and alike placed, share it."""
    present, ids = game.position.caches[_PRESENT_DUELS], (attacker.id, target.id)
    if ids not in present:
        pair = pairing(game, attacker, target)
        present[ids] = (
            Shelf()
            if _goes_beyond_the_pair(game, attacker)
            else _DUELS.get(pair, _placing(game, attacker, target, pair), Shelf)
        )
    return present[ids]


def _goes_beyond_the_pair(game: Game, attacker: Figure) -> bool:
    """Its odds turn on bystanders, what is behind the target, or an affliction."""
    known = profile(game, attacker)
    return "sweep" in known.grants or "knockback" in known.grants or known.afflicts


def _placing(game: Game, attacker: Figure, target: Figure, pair: Shelf) -> Hashable:
    """All else that the legality and the odds of an attack depend on, under any rules."""
    here, there, effort, board = attacker.cell, target.cell, attacker.effort, game.board
    known, distance = profile(game, attacker), board.grid.distance(here, there)
    arms_length, bands = _RANGES.get(pair, None, lambda: _ranges(game, attacker))
    # Far off and in good light, one distance is as good as another in the same band.
    far = distance > max(_EARSHOT, arms_length) and not (gloom(game, here) or gloom(game, there))
    return (
        effort.actions, effort.declared, effort.committed,
        "marksman" in known.grants and effort.moved == 0,
        tuple([one for one in attacker.spent if one.startswith(("shot:", "cranked:"))]),
        far, bisect_left(bands, distance) if far else distance,
        board.clear(here, there), cover(game, here, there),
        board.light[here], board.light[there], target.seen,
        distance <= arms_length and allies_beside(game, attacker, target),
        known.has_a_bow and is_pressed(game, attacker),
    )  # fmt: skip


def _ranges(game: Game, attacker: Figure) -> tuple[int, list[int]]:
    """Its longest reach, and every distance at which one of its range bands ends."""
    known = profile(game, attacker)
    weapons = (known.in_hand, *known.weapons)
    bands = sorted(limit for weapon in weapons for limit in range_bands(game, attacker, weapon))
    return max(reach(game, attacker, weapon) for weapon in weapons), bands
