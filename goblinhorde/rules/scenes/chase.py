"""A chase, as far as every ruleset agrees: who runs, for how long, and how it ends."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model import events as ev
from goblinhorde.model.figure import MOUNTED, Figure, UnitId
from goblinhorde.model.script import ChaseAct
from goblinhorde.model.state import Game
from goblinhorde.model.words import OTHER_SIDE, Side
from goblinhorde.rules.battle.afflictions import expire, lapse
from goblinhorde.rules.fatigue import tire
from goblinhorde.rules.scenes.staging import begin_vignette, end_vignette, next_moment
from goblinhorde.rules.table import Table, Task

ROUNDS = 5


def begin_chase(table: Table, act: ChaseAct, foes: Sequence[Figure] = ()) -> None:
    begin_vignette(table, act, act.foes, foes)
    table.then(Chasing())


def length_of(act: ChaseAct) -> int:
    return ROUNDS * (1 + act.extended)


def quarry(game: Game) -> Side:
    return "goblins" if game.playing(ChaseAct).goblins == "quarry" else "foes"


def runner(game: Game, unit: UnitId) -> Figure | None:
    """Who rolls for a unit that is still in the chase. A gang is out of it without its boss."""
    members = [] if unit in game.vignette.out else game.members(unit)
    bosses = [member for member in members if member.role == "boss"]
    return next(iter(bosses if game.stage.units[unit].side == "goblins" else members), None)


def runners(game: Game, side: Side | None = None) -> list[Figure]:
    everyone = filter(None, (runner(game, unit) for unit in game.stage.units))
    return [figure for figure in everyone if side in (None, figure.side)]


def _verdict(game: Game) -> tuple[bool, str] | None:
    """Whether the quarry is caught, once that is settled."""
    scene, hunted = game.vignette, quarry(game)
    if not runners(game, hunted):
        return True, "The quarry can run no further."
    if not runners(game, OTHER_SIDE[hunted]):
        return False, "The pursuit has fallen apart."
    if scene.round < length_of(game.playing(ChaseAct)):
        return None
    if game.options.chase_ending and scene.points(OTHER_SIDE[hunted]) > scene.points(hunted):
        return True, "The pursuers close the gap."
    return False, "The quarry gets clean away."


@frozen
class Chasing(Task):
    tag = "chasing"

    def run(self, table: Table) -> None:
        if verdict := _verdict(table.game):
            caught, reason = verdict
            end_vignette(table, success=caught == (quarry(table.game) == "foes"), reason=reason)
            return
        for figure in table.game.figures.values():
            expire(table, figure, "round")
            for condition in figure.conditions:
                if 0 < condition.last_round <= table.game.stage.round:
                    lapse(table, figure, condition)
        next_moment(table, table.game.playing(ChaseAct).moments)
        table.then(*table.rules.chase_round(table.game), self)


_COLLISION = Damage((6, 6))


def is_group(figure: Figure) -> bool:
    return not figure.wild_card


def hit_obstacle(table: Table, figure: Figure) -> None:
    table.emit(ev.Remarked(figure.id, f"{figure.name} hits the scenery."))
    if figure.has(MOUNTED) or table.game.playing(ChaseAct).afloat:
        table.then(table.rules.harm(table.rules.plain_blow(figure.id, _COLLISION, "A collision")))
        return
    for member in table.game.members(figure.unit) if is_group(figure) else [figure]:
        tire(table, member.id, bruise=True)


def stopping_worth(game: Game, target: Figure) -> float:
    """For computer players. Felling one of a group does not slow the rest."""
    return 1.5 if target.wild_card or len(game.members(target.unit)) == 1 else 0.3
