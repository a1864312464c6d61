"""Playing a choice out from a side's view: to the end of the next round, and then the estimate."""

from collections.abc import Sequence

from goblinhorde.core.copying import evolve
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.work import Work
from goblinhorde.model.commands import Command
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game, Vision
from goblinhorde.model.steps import Turn
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.engine.view import view
from goblinhorde.rules.legal import side_to_move
from goblinhorde.rules.reducers.registry import with_figures
from goblinhorde.tactics.estimate import chance
from goblinhorde.tactics.estimate.armies import UNHARMED, armies
from goblinhorde.tactics.search.fresh_dice import Trial, is_quiet, usual_command
from goblinhorde.tactics.search.loose_ends import without_loose_ends

_ROUNDS_AHEAD = 1


def sign_for(seen: Game) -> int:
    """It turns a gain for the goblins into one for the side that is to move."""
    return 1 if side_to_move(seen) == "goblins" else -1


def playable(seen: Game) -> Game:
    """Whoever has slipped out of sight is supposed to be where they were last seen."""
    seen = without_loose_ends(seen)
    for one in seen.figures.values():
        if one.status == "unseen" and one.last_seen not in seen.occupants:
            seen = with_figures(seen, evolve(one, status="standing", cell=one.last_seen))
    # A view has no vision to wake from, so the present stands in for one.
    return evolve(seen, vision=Vision(seen.figures, seen.battle))


def play_out(
    start: Game, commands: Sequence[Command], trial: Trial, rounds: int = _ROUNDS_AHEAD
) -> Work[float]:
    """The goblins' chance, if these are played and everybody is cunning afterwards."""
    game, side = start, side_to_move(start) or "goblins"
    for command in commands:
        try:
            game = trial.play(game, command)
        except Refusal:
            # A run fell short, or a free attack struck home.
            break
        if (game := trial.settle(game)).battle.outcome or _turn(game) != _turn(start):
            break
    ordered = True
    while not game.battle.outcome:
        if game.battle.round > start.battle.round + rounds and is_quiet(game):
            break
        if ordered and _turn(game) != _turn(start):
            game, ordered = at_ease(game), False
        game = trial.play(game, usual_command(game, keeping_orders=ordered))
        yield
    if _only_seems_over(game, side):
        game = evolve(game, scene=evolve(game.battle, outcome=None))
    return chance(view(game, side))


def _turn(game: Game) -> tuple[int, list[Turn]]:
    return game.battle.round, [step for step in game.steps if isinstance(step, Turn)]


def at_ease(game: Game) -> Game:
    """An order can be changed in any turn, so it answers only for the one that it is given in."""
    units = {id: evolve(u, order=Order(), stance="steady") for id, u in game.battle.units.items()}
    return evolve(game, scene=evolve(game.battle, units=units))


def _only_seems_over(game: Game, side: Side) -> bool:
    """A view leaves out whoever is out of sight, and the rules then take them to be beaten."""
    if game.battle.outcome != ("won" if side == "goblins" else "lost"):
        return False
    left = armies(game, UNHARMED)[OTHER_SIDE[side]].fighters
    return bool(left) and not any(one.figure and one.figure.standing for one in left)
