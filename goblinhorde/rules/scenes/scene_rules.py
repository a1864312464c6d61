"""What the course of an adventure asks of each kind of scene, whose answers are in `kinds`."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, get_args

from attrs import frozen

from goblinhorde.model.rolls import Modifier
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Difficulty
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import Ruleset, rules_of
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.flight import Flight

D = TypeVar("D", bound=SceneDef)
Chances = tuple[tuple[str, float], ...]
# On every roll to pass a hazard, win a parley, finish a task, maneuver in a chase or lead an army.
PRESSURE: dict[Difficulty, int] = {"easy": 0, "normal": -1, "hard": -2}


@frozen(kw_only=True)
class SceneRules(Generic[D]):
    # Shown where the player picks a way.
    summary: str
    begin: Callable[[Resolution, D], None]
    # Its odds, shown there too, if they can be known beforehand.
    prospects: Callable[[Game, D], Chances] = lambda game, scene_def: ()
    # Settles it in a few rolls. It is offered as well as `begin`, but never for a finale.
    begin_quickly: Callable[[Resolution, D], None] | None = None
    # Added to the difficulty's pressure.
    pressure: int = 0
    # Whether winning it always brings a search for loot.
    gives_loot: bool = False
    # What the survivors do on their way out, whichever way it went.
    leave: Callable[[Resolution], None] = lambda resolution: None
    # The chase that breaks out when it is lost, if one does.
    flight: Callable[[Game], Flight | None] = lambda game: None


def scene_rules(kind: str) -> SceneRules[Any]:
    rules: SceneRules[Any] = module_for("rules.scenes.kinds", kind).RULES
    return rules


def pressure_on(rules: Ruleset, scene_def: SceneDef, difficulty: Difficulty) -> int:
    if scene_def.finale and scene_def.kind in rules.scenes.finale_pressure:
        return rules.scenes.finale_pressure[scene_def.kind][get_args(Difficulty).index(difficulty)]
    return PRESSURE[difficulty] + scene_rules(scene_def.kind).pressure


def pressure(game: Game) -> Modifier:
    scene_def = game.mapless_scene.act
    amount = pressure_on(rules_of(game), scene_def, adventure_def_of(game).difficulty)
    if scene_def.finale:
        return Modifier("stage fright" if amount < 0 else "last gasp", amount)
    return Modifier("pressure" if amount < 0 else "no pressure", amount)
