"""Reducers for a battle: its units, rounds, turn order and ground."""

from itertools import count

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.board import Tiles
from goblinhorde.model.figure import Effort
from goblinhorde.model.scene_kinds.battle import Patch
from goblinhorde.model.state import Game, Party, Vision
from goblinhorde.rules.reducers.registry import Reducers, with_battle, with_figures

reduces = Reducers()
_NO_EFFORT = Effort()


@reduces
def battle_began(game: Game, event: ev.BattleBegan) -> Game:
    adventure = evolve(game.current_adventure, scenes=(*game.current_adventure.scenes, "battle"))
    unseen = (evolve(figure, seen=False) for figure in game.figures.values())
    return with_figures(evolve(game, adventure=adventure, scene=event.battle, drawn=()), *unseen)


@reduces
def battle_ended(game: Game, event: ev.BattleEnded) -> Game:
    return evolve(game, scene=evolve(game.battle, outcome=event.outcome), vision=None)


@reduces
def unit_arrived(game: Game, event: ev.UnitArrived) -> Game:
    units = game.current_scene.units | {event.unit.id: event.unit}
    known = game.party.bosses
    bosses = (f.id for f in event.figures if f.role == "boss" and f.id not in known)
    game = evolve(
        game, party=Party((*known, *bosses)), scene=evolve(game.current_scene, units=units)
    )
    return with_figures(game, *event.figures)


@reduces
def round_began(game: Game, event: ev.RoundBegan) -> Game:
    scene = game.current_scene.in_round(event.round)
    rested = (evolve(f, spent_this_round=()) for f in game.figures.values() if f.spent_this_round)
    return with_figures(evolve(game, scene=scene), *rested)


@reduces
def turns_ordered(game: Game, event: ev.TurnsOrdered) -> Game:
    return evolve(game, scene=evolve(game.current_scene, order=event.order))


@reduces
def turn_began(game: Game, event: ev.TurnBegan) -> Game:
    battle = evolve(game.battle, called=(*game.battle.called, event.unit))
    fresh = (evolve(figure, effort=_NO_EFFORT) for figure in game.members(event.unit))
    return with_figures(with_battle(game, battle), *fresh)


@reduces
def turn_held(game: Game, event: ev.TurnHeld) -> Game:
    return with_battle(game, evolve(game.battle, holding=(*game.battle.holding, event.unit)))


@reduces
def hold_ended(game: Game, event: ev.HoldEnded) -> Game:
    battle = game.battle
    holding = tuple(unit for unit in battle.holding if unit != event.unit)
    return with_battle(game, evolve(battle, holding=holding, called=(*battle.called, event.unit)))


@reduces
def turn_foreseen(game: Game, event: ev.TurnForeseen) -> Game:
    return evolve(game, vision=Vision(game.figures, game.battle))


@reduces
def turn_relived(game: Game, event: ev.TurnRelived) -> Game:
    if game.vision is None:
        raise LookupError("no turn was foreseen")
    # A figure keeps its id for the whole log, even one that was only summoned in a vision.
    undreamt = {id: evolve(f, status="gone", cell=NOWHERE) for id, f in game.figures.items()}
    units = game.battle.units | game.vision.battle.units
    battle = evolve(game.vision.battle, units=units)
    return evolve(game, figures=undreamt | game.vision.figures, scene=battle, vision=None)


@reduces
def order_given(game: Game, event: ev.OrderGiven) -> Game:
    unit = evolve(game.battle.units[event.unit], order=event.order)
    return with_battle(game, evolve(game.battle, units=game.battle.units | {unit.id: unit}))


@reduces
def stance_set(game: Game, event: ev.StanceSet) -> Game:
    unit = evolve(game.battle.units[event.unit], stance=event.stance)
    return with_battle(game, evolve(game.battle, units=game.battle.units | {unit.id: unit}))


@reduces
def milestone_passed(game: Game, event: ev.MilestonePassed) -> Game:
    return evolve(
        game, scene=evolve(game.current_scene, passed=(*game.current_scene.passed, event.milestone))
    )


@reduces
def zone_laid(game: Game, event: ev.ZoneLaid) -> Game:
    return with_battle(game, evolve(game.battle, zones=(*game.battle.zones, event.zone)))


@reduces
def ground_changed(game: Game, event: ev.GroundChanged) -> Game:
    battle, width = game.battle, len(game.battle.tiles.rows[0])
    legend = battle.tiles.legend
    mark = next((mark for mark, id in legend.items() if id == event.terrain), None)
    mark = mark or next(chr(code) for code in count(ord("a")) if chr(code) not in legend)
    marks = list("".join(battle.tiles.rows))
    patches = [patch for patch in battle.patches if patch.cell not in event.cells]
    for cell in event.cells:
        if event.until_round:
            patches.append(Patch(cell, legend[marks[cell]], event.until_round))
        marks[cell] = mark
    rows = tuple("".join(marks[start : start + width]) for start in range(0, len(marks), width))
    tiles = Tiles(rows, legend | {mark: event.terrain})
    return with_battle(game, evolve(battle, tiles=tiles, patches=tuple(patches)))


@reduces
def prize_taken(game: Game, event: ev.PrizeTaken) -> Game:
    return with_battle(game, evolve(game.battle, carrier=event.figure, goal=NOWHERE))


@reduces
def prize_dropped(game: Game, event: ev.PrizeDropped) -> Game:
    return with_battle(game, evolve(game.battle, carrier="", goal=event.cell))
