"""The plain player: it goes to the nearest foe, attacks with its best weapon, and spends luck."""

from goblinhorde.core.grid import Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import FLEEING, PRONE, Figure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.scene import Order
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.routes import FAR, allowance, distances
from goblinhorde.rules.battle.weapons import Reload
from goblinhorde.rules.decide import acting_unit, waiting_question
from goblinhorde.tactics.positions.headings import heading
from goblinhorde.tactics.situation import Situation


def choose_plainly(view: Game) -> cmd.Command:
    if question := waiting_question(view):
        return cmd.Answer(_answer(question.prompt(view)).id)
    able = (figure for figure in view.members(acting_unit(view) or "") if not figure.idle)
    steps = (_step(Situation(view, figure, Order())) for figure in able)
    return next(filter(None, steps), cmd.EndTurn())


def _answer(prompt: Prompt) -> Choice:
    """Luck is spent whenever it might help, with no thought for later."""
    return max(reversed(prompt.choices), key=lambda choice: choice.gain)


def _step(me: Situation) -> cmd.FigureCommand | None:
    game, figure = me.game, me.figure
    if figure.has(FLEEING):
        return _advance(me, game.board.ways_out)
    if not me.foes:
        return _advance(me, heading(me).goals)
    foe = me.foes[0]
    if not _in_range(me, foe) and (step := _advance(me, (foe.cell,))):
        return step
    reload = cmd.Maneuver(figure.id, Reload.kind)
    return _best_attack(me, foe) or (None if legal.refusal(game, reload) else reload)


def _in_range(me: Situation, foe: Figure) -> bool:
    """Beside it, or, for one with a bow, within short range of it."""
    bows = (gear.range[0] for gear in me.known.weapons if gear.skill == "shooting" and gear.range)
    near = me.gap <= max(bows, default=1) and me.game.board.clear(me.figure.cell, foe.cell)
    return near and not me.figure.has(PRONE)


def _advance(me: Situation, goals: tuple[Cell, ...]) -> cmd.FigureCommand | None:
    """It walks, and runs only if next turn's walk would not get it there either."""
    game, figure = me.game, me.figure
    field = distances(game, figure, goals)
    if allowance(game, figure):
        safe = (cell for cell, route in me.reach.items() if not route.hazards)
        here = figure.cell
        cell = min(safe, key=lambda one: (max(1, field[one]), me.reach[one].cost), default=None)
        if figure.has(FLEEING):
            cell = min(me.reach, key=field.__getitem__, default=None)
        if cell is not None and (field[cell] < field[here] or figure.has(PRONE)):
            return cmd.Move(figure.id, cell)
    far = figure.has(FLEEING) or figure.effort.moved + 1 < field[figure.cell] < FAR
    run = cmd.Run(figure.id)
    return run if far and figure.effort.moved and not legal.refusal(game, run) else None


def _best_attack(me: Situation, foe: Figure) -> cmd.Attack | None:
    game, figure = me.game, me.figure

    def harm(attack: cmd.Attack) -> float:
        impacts = legal.forecast(game, attack).impacts
        return sum(impact if id == foe.id else -impact for id, impact in impacts)

    attacks = (cmd.Attack(figure.id, foe.id, weapon.id) for weapon in me.known.weapons)
    rated = [(harm(attack), attack) for attack in attacks if not legal.refusal(game, attack)]
    best = max(rated, key=lambda pair: pair[0], default=None)
    return best[1] if best and best[0] >= 0 else None
