"""A chase, as far as every ruleset agrees: who runs, for how long, and how it ends."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import ChaseDef
from goblinhorde.model.figure import MOUNTED, Figure, UnitId
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.afflictions import expire, lapse
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.fatigue import tire
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, end_mapless_scene, next_moment

ROUNDS = 5


def begin_chase(resolution: Resolution, scene_def: ChaseDef, foes: Sequence[Figure] = ()) -> None:
    begin_mapless_scene(resolution, scene_def, scene_def.foes, foes)
    resolution.then(StartChaseRound())


def length_of(scene_def: ChaseDef) -> int:
    return ROUNDS * (1 + scene_def.extended)


def quarry(game: Game) -> Side:
    return "goblins" if game.playing(ChaseDef).goblins == "quarry" else "foes"


def runner(game: Game, unit: UnitId) -> Figure | None:
    """Who rolls for a unit that is still in the chase. A gang is out of it without its boss."""
    members = [] if unit in game.mapless_scene.out else game.members(unit)
    bosses = [member for member in members if member.role == "boss"]
    return next(iter(bosses if game.current_scene.units[unit].side == "goblins" else members), None)


def runners(game: Game, side: Side | None = None) -> list[Figure]:
    everyone = filter(None, (runner(game, unit) for unit in game.current_scene.units))
    return [figure for figure in everyone if side in (None, figure.side)]


def _verdict(game: Game) -> tuple[bool, str] | None:
    """Whether the quarry is caught, once that is settled."""
    scene, hunted = game.mapless_scene, quarry(game)
    if not runners(game, hunted):
        return True, "The quarry can run no further."
    if not runners(game, OTHER_SIDE[hunted]):
        return False, "The pursuit has fallen apart."
    if scene.round < length_of(game.playing(ChaseDef)):
        return None
    if game.options.chase_ending and scene.points(OTHER_SIDE[hunted]) > scene.points(hunted):
        return True, "The pursuers close the gap."
    return False, "The quarry gets clean away."


@frozen
class StartChaseRound(Task):
    tag = "chasing"

    def run(self, resolution: Resolution) -> None:
        if verdict := _verdict(resolution.game):
            caught, reason = verdict
            end_mapless_scene(
                resolution, success=caught == (quarry(resolution.game) == "foes"), reason=reason
            )
            return
        for figure in resolution.game.figures.values():
            expire(resolution, figure, "round")
            for condition in figure.conditions:
                if 0 < condition.last_round <= resolution.game.current_scene.round:
                    lapse(resolution, figure, condition)
        next_moment(resolution, resolution.game.playing(ChaseDef).moments)
        resolution.then(*rules_of(resolution.game).scenes.chase_round(resolution.game), self)


_COLLISION = Damage((6, 6))


def is_group(figure: Figure) -> bool:
    return not figure.wild_card


def hit_obstacle(resolution: Resolution, figure: Figure) -> None:
    resolution.emit(ev.Remarked(figure.id, f"{figure.name} hits the scenery."))
    if figure.has(MOUNTED) or resolution.game.playing(ChaseDef).afloat:
        resolution.then(
            rules_of(resolution.game).harm.deal(
                rules_of(resolution.game).harm.plain_blow(figure.id, _COLLISION, "A collision")
            )
        )
        return
    for member in resolution.game.members(figure.unit) if is_group(figure) else [figure]:
        tire(resolution, member.id, bruise=True)


def stopping_worth(game: Game, target: Figure) -> float:
    """For computer players. Felling one of a group does not slow the rest."""
    return 1.5 if target.wild_card or len(game.members(target.unit)) == 1 else 0.3
