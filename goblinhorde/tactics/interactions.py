"""What it is worth to use something on the map: the prize, a captive, a dropped weapon."""

from goblinhorde.core.grid import Cell
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.interacting import lying_at, use_of
from goblinhorde.rules.figures.profile import FISTS, profile

# Picking something up takes no action, so it comes before whatever does.
OBJECTIVE, _REARMING = 3.0, 4.0


def errand_value(game: Game, actor: Figure, cell: Cell) -> float:
    match use_of(game, actor, cell):
        case "free" | "steal":
            return OBJECTIVE
        case "burn":
            return OBJECTIVE * must_burn(game, cell)
        case "pick-up":
            return _REARMING * _misses(game, actor, lying_at(game, cell))
    return 0.0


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
