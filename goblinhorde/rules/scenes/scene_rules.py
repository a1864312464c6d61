"""What the course of an adventure asks of each kind of scene, whose answers are in `kinds`."""

from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar, get_args

from attrs import frozen

from goblinhorde.model.facts import Aim
from goblinhorde.model.figure import MaybeFigureId
from goblinhorde.model.rolls import Modifier
from goblinhorde.model.scene_defs import Branch, SceneDef
from goblinhorde.model.scene_kinds import module_for
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Difficulty, Trait
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import Ruleset, rules_of
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.flight import Flight
from goblinhorde.rules.scenes.trouble import trouble_level

D = TypeVar("D", bound=SceneDef)
Chances = tuple[tuple[str, float], ...]
# On every roll to pass a hazard, win a parley, finish a task, maneuver in a chase or lead an army.
PRESSURE: dict[Difficulty, int] = {"easy": 0, "normal": -1, "hard": -2}
# The oracle has said that there is one.
OTHER_WAY = "other-way"
# The goblins have learnt what there is to know of whoever they are dealing with.
SIZED_UP = "sized-up"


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
    # A fight uses up the omens, and winning it always brings a search for loot.
    is_fight: bool = False
    # What the survivors do on their way out, whichever way it went.
    leave: Callable[[Resolution], None] = lambda resolution: None
    # The chase that breaks out when it is lost, if one does.
    flight: Callable[[Game], Flight | None] = lambda game: None
    # What follows it, given whether it was a success.
    branch: Callable[[Game, D, bool], Branch] = lambda game, scene_def, success: (
        scene_def.success if success else scene_def.failure
    )
    # The gang member whom that branch names, if it names one.
    named: Callable[[Game], MaybeFigureId] = lambda game: ""
    # The traits that are at home in it, and the modifier for getting past it with one improvised
    # roll, if that can be done at all.
    calls_for: Callable[[D], Collection[Trait | None]] = lambda scene_def: ()
    shortcut: Callable[[Game], int] | None = None
    # Whether there is something in it that the goblins have yet to find out.
    keeps_secrets: Callable[[Game], bool] = lambda game: False
    # For computer players: its odds, where it has no `prospects`, and what it costs even if won.
    guess: Callable[[Game, D], float] = lambda game, scene_def: 0.65
    toll: float = 0.0


def scene_rules(kind: str) -> SceneRules[Any]:
    rules: SceneRules[Any] = module_for("rules.scenes.kinds", kind).RULES
    return rules


def tried(aim: Aim) -> str:
    """How a scene remembers that this has been improvised in it."""
    return f"tried:{aim}"


def slipped_past(game: Game) -> bool:
    """Whether the scene was settled by one improvised roll."""
    return tried("past") in game.current_scene.passed


def pressure_on(rules: Ruleset, scene_def: SceneDef, difficulty: Difficulty) -> int:
    usual = PRESSURE[difficulty] + scene_rules(scene_def.kind).pressure
    if scene_def.finale and scene_def.kind in rules.scenes.finale_pressure:
        usual = rules.scenes.finale_pressure[scene_def.kind][get_args(Difficulty).index(difficulty)]
    return usual + scene_def.pressure


def pressure(game: Game) -> tuple[Modifier, Modifier]:
    """On the rolls that the scene calls for."""
    scene_def = game.mapless_scene.act
    amount = pressure_on(rules_of(game), scene_def, adventure_def_of(game).difficulty)
    if scene_def.finale:
        return Modifier("stage fright" if amount < 0 else "last gasp", amount), _trouble(game)
    return Modifier("pressure" if amount < 0 else "no pressure", amount), _trouble(game)


def usual_pressure(game: Game) -> tuple[Modifier, Modifier]:
    """On a roll that the scene does not call for."""
    scene_def, difficulty = game.mapless_scene.act, adventure_def_of(game).difficulty
    return Modifier("pressure", PRESSURE[difficulty] + scene_def.pressure), _trouble(game)


def _trouble(game: Game) -> Modifier:
    return Modifier("trouble", -trouble_level(game))
