"""Who is still in a chase, and how long it lasts."""

from goblinhorde.model.figure import FLEEING, Figure, UnitId
from goblinhorde.model.scene_kinds.chase import ChaseDef, ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side

ROUNDS = 5
CARRYING = "carrying"


def length_of(scene_def: ChaseDef) -> int:
    return ROUNDS * (1 + scene_def.extended)


def quarry(game: Game) -> Side:
    return "goblins" if game.playing(ChaseScene).act.goblins == "quarry" else "foes"


def pack(game: Game, unit: UnitId) -> list[Figure]:
    """Those of a unit who run on their own account. A gang only follows its boss."""
    members = [] if unit in game.playing(ChaseScene).out else game.members(unit)
    if game.current_scene.units[unit].side == "goblins":
        return [member for member in members if member.role == "boss"]
    return [member for member in members if not member.has(FLEEING)]


def runner(game: Game, unit: UnitId) -> Figure | None:
    """Who rolls for a unit that is still in the chase."""
    return next(iter(pack(game, unit)), None)


def runners(game: Game, side: Side | None = None) -> list[Figure]:
    everyone = filter(None, (runner(game, unit) for unit in game.current_scene.units))
    return [figure for figure in everyone if side in (None, figure.side)]


def rivals_of(game: Game, figure: Figure) -> list[Figure]:
    return runners(game, OTHER_SIDE[figure.side])


def is_group(game: Game, figure: Figure) -> bool:
    return not figure.wild_card and len(pack(game, figure.unit)) > 1


def stopping_worth(game: Game, target: Figure) -> float:
    """For computer players. Felling one of a group does not slow the rest."""
    return (0.3 if is_group(game, target) else 1.5) + 0.5 * target.has(CARRYING)
