"""Reducers for figures: where they are, what they carry, and how they fare."""

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model import events as ev
from goblinhorde.model.scene_kinds.battle import Item
from goblinhorde.model.state import Game, Party
from goblinhorde.rules.reducers.registry import Reducers, with_battle, with_figures, without_one

reduces = Reducers()


@reduces
def moved(game: Game, event: ev.Moved) -> Game:
    figure = game.figures[event.figure]
    effort = evolve(figure.effort, moved=figure.effort.moved + event.cost)
    trail = (figure.cell, *event.path)
    last_seen = trail[-1 - event.unwatched] if figure.seen else figure.last_seen
    return with_figures(game, evolve(figure, cell=trail[-1], effort=effort, last_seen=last_seen))


@reduces
def displaced(game: Game, event: ev.Displaced) -> Game:
    figure = game.figures[event.figure]
    last_seen = event.to if figure.seen and not event.unwatched else figure.last_seen
    return with_figures(game, evolve(figure, cell=event.to, last_seen=last_seen))


@reduces
def ran(game: Game, event: ev.Ran) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, effort=evolve(figure.effort, run=event.squares)))


@reduces
def left(game: Game, event: ev.Left) -> Game:
    return with_figures(game, evolve(game.figures[event.figure], status="gone", cell=NOWHERE))


@reduces
def sight_changed(game: Game, event: ev.SightChanged) -> Game:
    figures = game.figures
    return with_figures(
        game,
        *(evolve(figures[id], seen=True, last_seen=figures[id].cell) for id in event.spotted),
        *(evolve(figures[id], seen=False) for id in event.lost),
        *(evolve(figures[id], last_seen=NOWHERE) for id in event.cold),
    )


@reduces
def gear_lost(game: Game, event: ev.GearLost) -> Game:
    figure = game.figures[event.figure]
    game = with_figures(game, evolve(figure, gear=without_one(figure.gear, event.gear)))
    if event.cell == NOWHERE:
        return game
    items = (*game.battle.items, Item(event.cell, event.gear))
    return with_battle(game, evolve(game.battle, items=items))


@reduces
def gear_gained(game: Game, event: ev.GearGained) -> Game:
    figure = game.figures[event.figure]
    game = with_figures(game, evolve(figure, gear=(*figure.gear, event.gear)))
    if event.cell == NOWHERE:
        return game
    items = without_one(game.battle.items, Item(event.cell, event.gear))
    return with_battle(game, evolve(game.battle, items=items))


@reduces
def weapon_readied(game: Game, event: ev.WeaponReadied) -> Game:
    figure = game.figures[event.figure]
    gear = (event.gear, *without_one(figure.gear, event.gear))
    return with_figures(game, evolve(figure, gear=gear))


@reduces
def enlisted(game: Game, event: ev.Enlisted) -> Game:
    return with_figures(game, evolve(game.figures[event.figure], unit=event.unit, side=event.side))


@reduces
def actions_declared(game: Game, event: ev.ActionsDeclared) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, effort=evolve(figure.effort, declared=event.actions)))


@reduces
def action_taken(game: Game, event: ev.ActionTaken) -> Game:
    figure = game.figures[event.figure]
    before = figure.effort
    effort = evolve(
        before, actions=(*before.actions, event.action), committed=before.committed or event.commits
    )
    return with_figures(game, evolve(figure, effort=effort))


@reduces
def wounded(game: Game, event: ev.Wounded) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, wounds=figure.wounds + event.wounds))


@reduces
def healed(game: Game, event: ev.Healed) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, wounds=figure.wounds - event.wounds))


@reduces
def fatigued(game: Game, event: ev.Fatigued) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, fatigue=figure.fatigue + event.levels))


@reduces
def fell(game: Game, event: ev.Fell) -> Game:
    return with_figures(game, evolve(game.figures[event.figure], status="down"))


@reduces
def died(game: Game, event: ev.Died) -> Game:
    return with_figures(game, evolve(game.figures[event.figure], status="dead"))


@reduces
def revived(game: Game, event: ev.Revived) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, status="standing", wounds=event.wounds))


@reduces
def promoted(game: Game, event: ev.Promoted) -> Game:
    heir = evolve(game.figures[event.figure], role="boss", wild_card=True)
    bosses = tuple(heir.id if id == event.succeeds else id for id in game.party.bosses)
    unit = evolve(game.current_scene.units[heir.unit], leader=heir.id)
    scene = evolve(game.current_scene, units=game.current_scene.units | {unit.id: unit})
    return with_figures(evolve(game, party=Party(bosses), scene=scene), heir)


@reduces
def condition_gained(game: Game, event: ev.ConditionGained) -> Game:
    figure = game.figures[event.figure]
    others = (old for old in figure.conditions if old.kind != event.condition.kind)
    return with_figures(game, evolve(figure, conditions=(*others, event.condition)))


@reduces
def condition_lost(game: Game, event: ev.ConditionLost) -> Game:
    figure = game.figures[event.figure]
    others = tuple(old for old in figure.conditions if old.kind != event.kind)
    return with_figures(game, evolve(figure, conditions=others))


@reduces
def luck_changed(game: Game, event: ev.LuckChanged) -> Game:
    if event.pool:
        return evolve(
            game,
            scene=evolve(game.current_scene, foe_luck=game.current_scene.foe_luck + event.change),
        )
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, luck=figure.luck + event.change))


@reduces
def power_points_changed(game: Game, event: ev.PowerPointsChanged) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, power_points=figure.power_points + event.change))


@reduces
def knick_knacks_changed(game: Game, event: ev.KnickKnacksChanged) -> Game:
    figure = game.figures[event.figure]
    return with_figures(game, evolve(figure, knick_knacks=figure.knick_knacks + event.change))


@reduces
def spent(game: Game, event: ev.Spent) -> Game:
    figure = game.figures[event.figure]
    if event.this_round:
        this_round = (*figure.spent_this_round, event.what)
        return with_figures(game, evolve(figure, spent_this_round=this_round))
    return with_figures(game, evolve(figure, spent=(*figure.spent, event.what)))


@reduces
def replenished(game: Game, event: ev.Replenished) -> Game:
    figure = game.figures[event.figure]
    rest = tuple(what for what in figure.spent if what != event.what)
    return with_figures(game, evolve(figure, spent=rest))
