"""An adventure from briefing to verdict: each scene, what follows from it, and the way on."""

from attrs import evolve, frozen

from goblinhorde.core import limits
from goblinhorde.core.grid import NOWHERE
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import BeginAdventure
from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.scene import Road
from goblinhorde.model.scene_defs import Branch
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.muster import muster_boss
from goblinhorde.rules.engine.resolution import AfterScene, Question, Resolution, Task
from goblinhorde.rules.figures.party import adventure_def_of, bosses, survivors, written_scene
from goblinhorde.rules.scenes.changes import recall_facts
from goblinhorde.rules.scenes.facts import give_facts, lose_facts
from goblinhorde.rules.scenes.kinds.chase import begin_flight
from goblinhorde.rules.scenes.omens import OMENS
from goblinhorde.rules.scenes.own_facts import cash_in_own_facts
from goblinhorde.rules.scenes.rest import road_steps
from goblinhorde.rules.scenes.scene_rules import scene_rules, slipped_past
from goblinhorde.rules.scenes.transitions import (
    begin_road,
    clear_scene_conditions,
)
from goblinhorde.rules.scenes.trouble import (
    RELIEF,
    change_trouble,
    interruption_due,
    keeps_trouble,
    noise_of,
)
from goblinhorde.rules.scenes.upshots import upshot_steps
from goblinhorde.rules.scenes.verdict import WIPED_OUT, EndAdventure
from goblinhorde.rules.scenes.ways import QUICK, fork, open_ways
from goblinhorde.rules.war.fallout import settle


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
    turns_page = forks = True
    ways: tuple[str, ...]

    def prompt(self, game: Game) -> Prompt:
        return fork(game, self.ways)

    def answer(self, resolution: Resolution, choice: str) -> None:
        id = choice.removeprefix(QUICK)
        _enter(resolution, id, self.ways, quickly=choice != id)


def _enter(resolution: Resolution, id: str, ways: tuple[str, ...], *, quickly: bool) -> None:
    clear_scene_conditions(resolution, resolution.game.figures.values())
    resolution.emit(ev.SceneEntered(id))
    resolution.then(BeginScene(quickly), LeaveScene(ways=ways))
    scene_def = written_scene(resolution.game)
    recall_facts(resolution, scene_def)
    if adventure_def_of(resolution.game).is_the_reckoning(scene_def):
        cash_in_own_facts(resolution)


@frozen
class BeginScene(Task):
    tag = "beginning"
    quickly: bool

    def run(self, resolution: Resolution) -> None:
        scene_def = written_scene(resolution.game)
        rules = scene_rules(scene_def.kind)
        begin = rules.begin_quickly if rules.begin_quickly and self.quickly else rules.begin
        begin(resolution, scene_def)


@frozen
class LeaveScene(AfterScene):
    """Follows the branch that a scene has earned, unless somebody's flight starts a chase."""

    tag = "leaving"
    # The scene that is closing was an escape from the written one, which was lost either way.
    escaping: bool = False
    chased: bool = False
    # Those that it was picked from.
    ways: tuple[str, ...] = ()

    def run(self, resolution: Resolution) -> None:
        game, scene = resolution.game, resolution.game.current_scene
        scene_def = written_scene(game)
        if not any(figure.role == "boss" for figure in survivors(game)):
            resolution.then(EndAdventure("lost", ending=WIPED_OUT))
            return
        played = scene_rules(scene.kind)
        played.leave(resolution)
        if scene.outcome == "lost" and not self.chased and (flight := played.flight(game)):
            resolution.then(evolve(self, escaping=flight.goblins == "quarry", chased=True))
            begin_flight(resolution, scene_def, flight)
            return
        success, rules = scene.outcome == "won" and not self.escaping, scene_rules(scene_def.kind)
        branch, named = rules.branch(game, scene_def, success), rules.named(game)
        _take(resolution, branch, success=success)
        caught = self.escaping and scene.outcome == "lost"
        if branch.ends or not (branch.next or branch.returns):
            outcome = branch.ends or ("won" if success else "lost")
            if spoils := [one for one in branch.upshots if one not in OMENS]:
                begin_road(resolution)
            ending = EndAdventure(outcome, caught, branch.ending)
            resolution.then(*upshot_steps(spoils, named), ending)
            return
        upshots = branch.upshots
        if caught:
            upshots += ("wounded", "lose-goblin")
        elif success and rules.is_fight and "loot" not in upshots and not slipped_past(game):
            upshots += ("loot",)
        begin_road(resolution)
        ways = tuple(dict.fromkeys((*branch.next, *self.ways * branch.returns)))
        resolution.then(*upshot_steps(upshots, named), TravelOn(ways))


def _take(resolution: Resolution, branch: Branch, *, success: bool) -> None:
    if branch.text:
        resolution.emit(ev.Narrated(branch.text))
    settle(resolution, branch.fallout)
    lose_facts(resolution, branch.loses)
    give_facts(resolution, branch.gives)
    if not branch.ends:
        game = resolution.game
        stirred = ((not success) + noise_of(branch.upshots)) * keeps_trouble(game)
        interrupted = game.current_adventure.path[-1] in adventure_def_of(game).interruptions
        change_trouble(resolution, branch.trouble + (-RELIEF if interrupted else stirred))


@frozen
class TravelOn(Task):
    tag = "travelling"
    ways: tuple[str, ...]

    def run(self, resolution: Resolution) -> None:
        game = resolution.game
        if not open_ways(game, self.ways):
            # `check` rules this out for all that is written, but not for all that the oracle says.
            resolution.then(EndAdventure("drawn", ending="no-way-on"))
        elif (lurking := _interruptions(game)) and interruption_due(resolution):
            resolution.emit(ev.Narrated("Trouble catches up with you."))
            _enter(resolution, lurking[0], self.ways, quickly=False)
        else:
            # There is no time for a breather in a getaway.
            resting = () if _after_the_finale(game) else road_steps(game)
            resolution.then(*resting, ChooseNextScene(bosses(game)[0].id, self.ways))


def _interruptions(game: Game) -> list[str]:
    """Never two running, nor once traps are sprung or the worst is over."""
    adventure, adventure_def = game.current_adventure, adventure_def_of(game)
    busy = adventure.path[-1] in adventure_def.interruptions or adventure.casualties
    return [] if busy or _after_the_finale(game) else open_ways(game, adventure_def.interruptions)


def _after_the_finale(game: Game) -> bool:
    return keeps_trouble(game) and written_scene(game).finale
