"""An adventure from briefing to verdict: each scene, what follows from it, and the way on."""

from collections import Counter
from typing import assert_never

from attrs import evolve, frozen

from goblinhorde.core import chance, limits
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import adventure_defs as defs
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginAdventure
from goblinhorde.model.content import Content
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.state import Battle, Game, Outcome, Road
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.battle.opening import begin_battle
from goblinhorde.rules.battle.twists import spring_twist
from goblinhorde.rules.engine.resolution import AfterScene, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import bosses, script_of, surviving_bosses, survivors
from goblinhorde.rules.scenes import quick_skirmish
from goblinhorde.rules.scenes.ambush import begin_ambush
from goblinhorde.rules.scenes.chase import begin_chase
from goblinhorde.rules.scenes.flight import begin_flight, flight_from
from goblinhorde.rules.scenes.hazard import approach_check, begin_hazard
from goblinhorde.rules.scenes.interlude import begin_interlude
from goblinhorde.rules.scenes.mass_battle import begin_mass_battle
from goblinhorde.rules.scenes.omens import OMENS, apply_casualties, under_omens
from goblinhorde.rules.scenes.parley import begin_parley
from goblinhorde.rules.scenes.rest import on_the_road
from goblinhorde.rules.scenes.rewards import reward
from goblinhorde.rules.scenes.task import begin_task, finishing_chance
from goblinhorde.rules.scenes.transitions import (
    begin_mapless_scene,
    clear_scene_conditions,
    take_to_the_road,
)
from goblinhorde.rules.scenes.upshots import ApplyUpshot
from goblinhorde.rules.war.alliances import with_allies
from goblinhorde.rules.war.fallout import settle

_QUICK = "quick:"
_AHEAD = {
    "battle": "A battle, on a map.",
    "quick-skirmish": "A quick skirmish: a few rolls, and no map.",
    "mass-battle": "A mass battle: army against army.",
    "chase": "A chase.",
    "task": "A task: a job to finish before time runs out.",
    "ambush": "An ambush: traps to rig, before the next fight.",
    "parley": "A parley: somebody to talk round.",
    "hazard": "A hazard: pick an approach, and roll once.",
    "interlude": "An interlude: a tale, and no danger.",
}


def begin_adventure(resolution: Resolution, command: BeginAdventure) -> None:
    content = resolution.game.content
    adventure_def = content.adventures.get(command.script)
    if resolution.game.adventure:
        raise Refusal("This game has already begun.")
    if not 1 <= len(command.bosses) <= limits.BOSSES:
        raise Refusal(f"A party has from 1 to {limits.BOSSES} bosses.")
    if adventure_def is None or not all(boss in content.sheets for boss in command.bosses):
        raise Refusal("The adventure and its bosses must be introduced first.")
    resolution.emit(
        ev.AdventureBegan(adventure_def.name, adventure_def.id),
        ev.SceneBegan(Road()),
        ev.Narrated(adventure_def.text, adventure_def.name),
    )
    for place, boss in enumerate(command.bosses, 1):
        muster_boss(
            resolution, content.sheets[boss], NOWHERE, str(place) * (len(command.bosses) > 1)
        )
    resolution.then(ChooseNextScene(resolution.game.party.bosses[0], adventure_def.openings))


@frozen
class ChooseNextScene(Question):
    tag = "forking"
    turns_page = True
    ways: tuple[str, ...]

    def prompt(self, game: Game) -> Prompt:
        choices = []
        for id in dict.fromkeys(self.ways):
            scene_def = script_of(game).scenes[id]
            lure = scene_def.lure or (scene_def.name if len(self.ways) > 1 else "Onward")
            chances = _prospects(game, scene_def)
            gain = chances[0][1] if chances else 0.55
            choices.append(
                Choice(id=id, title=lure, text=_AHEAD[scene_def.kind], chances=chances, gain=gain)
            )
            if isinstance(scene_def, defs.BattleDef) and not scene_def.finale:
                text = "The same fight, in a few rolls and with no map."
                choices.append(Choice(id=_QUICK + id, title=f"{lure}, quickly", text=text))
        return Prompt("Which way?" if len(choices) > 1 else "", tuple(choices))

    def answer(self, resolution: Resolution, choice: str) -> None:
        id = choice.removeprefix(_QUICK)
        clear_scene_conditions(resolution, resolution.game.figures.values())
        resolution.emit(ev.SceneEntered(id))
        resolution.then(LeaveScene())
        _begin_act(resolution, script_of(resolution.game).scenes[id], quickly=choice != id)


def _prospects(game: Game, scene_def: defs.SceneDef) -> tuple[tuple[str, float], ...]:
    """The odds of a scene that has no foes, as they will be in its own light and its own twist."""
    if not isinstance(scene_def, defs.HazardDef | defs.TaskDef):
        return ()
    rehearsal = Resolution(game, chance.draw)
    begin_mapless_scene(rehearsal, scene_def)
    there = rehearsal.game
    if isinstance(scene_def, defs.TaskDef):
        return (("in time", finishing_chance(there)),)
    checks = (approach_check(there, approach) for approach in scene_def.approaches)
    return (("at best", max(rules_of(game).checks.odds(there, check).success for check in checks)),)


def _begin_act(resolution: Resolution, scene_def: defs.SceneDef, *, quickly: bool) -> None:
    match scene_def:
        case defs.BattleDef():
            _begin_fight(resolution, scene_def, quickly=quickly)
        case defs.QuickSkirmishDef():
            forces = tuple(band.as_force() for band in scene_def.foes)
            found = under_omens(
                resolution.game, Scenario(id="", name=scene_def.name, map="", forces=forces)
            )
            quick_skirmish.begin_quick(
                resolution, evolve(scene_def, foes=quick_skirmish.bands_of(found)), found.ambush
            )
        case defs.ChaseDef():
            begin_chase(resolution, scene_def)
        case defs.TaskDef():
            begin_task(resolution, scene_def)
        case defs.AmbushDef():
            begin_ambush(resolution, scene_def)
        case defs.ParleyDef():
            begin_parley(resolution, scene_def)
        case defs.HazardDef():
            begin_hazard(resolution, scene_def)
        case defs.InterludeDef():
            begin_interlude(resolution, scene_def)
        case defs.MassBattleDef():
            begin_mass_battle(resolution, with_allies(resolution.game, scene_def))
        case _:
            assert_never(scene_def)


def _begin_fight(resolution: Resolution, scene_def: defs.BattleDef, *, quickly: bool) -> None:
    quest = resolution.game.current_adventure
    scenario = under_omens(resolution.game, scene_def.scenario(f"act-{len(quest.path)}"))
    if quickly:
        asleep = all(f.unaware for f in scenario.forces if f.side == "foes" and f.round == 1)
        ambush = scenario.ambush or ("goblins" if asleep else None)
        quick_skirmish.begin_quick(resolution, quick_skirmish.as_quick(scene_def, scenario), ambush)
        return
    resolution.emit(ev.Introduced(Content(scenarios={scenario.id: scenario})))
    begin_battle(resolution, scenario)
    apply_casualties(resolution)
    spring_twist(resolution)


@frozen
class LeaveScene(AfterScene):
    """Follows the branch that a scene has earned, unless somebody's flight starts a chase."""

    tag = "leaving"
    # The scene that is closing was an escape from the act's own, which was lost either way.
    escaping: bool = False
    chased: bool = False

    def run(self, resolution: Resolution) -> None:
        game, scene = resolution.game, resolution.game.current_scene
        scene_def = script_of(game).scenes[game.current_adventure.path[-1]]
        if not any(figure.role == "boss" for figure in survivors(game)):
            resolution.then(EndAdventure("lost"))
            return
        _gather_gear(resolution)
        if not self.chased and (flight := flight_from(game)):
            resolution.then(LeaveScene(escaping=flight.goblins == "quarry", chased=True))
            begin_flight(resolution, scene_def, flight)
            return
        success = scene.outcome == "won" and not self.escaping
        branch = scene_def.success if success else scene_def.failure
        if branch.text:
            resolution.emit(ev.Narrated(branch.text))
        settle(resolution, branch.fallout)
        caught = self.escaping and scene.outcome == "lost"
        if branch.ends or not branch.next:
            ending = EndAdventure(branch.ends or ("won" if success else "lost"), caught)
            if spoils := [one for one in branch.upshots if one not in OMENS]:
                take_to_the_road(resolution)
            resolution.then(*map(ApplyUpshot, spoils), ending)
            return
        upshots = branch.upshots
        if caught:
            upshots += ("wounded", "lose-goblin")
        elif success and scene_def.kind in ("battle", "quick-skirmish") and "loot" not in upshots:
            upshots += ("loot",)
        take_to_the_road(resolution)
        resolution.then(*map(ApplyUpshot, upshots), TravelOn(branch.next))


@frozen
class TravelOn(Task):
    tag = "travelling"
    ways: tuple[str, ...]

    def run(self, resolution: Resolution) -> None:
        resolution.then(
            *on_the_road(resolution.game), ChooseNextScene(bosses(resolution.game)[0].id, self.ways)
        )


def _gather_gear(resolution: Resolution) -> None:
    """On the way out, everybody snatches up what they threw or dropped."""
    for figure in survivors(resolution.game) if isinstance(resolution.game.scene, Battle) else ():
        usual = resolution.game.content.sheets[figure.creature].gear
        for gear in (Counter(usual) - Counter(figure.gear)).elements():
            if item := next(
                (item for item in resolution.game.battle.items if item.gear == gear), None
            ):
                resolution.emit(ev.GearGained(figure.id, gear, item.cell))
        if usual and usual[0] in resolution[figure.id].gear[1:]:
            resolution.emit(ev.WeaponReadied(figure.id, usual[0]))


@frozen
class EndAdventure(Task):
    tag = "ending"
    outcome: Outcome
    caught: bool = False

    def run(self, resolution: Resolution) -> None:
        game, adventure_def, won = (
            resolution.game,
            script_of(resolution.game),
            self.outcome == "won",
        )
        if verdict := adventure_def.won if won else adventure_def.lost:
            resolution.emit(ev.Narrated(verdict, adventure_def.patron))
        living = surviving_bosses(game)
        if won and adventure_def.prize and living:
            resolution.emit(ev.GearGained(living[0].id, adventure_def.prize, NOWHERE))
        reward(resolution, caught=self.caught)
        resolution.emit(ev.AdventureEnded(self.outcome))
