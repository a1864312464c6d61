"""What it is worth to use something on the map: the prize, a captive, a dropped weapon."""

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.interacting import lying_at, use_of
from goblinhorde.rules.battle.routes import distances
from goblinhorde.rules.figures.profile import FISTS, profile

# Picking something up takes no action, so it comes before whatever does.
OBJECTIVE, _REARMING = 3.0, 4.0
_BREAKING_OUT, _LONG_WAY_ROUND = 0.2, 12


def errand_value(game: Game, actor: Figure, cell: Cell) -> float:
    match use_of(game, actor, cell):
        case "free" | "steal":
            return OBJECTIVE
        case "burn":
            return OBJECTIVE * must_burn(game, cell)
        case "pick-up":
            return _REARMING * _misses(game, actor, lying_at(game, cell))
        case "smash":
            return _BREAKING_OUT * _walled_off(game, actor, cell)
    return 0.0


def _walled_off(game: Game, actor: Figure, wall: Cell) -> bool:
    """Whether a wall that is not its own side's work has no short way round."""
    friends = game.standing(actor.side)
    if any(power.does == "barrier" for one in friends for power in profile(game, one).powers):
        return False
    beyond = game.grid.shifted(wall, *game.grid.heading(actor.cell, wall))
    if beyond == NOWHERE or not game.board.safe(beyond):
        return False
    return distances(game, actor, (beyond,))[actor.cell] > _LONG_WAY_ROUND


def must_burn(game: Game, cell: Cell) -> bool:
    return game.scenario.objective.terrain == game.board.terrain[cell].id


def is_disarmed(game: Game, figure: Figure) -> bool:
    """It came with something to hit people with, and has lost it."""
    known = profile(game, figure)
    came_armed = any(game.content.gear[id].is_melee for id in known.creature.gear)
    return known.in_hand is FISTS and came_armed


def _misses(game: Game, actor: Figure, gear: str) -> bool:
    usual = game.content.sheets[actor.creature].gear
    if actor.gear.count(gear) < usual.count(gear):
        return True
    weapon = game.content.gear[gear]
    return weapon.is_melee and "relic" not in weapon.qualities and is_disarmed(game, actor)
