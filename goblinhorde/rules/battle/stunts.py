"""Doing something to the ground: rolling a cart, cutting a rope, barring a gate."""

from collections.abc import Iterable

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.model import events as ev
from goblinhorde.model.commands import DoStunt
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import Figure, FigureId
from goblinhorde.model.forecasts import Forecast, Label, Stakes
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.scenario import Terrain
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.model.stunts import Stunt
from goblinhorde.rules.battle import areas
from goblinhorde.rules.battle.afflictions import Afflict, affliction_worth
from goblinhorde.rules.battle.arrivals import called_by
from goblinhorde.rules.battle.muster import has_room, recruit
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.battle.stunt_areas import ahead, area_of, changes
from goblinhorde.rules.battle.stunt_words import effect_words
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import Technique, vet_cell
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.effects import granted


def has_hands(game: Game, figure: Figure) -> bool:
    return not granted(game, figure, "no-hands")


def as_weapon(ground: Terrain, stunt: Stunt) -> Gear:
    return Gear(
        id=ground.id, name=ground.name, damage=stunt.damage, inflicts=stunt.inflicts,
        qualities=stunt.qualities,
    )  # fmt: skip


def caught_by(game: Game, actor: Figure, stunt: Stunt, area: Iterable[Cell]) -> list[Figure]:
    """Whoever sets a lane or a fan going is behind it."""
    caught = areas.caught_in(game, area)
    if stunt.helps:
        return [one for one in caught if one.side == actor.side]
    return [one for one in caught if one.id != actor.id or stunt.shape not in ("lane", "fan")]


class StuntTechnique(Technique[DoStunt]):
    kind = DoStunt.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[DoStunt]:
        """The thing that is pointed at, and any alongside that could be aimed there."""
        board = game.board
        for thing in board.stunts:
            if thing == cell:
                yield DoStunt(actor.id, thing)
            elif board.stunt_at(thing).aimed and game.grid.distance(actor.cell, thing) <= 1:
                yield from [DoStunt(actor.id, thing, cell)] * (cell != actor.cell)

    def label(self, game: Game, command: DoStunt) -> Label:
        stunt = game.board.stunt_at(command.cell)
        return Label(stunt.name, effect_words(game, command.cell), "special")

    def vet(self, game: Game, command: DoStunt) -> None:
        vet_cell(game, command.cell)
        actor, ground = game.figures[command.actor], game.board.terrain[command.cell]
        if (stunt := ground.stunt) is None:
            raise Refusal("Nothing can be done with that.")
        if not has_hands(game, actor):
            raise Refusal(f"{actor.name} has no hands to do it with.")
        if game.grid.distance(actor.cell, command.cell) > 1:
            raise Refusal(f"{actor.name} must be next to it.")
        blocker = game.occupants.get(command.cell)
        if blocker and (blocker.seen or blocker.side == actor.side):
            raise Refusal(f"{blocker.name} is in the way.")
        rules_of(game).actions.vet(actor, self.kind)
        if stunt.aimed:
            _vet_aim(game, actor, stunt, command)
        elif command.at != NOWHERE:
            raise Refusal("That is not something that can be aimed.")

    def forecast(self, game: Game, command: DoStunt) -> Forecast:
        actor, ground = game.figures[command.actor], game.board.terrain[command.cell]
        stunt, check = game.board.stunt_at(command.cell), _check(game, command)
        works = rules_of(game).checks.odds(game, check).success if check else 1.0
        area, weapon = area_of(game.board, command.cell, command.at), as_weapon(ground, stunt)
        caught = caught_by(game, actor, stunt, area)
        impacts = [(one.id, works * _worth(game, actor, one, stunt, weapon)) for one in caught]
        chances = [("on target" if stunt.shape == "thrown" else "works", works)]
        foes = [one for one in caught if one.side != actor.side]
        if foes and stunt.damage:
            marked = next((one for one in foes if one.cell == command.at), foes[0])
            wound = areas.blast_wounds(game, actor, marked, weapon)
            chances.append((rules_of(game).terms.harm_verb, works * wound))
        return Forecast(
            check=check, chances=tuple(chances), area=tuple(sorted(area)), impacts=tuple(impacts)
        )

    def perform(self, resolution: Resolution, command: DoStunt) -> None:
        game = resolution.game
        stunt, check = game.board.stunt_at(command.cell), _check(game, command)
        rules_of(game).actions.take(resolution, command.actor, self.kind, rolled=bool(check))
        if stunt.damage or stunt.aimed:
            make_noise(resolution, command.actor)
        resolution.emit(ev.Maneuvered(command.actor, stunt.name, stunt.telling))
        if check:
            attempt(resolution, check, ResolveStunt(command.cell, command.at))
        else:
            _set_off(resolution, command.actor, command.cell, command.at)


def _vet_aim(game: Game, actor: Figure, stunt: Stunt, command: DoStunt) -> None:
    if command.at in (NOWHERE, command.cell):
        raise Refusal("From next to it, point at where it is to go.")
    vet_cell(game, command.at)
    if stunt.shape == "thrown":
        areas.vet_range(game, actor, command.at, stunt.length)
        areas.vet_open(game, command.at)
    elif not is_behind(game, actor.cell, command.cell, command.at):
        raise Refusal(f"{actor.name} must get behind it, to send it that way.")


def is_behind(game: Game, stand: Cell, thing: Cell, at: Cell) -> bool:
    return ahead(game.board, thing, at, stand)[0] < 0


def _check(game: Game, command: DoStunt) -> Check | None:
    actor, stunt = game.figures[command.actor], game.board.stunt_at(command.cell)
    if stunt.trait is None:
        return None
    extra = (Modifier(game.board.terrain[command.cell].name.lower(), stunt.modifier),)
    return rules_of(game).checks.make(game, actor, stunt.trait, extra=extra, action=True)


def _worth(game: Game, actor: Figure, victim: Figure, stunt: Stunt, weapon: Gear) -> float:
    if stunt.helps:
        return -affliction_worth(game, victim, stunt.inflicts) if stunt.inflicts else 0.0
    return areas.blast_worth(game, actor, victim, weapon)


@frozen
class ResolveStunt(AfterRoll):
    tag = "resolving-stunt"
    cell: Cell
    at: Cell

    def run(self, resolution: Resolution, roll: Roll) -> None:
        actor, stunt = resolution[roll.check.actor], resolution.game.board.terrain[self.cell].stunt
        if stunt and roll.degree:
            _set_off(resolution, actor.id, self.cell, self.at)
        elif stunt and stunt.shape == "thrown":
            _set_off(resolution, actor.id, self.cell, self.at, astray=True)

    def stakes(self, game: Game, check: Check) -> Stakes:
        stunt = game.board.stunt_at(self.cell)
        thrown = stunt.shape == "thrown"
        outcomes = ("it goes astray", "on target") if thrown else ("it will not budge", "it works")
        return Stakes(stunt.name, outcomes)


def _set_off(
    resolution: Resolution, by: FigureId, cell: Cell, aimed: Cell, *, astray: bool = False
) -> None:
    game, actor = resolution.game, resolution[by]
    ground, stunt = game.board.terrain[cell], game.board.stunt_at(cell)
    if lurker := game.occupants.get(cell):
        resolution.emit(ev.Remarked(by, f"{lurker.name} turns out to be in the way."))
        make_noise(resolution, lurker.id)
        return
    at = areas.drift(resolution, actor, aimed) if astray else aimed
    area = sorted(area_of(game.board, cell, at))
    caught = caught_by(game, actor, stunt, area)
    resolution.emit(ev.StuntDone(by, ground.id, tuple(one.id for one in caught)))
    if area:
        off = game.grid.distance(at, aimed) if astray else 0
        resolution.emit(ev.AreaStruck(by, stunt.name, tuple(area), off))
    change_the_ground(resolution, by, cell, at)
    if stunt.helps and stunt.inflicts:
        resolution.then(*(Afflict(one.id, by, stunt.inflicts) for one in caught))
    elif stunt.damage or stunt.inflicts:
        areas.strike_area(resolution, by, as_weapon(ground, stunt), area, caught)


def change_the_ground(resolution: Resolution, by: FigureId, cell: Cell, at: Cell) -> None:
    """All that a stunt does for certain, once it has worked."""
    game = resolution.game
    ground, stunt = game.board.terrain[cell], game.board.stunt_at(cell)
    for place in called_by(game, ground.id):
        resolution.first_time(Milestone.CALLED_OFF.of(str(place)))
    for terrain, cells in changes(game.board, cell, at).items():
        resolution.emit(ev.GroundChanged(cells, terrain, "wrecked", by))
    for unit in game.battle.units.values():
        if unit.order == Order("use", cell=cell):
            resolution.emit(ev.OrderGiven(unit.id, Order()))
    if stunt.frees and has_room(resolution.game, cell):
        recruit(resolution, resolution[by], game.content.sheets[stunt.frees], "follower", near=cell)
