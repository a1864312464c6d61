"""Breaking a conjured wall. It cannot be missed, and has no weak spots, so damage never aces."""

from goblinhorde.core.grid import Cell
from goblinhorde.model import events as ev
from goblinhorde.model.figure import Figure
from goblinhorde.model.rolls import Blow, total
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.profile import profile

TOUGHNESS = 10


def is_barrier(game: Game, cell: Cell) -> bool:
    conjured = any(patch.cell == cell for patch in game.battle.patches)
    return conjured and not game.board.terrain[cell].cost


def _blow(game: Game, actor: Figure) -> Blow:
    """A wall has no sheet to consult, so the actor stands in as the victim."""
    return rules_of(game).harm.weapon_blow(game, actor, actor, profile(game, actor).in_hand)


def smashing_chance(game: Game, actor: Figure) -> float:
    blow = _blow(game, actor)
    sums = {total(blow.modifiers): 1.0}
    for sides in blow.dice:
        before, sums = sums, {}
        for so_far, chance in before.items():
            for face in range(1, sides + 1):
                sums[so_far + face] = sums.get(so_far + face, 0.0) + chance / sides
    return sum(chance for damage, chance in sums.items() if damage >= TOUGHNESS)


def smash(resolution: Resolution, actor: Figure, cell: Cell) -> None:
    game, blow = resolution.game, _blow(resolution.game, actor)
    throws = tuple(map(resolution.throw, blow.dice))
    damage = sum(throw.total for throw in throws) + total(blow.modifiers)
    wall = game.board.terrain[cell].name.lower()
    make_noise(resolution, actor.id)
    telling = f"{{name}} sets about the {wall}: {damage} damage, and it takes {TOUGHNESS}."
    resolution.emit(
        ev.Maneuvered(actor.id, "Smash", telling), ev.DieRolled(actor.id, "damage", throws)
    )
    if damage >= TOUGHNESS:
        beneath = next(patch.terrain for patch in game.battle.patches if patch.cell == cell)
        resolution.emit(ev.GroundChanged((cell,), beneath, "broken", actor.id))
