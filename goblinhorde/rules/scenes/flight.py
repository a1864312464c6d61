"""A rout becomes a chase: when the goblins run from a fight, or a foe runs off with the prize."""

from attrs import frozen

from goblinhorde.model.figure import SUMMONED, UNAWARE, Figure
from goblinhorde.model.scene_kinds.chase import ChaseRole
from goblinhorde.model.state import Game


@frozen
class Flight:
    goblins: ChaseRole
    foes: list[Figure]


def gives_chase(foe: Figure) -> bool:
    return foe.fighting and not (foe.has(UNAWARE) or foe.has(SUMMONED))


def goblins_flee(game: Game) -> Flight | None:
    """None if nobody is fit to run after them."""
    hunters = [foe for foe in game.standing("foes") if gives_chase(foe)]
    return Flight("quarry", hunters) if hunters else None
