"""Using things on the map: doors, dropped gear, the prize, captives, and anything that burns."""

from collections.abc import Iterable
from typing import Literal

from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Interact
from goblinhorde.model.figure import BOUND, Figure
from goblinhorde.model.forecasts import Forecast, Label
from goblinhorde.model.state import Game
from goblinhorde.rules.battle.ground import ignite
from goblinhorde.rules.battle.powers import barriers
from goblinhorde.rules.battle.routes import allowance
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique, vet_cell
from goblinhorde.rules.figures.effects import granted

Use = Literal["free", "steal", "pick-up", "open", "shut", "burn", "smash"]
# These take an action. The rest take a square of movement.
_ACTIONS = ("free", "steal", "burn", "smash")


def use_of(game: Game, actor: Figure, cell: Cell) -> Use | None:
    """The one thing that there is to do with a cell, the most pressing first."""
    ground, occupant = game.board.terrain[cell], game.occupants.get(cell)
    raider = actor.side == "goblins" and actor.role != "follower"
    if occupant and occupant.has(BOUND) and raider:
        return "free"
    if cell == game.battle.goal and game.scenario.objective.kind == "steal" and raider:
        return "steal"
    if barriers.is_barrier(game, cell):
        return "smash"
    if lying_at(game, cell) and not granted(game, actor, "no-gear"):
        return "pick-up"
    if ground.opens_to:
        return "open"
    if occupant and (occupant.seen or occupant.side == actor.side):
        return None
    if ground.shuts_to:
        return "shut"
    return "burn" if ground.burns_to and raider else None


def lying_at(game: Game, cell: Cell) -> str:
    return next((item.gear for item in game.battle.items if item.cell == cell), "")


class InteractTechnique(Technique[Interact]):
    kind = Interact.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Interact]:
        if use_of(game, actor, cell):
            yield Interact(actor.id, cell)

    def label(self, game: Game, command: Interact) -> Label:
        use = use_of(game, game.figures[command.actor], command.cell)
        ground = game.board.terrain[command.cell].name.lower()
        match use:
            case "free":
                title = f"Free {game.occupants[command.cell].name}"
            case "steal":
                title = f"Grab {game.scenario.objective.prize}"
            case "pick-up":
                title = (
                    f"Pick up the {game.content.gear[lying_at(game, command.cell)].name.lower()}"
                )
            case "burn":
                title = f"Set fire to the {ground}"
            case "smash":
                text = (
                    f"An action. {barriers.TOUGHNESS} damage, with no extra dice, breaks a square."
                )
                return Label(f"Smash the {ground}", text)
            case _:
                title = "Open the door" if use == "open" else "Shut the door"
        return Label(title, "An action." if use in _ACTIONS else "Costs a square of movement.")

    def vet(self, game: Game, command: Interact) -> None:
        vet_cell(game, command.cell)
        actor = game.figures[command.actor]
        use = use_of(game, actor, command.cell)
        if use is None:
            raise Refusal("There is nothing there to use.")
        if game.grid.distance(actor.cell, command.cell) > 1:
            raise Refusal(f"{actor.name} must be next to it.")
        if use in ("open", "shut") and granted(game, actor, "no-hands"):
            raise Refusal(f"{actor.name} has nothing to work a latch with.")
        if use == "smash" and not barriers.smashing_chance(game, actor):
            raise Refusal(f"That takes {barriers.TOUGHNESS} damage, which is beyond {actor.name}.")
        if use in _ACTIONS:
            rules_of(game).actions.vet(actor, use)
        elif not allowance(game, actor):
            raise Refusal(f"That takes a square of movement, and {actor.name} has none left.")

    def forecast(self, game: Game, command: Interact) -> Forecast:
        actor = game.figures[command.actor]
        if use_of(game, actor, command.cell) != "smash":
            return Forecast()
        return Forecast(chances=(("breaks", barriers.smashing_chance(game, actor)),))

    def perform(self, resolution: Resolution, command: Interact) -> None:
        game, actor, cell = resolution.game, resolution[command.actor], command.cell
        use, ground = use_of(game, actor, cell), game.board.terrain[cell]
        if use in _ACTIONS:
            rules_of(resolution.game).actions.take(resolution, actor.id, use, rolled=use == "smash")
        else:
            resolution.emit(ev.Moved(actor.id, (), 1))
        match use:
            case "free":
                captive = game.occupants[cell].id
                resolution.emit(
                    ev.Maneuvered(actor.id, "Free", "{name} cuts {target} loose.", captive)
                )
                resolution.lift(captive, BOUND)
                resolution.emit(ev.Enlisted(captive, actor.unit, actor.side))
            case "steal":
                resolution.emit(ev.PrizeTaken(actor.id))
            case "pick-up":
                _pick_up(resolution, actor, cell)
            case "open" if ground.opens_to:
                resolution.emit(ev.GroundChanged((cell,), ground.opens_to, "opened", actor.id))
            case "shut" if lurker := game.occupants.get(cell):
                resolution.emit(ev.Remarked(actor.id, f"The door bounces off {lurker.name}."))
                make_noise(resolution, lurker.id)
            case "shut" if ground.shuts_to:
                resolution.emit(ev.GroundChanged((cell,), ground.shuts_to, "shut", actor.id))
            case "burn":
                ignite(resolution, [cell], actor.id)
            case "smash":
                barriers.smash(resolution, actor, cell)


def _pick_up(resolution: Resolution, actor: Figure, cell: Cell) -> None:
    gear = lying_at(resolution.game, cell)
    resolution.emit(ev.GearGained(actor.id, gear, cell))
    usual = resolution.game.content.sheets[actor.creature].gear
    if usual[:1] == (gear,):
        resolution.emit(ev.WeaponReadied(actor.id, gear))
