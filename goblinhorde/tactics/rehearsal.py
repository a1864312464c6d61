"""What some figures mean to do, walked through on a view with no dice thrown."""

from collections.abc import Collection, Iterable, Iterator

from attrs import frozen

from goblinhorde.core.caching import lazy
from goblinhorde.core.copying import evolve
from goblinhorde.core.dice import Damage
from goblinhorde.model import commands as cmd
from goblinhorde.model import events as ev
from goblinhorde.model.figure import PRONE, Effort, Figure, FigureId, UnitId
from goblinhorde.model.forecasts import Forecast
from goblinhorde.model.state import Game, Vision
from goblinhorde.model.steps import Turn
from goblinhorde.rules import legal
from goblinhorde.rules.battle.burrowing import Burrow, tunnel
from goblinhorde.rules.battle.interacting import lying_at, use_of
from goblinhorde.rules.battle.routes import FAR, Route, routes
from goblinhorde.rules.battle.sight import update_sight
from goblinhorde.rules.battle.stunts import change_the_ground
from goblinhorde.rules.decide import technique_for
from goblinhorde.rules.engine.resolution import AfterScene, Question, Resolution, Task
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.reducers import apply_event, fold
from goblinhorde.rules.reducers.registry import with_figures
from goblinhorde.tactics.cunning_player import fresh_order, next_decision

_LONGEST_RUN = 20
# It gives the rate of exchange between a share of a figure's strength and its chance of a wound.
_USUAL_HIT = Damage((6, 6))
# What an action does to its own actor, however the dice fall.
_COSTS = (
    ev.ActionTaken, ev.ActionsDeclared, ev.ConditionGained, ev.ConditionLost, ev.Spent, ev.GearLost,
)  # fmt: skip


@frozen(slots=False)
class Rehearsed:
    """One command, between the states that it is supposed to lead from and to."""

    command: cmd.FigureCommand
    before: Game
    after: Game
    forecast: Forecast = Forecast()
    route: Route | None = None

    @lazy
    def wounds(self) -> dict[FigureId, float]:
        """The chance that it wounds each figure whom it might. Exact for the one it is aimed at."""
        game, forecast, rules = self.before, self.forecast, rules_of(self.before)
        if not (forecast.blow or _is_a_blast(game, self.command)):
            return {}
        wounds = {}
        for id, impact in forecast.impacts:
            usual = rules.harm.odds(game, rules.harm.plain_blow(id, _USUAL_HIT, ""))
            if impact > 0 and usual.impact:
                wounds[id] = min(1.0, impact * usual.wound / usual.impact)
        exact = dict(forecast.chances).get(rules.terms.harm_verb)
        return wounds | ({forecast.blow.victim: exact} if forecast.blow and exact else {})


def _is_a_blast(game: Game, command: cmd.FigureCommand) -> bool:
    if isinstance(command, cmd.DoStunt):
        return bool(game.board.stunt_at(command.cell).damage)
    if isinstance(command, cmd.Cast):
        return bool(game.content.powers[command.power].forms[command.form].damage)
    return isinstance(command, cmd.Bombard) and bool(game.content.gear[command.weapon].damage)


def rehearse(view: Game, figures: Collection[FigureId]) -> Iterator[Rehearsed]:
    """The cunning player's turn for these figures, supposing that nobody falls meanwhile."""
    waiting, done = list(figures), set[cmd.FigureCommand]()
    while decision := next_decision(
        view, [view.figures[id] for id in waiting if view.figures[id].standing]
    ):
        if (command := decision.command) in done:
            # It is something free, whose effect cannot be supposed.
            waiting.remove(command.actor)
        else:
            done.add(command)
            yield (step := suppose(view, command, decision.forecast))
            view = step.after


def suppose(view: Game, command: cmd.FigureCommand, forecast: Forecast | None = None) -> Rehearsed:
    """A legal command costs what it costs, and gains only what is certain."""
    actor = view.figures[command.actor]
    match command:
        case cmd.Move(to=to):
            # The die for a run may be kinder than was supposed.
            route = routes(view, actor).get(to) or routes(view, actor, FAR)[to]
            return Rehearsed(command, view, up_and_along(view, actor, route), route=route)
        case cmd.Leave():
            after = apply_event(view, ev.Left(actor.id, "fled"))
        case cmd.Interact(cell=cell) if use_of(view, actor, cell) == "pick-up":
            gained = ev.GearGained(actor.id, lying_at(view, cell), cell)
            after = fold(view, (ev.Moved(actor.id, (), 1), gained))
        case cmd.DoStunt(cell=cell, at=at):
            resolution = Resolution(_paid_for(view, command), dull_dice)
            # It is supposed to work, if it has not done so already.
            if resolution.game.board.terrain[cell] is view.board.terrain[cell]:
                change_the_ground(resolution, actor.id, cell, at)
            after = resolution.game
        case cmd.Maneuver(kind=Burrow.kind, target=target):
            after = fold(view, tunnel(view, actor, view.figures[target]))
        case cmd.Run():
            chance = rules_of(view).sheets.run_chance
            usual = sum(chance(view, actor, n) >= 0.5 for n in range(1, _LONGEST_RUN))
            after = apply_event(_paid_for(view, command), ev.Ran(actor.id, usual))
        case _:
            after = _paid_for(view, command)
    return Rehearsed(command, view, after, forecast or legal.forecast(view, command))


def up_and_along(view: Game, actor: Figure, route: Route) -> Game:
    """It gets up if it is down, and nothing goes wrong on the way."""
    rising = [ev.ConditionLost(actor.id, PRONE)] * actor.has(PRONE)
    return fold(view, [*rising, ev.Moved(actor.id, route.path, route.cost)])


def _paid_for(view: Game, command: cmd.FigureCommand) -> Game:
    """The rules play it out with dull dice, so that a Wild Attack's price is the real one."""
    # A view has no vision to wake from, so the present stands in for one.
    present = Vision(view.figures, view.battle)
    resolution = Resolution(evolve(view, saga=None, vision=present), dull_dice)
    waiting = len(resolution.steps)
    technique_for(view, command).perform(resolution, command)
    while len(resolution.steps) > waiting:
        step = resolution.steps.pop()
        if isinstance(step, Task):
            step.run(resolution)
        elif isinstance(step, Question):
            step.answer(resolution, step.prompt(resolution.game).choices[-1].id)
    if not any(map(resolution.used, ("dice", "cards", "tables"))):
        return evolve(resolution.game, saga=view.saga, vision=view.vision)
    costs = (one for one in resolution.events if isinstance(one, _COSTS))
    return fold(view, (one for one in costs if one.figure == command.actor))


def about_to_act(view: Game, unit: UnitId, actors: Iterable[Figure]) -> Game:
    view = evolve(with_figures(view, *map(_ready, actors)), steps=(Turn(unit),))
    order = fresh_order(view, unit)
    return apply_event(view, ev.OrderGiven(unit, order.order)) if order else view


def _ready(figure: Figure) -> Figure:
    """As its turn starts, if it pulls itself together."""
    lasting = tuple(
        one
        for one in figure.conditions
        if one.until not in ("next-turn", "turn-end") and (one.mild or not one.rattled)
    )
    return evolve(figure, effort=Effort(), conditions=lasting)


def on_its_own(game: Game) -> Game:
    """No scene follows this battle."""
    return evolve(game, steps=tuple(one for one in game.steps if not isinstance(one, AfterScene)))


def with_fresh_eyes(view: Game) -> Game:
    """Who can see whom, after some supposed moves."""
    resolution = Resolution(evolve(view, saga=None), dull_dice)
    update_sight(resolution)
    return resolution.game


def dull_dice(seed: str, stream: str, counter: int, choices: int) -> int:
    """Neither a mishap nor an ace."""
    return int(choices > 2)
