"""Who may be attacked, from where, and what attacking somebody stirs up."""

from goblinhorde.model.commands import Refusal
from goblinhorde.model.figure import BOUND, Figure, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.sight import alarm, make_noise
from goblinhorde.rules.effects import granted
from goblinhorde.rules.milestones import Milestone
from goblinhorde.rules.table import Table


def vet_adjacent(game: Game, actor: Figure, target: Figure) -> None:
    if game.distance(actor, target) > 1:
        raise Refusal(f"{actor.name} must be next to {target.name}.")


def spares(game: Game, actor: Figure, target: Figure) -> bool:
    """Some creatures will not touch some others, unless those are bait."""
    if target.has(BOUND):
        return True
    averse = granted(game, actor, "ignores", target) or granted(game, target, "left-alone", actor)
    return bool(averse) and not granted(game, target, "bait", actor)


def vet_enmity(game: Game, actor: Figure, target: Figure) -> None:
    if target.side == actor.side:
        raise Refusal(f"{target.name} is on {actor.name}'s side, tempting as it is.")
    if spares(game, actor, target):
        raise Refusal(f"{actor.name} will not attack {target.name}.")


def engage(table: Table, target: FigureId) -> None:
    """Being attacked, hit or miss, wakes and provokes a figure's whole unit."""
    table.first_time(Milestone.PROVOKED.of(table[target].unit))
    alarm(table, target)


def flush_out(table: Table, victim: FigureId, by: FigureId) -> None:
    """Whoever is caught by something that was not aimed at them yelps, and so is seen."""
    engage(table, victim)
    if table[victim].side != table[by].side:
        make_noise(table, victim)
