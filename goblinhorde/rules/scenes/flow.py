"""An adventure from briefing to verdict: each scene, what follows from it, and the way on."""

from attrs import frozen

from goblinhorde.core import limits
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginAdventure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene import Outcome, Road
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.engine.resolution import AfterScene, Question, Resolution, Task
from goblinhorde.rules.figures.party import adventure_def_of, bosses, surviving_bosses, survivors
from goblinhorde.rules.scenes.kinds.chase import begin_flight
from goblinhorde.rules.scenes.omens import OMENS
from goblinhorde.rules.scenes.rest import road_steps
from goblinhorde.rules.scenes.rewards import reward
from goblinhorde.rules.scenes.scene_rules import scene_rules
from goblinhorde.rules.scenes.transitions import (
    begin_road,
    clear_scene_conditions,
)
from goblinhorde.rules.scenes.upshots import ApplyUpshot
from goblinhorde.rules.war.fallout import settle

_QUICK = "quick:"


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
            scene_def = adventure_def_of(game).scenes[id]
            lure = scene_def.lure or (scene_def.name if len(self.ways) > 1 else "Onward")
            rules = scene_rules(scene_def.kind)
            chances = rules.prospects(game, scene_def)
            gain = chances[0][1] if chances else 0.55
            choices.append(
                Choice(id=id, title=lure, text=rules.summary, chances=chances, gain=gain)
            )
            if rules.begin_quickly and not scene_def.finale:
                text = "The same fight, in a few rolls and with no map."
                choices.append(Choice(id=_QUICK + id, title=f"{lure}, quickly", text=text))
        return Prompt("Which way?" if len(choices) > 1 else "", tuple(choices))

    def answer(self, resolution: Resolution, choice: str) -> None:
        id = choice.removeprefix(_QUICK)
        clear_scene_conditions(resolution, resolution.game.figures.values())
        resolution.emit(ev.SceneEntered(id))
        resolution.then(LeaveScene())
        scene_def = adventure_def_of(resolution.game).scenes[id]
        rules = scene_rules(scene_def.kind)
        begin = rules.begin_quickly if rules.begin_quickly and choice != id else rules.begin
        begin(resolution, scene_def)


@frozen
class LeaveScene(AfterScene):
    """Follows the branch that a scene has earned, unless somebody's flight starts a chase."""

    tag = "leaving"
    # The scene that is closing was an escape from the written one, which was lost either way.
    escaping: bool = False
    chased: bool = False

    def run(self, resolution: Resolution) -> None:
        game, scene = resolution.game, resolution.game.current_scene
        scene_def = adventure_def_of(game).scenes[game.current_adventure.path[-1]]
        if not any(figure.role == "boss" for figure in survivors(game)):
            resolution.then(EndAdventure("lost"))
            return
        played = scene_rules(scene.kind)
        played.leave(resolution)
        if scene.outcome == "lost" and not self.chased and (flight := played.flight(game)):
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
                begin_road(resolution)
            resolution.then(*map(ApplyUpshot, spoils), ending)
            return
        upshots = branch.upshots
        if caught:
            upshots += ("wounded", "lose-goblin")
        elif success and scene_rules(scene_def.kind).gives_loot and "loot" not in upshots:
            upshots += ("loot",)
        begin_road(resolution)
        resolution.then(*map(ApplyUpshot, upshots), TravelOn(branch.next))


@frozen
class TravelOn(Task):
    tag = "travelling"
    ways: tuple[str, ...]

    def run(self, resolution: Resolution) -> None:
        resolution.then(
            *road_steps(resolution.game), ChooseNextScene(bosses(resolution.game)[0].id, self.ways)
        )


@frozen
class EndAdventure(Task):
    tag = "ending"
    outcome: Outcome
    caught: bool = False

    def run(self, resolution: Resolution) -> None:
        game, adventure_def, won = (
            resolution.game,
            adventure_def_of(resolution.game),
            self.outcome == "won",
        )
        if verdict := adventure_def.won if won else adventure_def.lost:
            resolution.emit(ev.Narrated(verdict, adventure_def.patron))
        living = surviving_bosses(game)
        if won and adventure_def.prize and living:
            resolution.emit(ev.GearGained(living[0].id, adventure_def.prize, NOWHERE))
        reward(resolution, caught=self.caught)
        resolution.emit(ev.AdventureEnded(self.outcome))
