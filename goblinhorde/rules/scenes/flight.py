"""A rout becomes a chase: when the goblins run from a fight, or the foe they came for does."""

from typing import Literal

from attrs import frozen

from goblinhorde.model.figure import SUMMONED, UNAWARE, Figure
from goblinhorde.model.script import BaseAct, Branch, ChaseAct
from goblinhorde.model.state import Battle, Game
from goblinhorde.rules.scenes.chase import begin_chase
from goblinhorde.rules.scenes.party import script_of
from goblinhorde.rules.scenes.quick import RETREATED
from goblinhorde.rules.table import Table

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
    if game.stage.outcome != "lost":
        return None
    everyone, on_a_map = game.figures.values(), isinstance(game.scene, Battle)
    party = [game.figures[id] for id in game.party.bosses]
    runaways = [f for f in everyone if (f.side, f.role, f.status) == ("foes", "leader", "gone")]
    if on_a_map and runaways and game.scenario.objective.kind == "slay":
        return Flight("pursuers", runaways)
    fled = RETREATED in game.stage.passed or (on_a_map and any(b.status == "gone" for b in party))
    hunters = [foe for foe in game.standing("foes") if _gives_chase(foe)]
    return Flight("quarry", hunters) if fled and hunters else None


def _gives_chase(foe: Figure) -> bool:
    return foe.fighting and not (foe.has(UNAWARE) or foe.has(SUMMONED))


def begin_flight(table: Table, act: BaseAct, flight: Flight) -> None:
    name, text = _TELLINGS[flight.goblins]
    chase = ChaseAct(
        kind="chase", name=name, text=text, habitat=act.habitat, light=act.light, foes=(),
        goblins=flight.goblins, rough=act.habitat in _ROUGH, moments=script_of(table.game).flight,
        success=Branch(), failure=Branch(),
    )  # fmt: skip
    begin_chase(table, chase, flight.foes)
