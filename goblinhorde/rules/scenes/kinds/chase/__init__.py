"""A chase, as far as every ruleset agrees: who runs, for how long, and how it ends."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.model.figure import Figure
from goblinhorde.model.generator_tables import MOMENTS
from goblinhorde.model.scene_defs import Branch, SceneDef
from goblinhorde.model.scene_kinds.chase import ChaseDef, ChaseRole, ChaseScene
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.afflictions import expire, lapse
from goblinhorde.rules.engine.resolution import Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.flight import Flight
from goblinhorde.rules.scenes.kinds.chase.prize import hand_prize_to
from goblinhorde.rules.scenes.kinds.chase.runners import length_of, quarry, runner, runners
from goblinhorde.rules.scenes.kinds.chase.vehicles import seat_drivers
from goblinhorde.rules.scenes.scene_rules import SceneRules
from goblinhorde.rules.scenes.transitions import begin_mapless_scene, begin_round, end_mapless_scene

_ROUGH = ("swamp", "mountain")
_NAMES: dict[ChaseRole, str] = {"quarry": "Run Away!", "pursuers": "After Them!"}
# For an adventure's first flight, its second and its third.
_OPENINGS: dict[ChaseRole, tuple[str, ...]] = {
    "quarry": (
        "The goblins advance briskly to the rear. So do the foes.",
        "The goblins remember an appointment. The foes offer to see them there.",
        "Nobody has to give the order. It is the one drill that the goblins have practised.",
    ),
    "pursuers": (
        "What the goblins came for is leaving, at speed.",
        "Somebody else is running away, and the goblins resent the competition.",
        "There it goes. The goblins had only just got their breath back.",
    ),
}


def begin_chase(resolution: Resolution, scene_def: ChaseDef, foes: Sequence[Figure] = ()) -> None:
    begin_mapless_scene(resolution, scene_def, scene_def.foes, foes)
    seat_drivers(resolution)
    for bearer in runners(resolution.game, quarry(resolution.game))[:1]:
        hand_prize_to(resolution, bearer)
    resolution.then(StartChaseRound())


def _flights_so_far(game: Game) -> int:
    """The chases that have been run, less those that were written."""
    adventure, scenes = game.current_adventure, adventure_def_of(game).scenes
    written = sum(isinstance(scenes[id], ChaseDef) for id in adventure.path)
    return adventure.scenes.count("chase") - written


def begin_flight(resolution: Resolution, scene_def: SceneDef, flight: Flight) -> None:
    earlier, openings = _flights_so_far(resolution.game), _OPENINGS[flight.goblins]
    name, text = _NAMES[flight.goblins], openings[earlier % len(openings)]
    chase = ChaseDef(
        kind="chase", name=name, text=text, habitat=scene_def.habitat, light=scene_def.light,
        foes=(),
        goblins=flight.goblins, rough=scene_def.habitat in _ROUGH,
        moments=adventure_def_of(resolution.game).flight[earlier * MOMENTS :][:MOMENTS],
        success=Branch(), failure=Branch(),
    )  # fmt: skip
    begin_chase(resolution, chase, flight.foes)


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


def _scenery(game: Game) -> tuple[str, ...]:
    """The lines are written about foes who are running, so they stop when one lot of foes does."""
    scene = game.playing(ChaseScene)
    foes = (unit.id for unit in scene.units.values() if unit.side == "foes")
    return scene.act.moments if all(runner(game, unit) for unit in foes) else ()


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
        begin_round(resolution, _scenery(resolution.game))
        resolution.then(*rules_of(resolution.game).scenes.chase_round(resolution.game), self)


# It has rivals to make it hard, so at normal difficulty there is no pressure.
RULES: SceneRules[ChaseDef] = SceneRules(
    calls_for=lambda scene_def: ("agility", "riding", "driving"),
    shortcut=lambda game: -2,
    toll=0.15,
    summary="A chase.",
    begin=begin_chase,
    pressure=1,
)
