"""A chase, as far as every ruleset agrees: who runs, for how long, and how it ends."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.core.dice import Damage
from goblinhorde.model import events as ev
from goblinhorde.model.figure import MOUNTED, Figure, UnitId
from goblinhorde.model.scene_defs import Branch, SceneDef
from goblinhorde.model.scene_kinds.chase import ChaseDef, ChaseRole, ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE, Side
from goblinhorde.rules.battle.afflictions import expire, lapse
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.fatigue import tire
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.flight import Flight
from goblinhorde.rules.scenes.scene_rules import SceneRules
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, begin_round, end_mapless_scene

ROUNDS = 5
_ROUGH = ("swamp", "mountain")
_FLIGHTS: dict[ChaseRole, tuple[str, str]] = {
    "quarry": ("Run Away!", "The goblins advance briskly to the rear. So do the foes."),
    "pursuers": ("After Them!", "What the goblins came for is leaving, at speed."),
}


def begin_chase(resolution: Resolution, scene_def: ChaseDef, foes: Sequence[Figure] = ()) -> None:
    begin_mapless_scene(resolution, scene_def, scene_def.foes, foes)
    resolution.then(StartChaseRound())


def begin_flight(resolution: Resolution, scene_def: SceneDef, flight: Flight) -> None:
    name, text = _FLIGHTS[flight.goblins]
    chase = ChaseDef(
        kind="chase", name=name, text=text, habitat=scene_def.habitat, light=scene_def.light,
        foes=(),
        goblins=flight.goblins, rough=scene_def.habitat in _ROUGH,
        moments=adventure_def_of(resolution.game).flight,
        success=Branch(), failure=Branch(),
    )  # fmt: skip
    begin_chase(resolution, chase, flight.foes)


def length_of(scene_def: ChaseDef) -> int:
    return ROUNDS * (1 + scene_def.extended)


def quarry(game: Game) -> Side:
    return "goblins" if game.playing(ChaseScene).act.goblins == "quarry" else "foes"


def runner(game: Game, unit: UnitId) -> Figure | None:
    """Who rolls for a unit that is still in the chase. A gang is out of it without its boss."""
    members = [] if unit in game.playing(ChaseScene).out else game.members(unit)
    bosses = [member for member in members if member.role == "boss"]
    return next(iter(bosses if game.current_scene.units[unit].side == "goblins" else members), None)


def runners(game: Game, side: Side | None = None) -> list[Figure]:
    everyone = filter(None, (runner(game, unit) for unit in game.current_scene.units))
    return [figure for figure in everyone if side in (None, figure.side)]


def _verdict(game: Game) -> tuple[bool, str] | None:
    """Whether the quarry is caught, once that is settled."""
    scene, hunted = game.playing(ChaseScene), quarry(game)
    if not runners(game, hunted):
        return True, "The quarry can run no further."
    if not runners(game, OTHER_SIDE[hunted]):
        return False, "The pursuit has fallen apart."
    if scene.round < length_of(game.playing(ChaseScene).act):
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
        begin_round(resolution, resolution.game.playing(ChaseScene).act.moments)
        resolution.then(*rules_of(resolution.game).scenes.chase_round(resolution.game), self)


_COLLISION = Damage((6, 6))


def is_group(figure: Figure) -> bool:
    return not figure.wild_card


def hit_obstacle(resolution: Resolution, figure: Figure) -> None:
    resolution.emit(ev.Remarked(figure.id, f"{figure.name} hits the scenery."))
    if figure.has(MOUNTED) or resolution.game.playing(ChaseScene).act.afloat:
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


# It has rivals to make it hard, so at normal difficulty there is no pressure.
RULES: SceneRules[ChaseDef] = SceneRules(summary="A chase.", begin=begin_chase, pressure=1)
