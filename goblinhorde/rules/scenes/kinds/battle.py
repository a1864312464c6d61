"""A battle as one scene of an adventure. The fighting itself is in `rules.battle`."""

from collections import Counter

from goblinhorde.model import events as ev
from goblinhorde.model.content import Content
from goblinhorde.model.figure import Figure
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.scene_kinds.battle import BattleDef
from goblinhorde.model.scene_kinds.quick_skirmish import QuickSkirmishDef
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.opening import begin_battle
from goblinhorde.rules.battle.twists import spring_twist
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.party import survivors
from goblinhorde.rules.scenes.changes import grant_bonuses, with_changes
from goblinhorde.rules.scenes.flight import Flight, gives_chase, goblins_flee
from goblinhorde.rules.scenes.kinds.quick_skirmish import begin_quick_skirmish, foe_groups_of
from goblinhorde.rules.scenes.omens import apply_casualties, under_omens
from goblinhorde.rules.scenes.scene_rules import SceneRules


def _as_found(game: Game, scene_def: BattleDef) -> Scenario:
    scenario = scene_def.scenario(f"act-{len(game.current_adventure.path)}")
    return under_omens(game, with_changes(game, scene_def, scenario))


def _begin(resolution: Resolution, scene_def: BattleDef) -> None:
    scenario = _as_found(resolution.game, scene_def)
    resolution.emit(ev.Introduced(Content(scenarios={scenario.id: scenario})))
    begin_battle(resolution, scenario)
    apply_casualties(resolution)
    grant_bonuses(resolution, scene_def, is_fight=True)
    spring_twist(resolution)


def _begin_quickly(resolution: Resolution, scene_def: BattleDef) -> None:
    scenario = _as_found(resolution.game, scene_def)
    asleep = all(f.unaware for f in scenario.forces if f.side == "foes" and f.round == 1)
    ambush = scenario.ambush or ("goblins" if asleep else None)
    begin_quick_skirmish(resolution, _as_quick(scene_def, scenario), ambush)


def _as_quick(scene_def: BattleDef, scenario: Scenario) -> QuickSkirmishDef:
    return QuickSkirmishDef(
        kind="quick-skirmish", name=scene_def.name, text=scene_def.text,
        habitat=scene_def.habitat, light=scene_def.light,
        twist=scene_def.twist, success=scene_def.success, failure=scene_def.failure,
        foes=foe_groups_of(scenario), changes=scene_def.changes,
    )  # fmt: skip


def _gather_gear(resolution: Resolution) -> None:
    """On the way out, everybody snatches up what they threw or dropped."""
    for figure in survivors(resolution.game):
        usual = resolution.game.content.sheets[figure.creature].gear
        for gear in (Counter(usual) - Counter(figure.gear)).elements():
            if item := next(
                (item for item in resolution.game.battle.items if item.gear == gear), None
            ):
                resolution.emit(ev.GearGained(figure.id, gear, item.cell))
        if usual and usual[0] in resolution[figure.id].gear[1:]:
            resolution.emit(ev.WeaponReadied(figure.id, usual[0]))


def _flight(game: Game) -> Flight | None:
    if runaways := _making_off(game):
        return Flight("pursuers", runaways)
    fled = any(game.figures[id].status == "gone" for id in game.party.bosses)
    return goblins_flee(game) if fled else None


def _making_off(game: Game) -> list[Figure]:
    """The leader whom the goblins came to fell, or the foe who has seized what they guarded."""
    foes = [figure for figure in game.figures.values() if figure.side == "foes"]
    match game.scenario.objective.kind:
        case "slay":
            return [foe for foe in foes if foe.role == "leader" and foe.status == "gone"]
        case "hold" if any(game.figures[id].standing for id in game.party.bosses):
            return [foe for foe in foes if foe.cell == game.battle.goal and gives_chase(foe)]
    return []


RULES = SceneRules(
    summary="A battle, on a map.",
    begin=_begin,
    begin_quickly=_begin_quickly,
    is_fight=True,
    guess=lambda game, scene_def: 0.7,
    toll=0.4,
    leave=_gather_gear,
    flight=_flight,
)
