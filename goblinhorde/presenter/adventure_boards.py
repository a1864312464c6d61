"""What the goblins know of an adventure's shape, for the board of each form."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from goblinhorde.core.text import capital, count, join
from goblinhorde.model.floor_plans import Spot
from goblinhorde.model.scene_defs import SceneDef
from goblinhorde.model.scene_kinds.hazard import HazardDef
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.changes import changes_to, describe_change
from goblinhorde.rules.scenes.facts import fact_name, holds, is_revealed, use_of
from goblinhorde.rules.scenes.flow import ChooseNextScene
from goblinhorde.rules.scenes.ways import foes_foreseen, open_ways, prizes_of


@frozen
class SiteRoom:
    name: str
    state: Literal["here", "visited", "open", "locked"]


@frozen
class Obstacle:
    name: str
    note: str
    answered: bool = False
    passed: bool = False


def site_plan(game: Game) -> tuple[dict[Spot, SiteRoom], set[frozenset[Spot]]]:
    """The rooms that have been seen, and the doors out of those that have been visited."""
    adventure_def, path = adventure_def_of(game), game.current_adventure.path
    scenes = adventure_def.scenes
    revealed = [id for id in scenes if is_revealed(game, id)]
    seen = [*adventure_def.openings, *revealed]
    doors = set[frozenset[Spot]]()
    for id in path:
        onward = scenes[id].ways_on
        seen += onward
        if here := scenes[id].at:
            doors |= {frozenset((here, there)) for way in onward if (there := scenes[way].at)}
    last = next((id for id in reversed(path) if scenes[id].at), "")
    rooms = {}
    for id in seen:
        if (spot := scenes[id].at) is None:
            continue
        if id in path:
            rooms[spot] = SiteRoom(scenes[id].name, "here" if id == last else "visited")
        else:
            name = "the job" if scenes[id].finale else scenes[id].name
            rooms[spot] = SiteRoom(name, "open" if holds(game, scenes[id].needs) else "locked")
    joined = {spot for door in doors for spot in door}
    # Once they are in, the other way in is of no more interest.
    told = {scenes[id].at for id in (*path, *revealed)}
    return {at: one for at, one in rooms.items() if not last or at in joined | told}, doors


def obstacles(game: Game) -> list[Obstacle]:
    """The hazards that scouting can tell of."""
    adventure_def = adventure_def_of(game)
    scouted = {id for fact in adventure_def.facts.values() for id in fact.reveals}
    return [
        _obstacle(game, id, scene_def)
        for id, scene_def in adventure_def.scenes.items()
        if id in scouted and isinstance(scene_def, HazardDef)
    ]


def _obstacle(game: Game, id: str, scene_def: HazardDef) -> Obstacle:
    if id in game.current_adventure.path:
        return Obstacle(scene_def.name, "behind you", passed=True)
    if not is_revealed(game, id):
        return Obstacle("?", "not scouted")
    answers = list(dict.fromkeys(fact for way in scene_def.gates for fact in way.facts_needed))
    if held := [fact_name(game, fact) for fact in answers if holds(game, [fact])]:
        return Obstacle(scene_def.name, f"answered by {held[0]}", answered=True)
    wanted = join([fact_name(game, fact) for fact in answers], "or")
    return Obstacle(scene_def.name, f"calls for {wanted}" if wanted else "there is no easy way")


def the_job(game: Game) -> str:
    """The orders. Of several finales, the usual one is written last."""
    scenes = reversed(adventure_def_of(game).scenes.values())
    return next((one.lure for one in scenes if one.finale), "")


def errands_left(game: Game) -> Iterator[tuple[str, str]]:
    """Those that there is still time for, each with what it could bring."""
    scenes = adventure_def_of(game).scenes
    forks = (step.ways for step in game.steps if isinstance(step, ChooseNextScene))
    for errand in (scenes[id] for id in open_ways(game, next(forks, ())) if scenes[id].days):
        prizes = [fact_name(game, id) for id in prizes_of(game, errand)]
        yield errand.lure or errand.name, join(prizes, "or" if errand.facts_to_be_won else "and")


def uses_of_facts(game: Game) -> Iterator[tuple[str, str]]:
    """The latest first, each with what it is good for or else with what was told of it."""
    for id, fact in reversed(game.current_adventure.facts.items()):
        yield capital(fact.name), use_of(game, id) or " ".join(fact.text.split())


def _last_battle(game: Game) -> SceneDef | None:
    scenes = reversed(adventure_def_of(game).scenes.values())
    return next((one for one in scenes if one.finale and one.layout), None)


def waves(game: Game) -> dict[int, str]:
    """Who comes in each round of the last battle, as things stand."""
    scene_def = _last_battle(game)
    if not (scene_def and scene_def.layout):
        return {}
    rounds = defaultdict[int, Counter[tuple[str, str]]](Counter)
    for force in foes_foreseen(game, scene_def, scene_def.layout):
        rounds[force.round][force.creature, force.name] += force.count
    sheets = game.content.sheets
    return {
        round: join([
            name or count(heads, sheets[id].name.lower(), sheets[id].plural.lower())
            for (id, name), heads in rounds[round].items()
        ])
        for round in sorted(rounds)
    }  # fmt: skip


def defences(game: Game) -> str:
    scene_def = _last_battle(game)
    changes = changes_to(game, scene_def) if scene_def else ()
    effects = (describe_change(game.content, rules_of(game), change) for change in changes)
    return capital(join([effect for effect in effects if effect]))


def facts_in_hand(game: Game) -> Iterator[tuple[str, str]]:
    """Each one's name, with what was told of it and what it is good for."""
    for id, fact in game.current_adventure.facts.items():
        use = use_of(game, id)
        yield (
            capital(fact.name),
            " ".join([*fact.text.split(), *[f"({capital(use)}.)"] * bool(use)]),
        )
