"""A rout becomes a chase: when the goblins run from a fight, or a foe runs off with the prize."""

from typing import Literal

from attrs import frozen

from goblinhorde.model.adventure_defs import BaseSceneDef, Branch, ChaseDef
from goblinhorde.model.figure import SUMMONED, UNAWARE, Figure
from goblinhorde.model.state import Battle, Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.figures.party import script_of
from goblinhorde.rules.scenes.chase import begin_chase
from goblinhorde.rules.scenes.quick_skirmish import RETREATED

Role = Literal["quarry", "pursuers"]
_ROUGH = ("swamp", "mountain")
_TELLINGS: dict[Role, tuple[str, str]] = {
    "quarry": ("Run Away!", "The goblins advance briskly to the rear. So do the foes."),
    "pursuers": ("After Them!", "What the goblins came for is leaving, at speed."),
}


@frozen
class Flight:
    goblins: Role
    foes: list[Figure]


def flight_from(game: Game) -> Flight | None:
    if game.current_scene.outcome != "lost":
        return None
    on_a_map = isinstance(game.scene, Battle)
    party = [game.figures[id] for id in game.party.bosses]
    if on_a_map and (runaways := _making_off(game)):
        return Flight("pursuers", runaways)
    fled = RETREATED in game.current_scene.passed or (
        on_a_map and any(b.status == "gone" for b in party)
    )
    hunters = [foe for foe in game.standing("foes") if _gives_chase(foe)]
    return Flight("quarry", hunters) if fled and hunters else None


def _making_off(game: Game) -> list[Figure]:
    """The leader whom the goblins came to fell, or the foe who has seized what they guarded."""
    foes = [figure for figure in game.figures.values() if figure.side == "foes"]
    match game.scenario.objective.kind:
        case "slay":
            return [foe for foe in foes if foe.role == "leader" and foe.status == "gone"]
        case "hold" if any(game.figures[id].standing for id in game.party.bosses):
            return [foe for foe in foes if foe.cell == game.battle.goal and _gives_chase(foe)]
    return []


def _gives_chase(foe: Figure) -> bool:
    return foe.fighting and not (foe.has(UNAWARE) or foe.has(SUMMONED))


def begin_flight(resolution: Resolution, scene_def: BaseSceneDef, flight: Flight) -> None:
    name, text = _TELLINGS[flight.goblins]
    chase = ChaseDef(
        kind="chase", name=name, text=text, habitat=scene_def.habitat, light=scene_def.light,
        foes=(),
        goblins=flight.goblins, rough=scene_def.habitat in _ROUGH,
        moments=script_of(resolution.game).flight,
        success=Branch(), failure=Branch(),
    )  # fmt: skip
    begin_chase(resolution, chase, flight.foes)
