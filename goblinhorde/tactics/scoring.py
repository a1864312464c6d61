"""What one command is worth, and which of several is the best."""

from collections.abc import Iterable, Iterator
from functools import cache

from goblinhorde.core import chance
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.hiding import Hide
from goblinhorde.rules.decide import technique_for
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.engine.ruleset import Ruleset, rules_of
from goblinhorde.rules.engine.technique import NamedManeuver, Use
from goblinhorde.tactics.decisions import Decision
from goblinhorde.tactics.forecasting import foreseen
from goblinhorde.tactics.interactions import OBJECTIVE, errand_value, must_burn
from goblinhorde.tactics.reprisals import after_reprisals
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_worth import lasting_worth
from goblinhorde.tactics.threats import THREAT_RANGE
from goblinhorde.tactics.valuation import value_of

# The least that is worth an action, a javelin and a bomb. A blow that costs nothing is always.
_ACTION, _JAVELIN, _BOMB = 0.06, 0.07, 0.3
_POWER_POINT, _HIDING = 0.015, 0.5
# A blessing pays only if the fight lasts, and a blow pays now.
_BLESSING = 0.75


def weigh(game: Game, actor: Figure, command: cmd.FigureCommand) -> Decision | None:
    """What a command is worth, if it is legal."""
    if isinstance(command, cmd.Interact):
        allowed = legal.allows(game, command)
        return Decision(command, errand_value(game, actor, command.cell)) if allowed else None
    if (forecast := foreseen(game, command)) is None:
        return None
    value = value_of(game, actor, forecast)
    if isinstance(command, cmd.Attack):
        value = after_reprisals(game, actor, game.figures[command.target], forecast, value)
    elif is_hiding(command):
        # Whether there is any point has been settled already, and it takes no guile.
        value = _HIDING * forecast.chances[0][1]
    elif isinstance(command, cmd.DoStunt):
        value += forecast.chances[0][1] * lasting_worth(game, actor.side, command.cell)
    elif isinstance(command, cmd.Cast):
        power = game.content.powers[command.power]
        if power.does == "none" and power.target in ("self", "friend"):
            value *= _BLESSING
        value -= _POWER_POINT * power.forms[command.form].points
    if actor.side == "goblins" and forecast.check and "fire" in forecast.check.tags:
        value += OBJECTIVE / 2 * sum(must_burn(game, cell) for cell in forecast.area)
    return Decision(command, value, forecast)


def better(one: Decision | None, other: Decision | None) -> Decision | None:
    return other if one is None or (other and other.value > one.value) else one


def best_of(me: Situation, commands: Iterable[cmd.FigureCommand]) -> Decision | None:
    best = None
    for command in commands:
        decision = weigh(me.game, me.figure, command)
        if decision and decision.value > _least_worth(me, decision) and not _too_rash(me, decision):
            best = better(best, decision)
    return best


def _too_rash(me: Situation, decision: Decision) -> bool:
    """The careful never let fly at a foe who has a friend beside him."""
    command, check = decision.command, decision.forecast.check
    if not (me.stance == "careful" and isinstance(command, cmd.Attack)):
        return False
    around = me.game.beside(me.game.figures[command.target].cell)
    crowded = any(near.side == me.figure.side and near is not me.figure for near in around)
    return crowded and check is not None and "ranged" in check.tags


def _least_worth(me: Situation, decision: Decision) -> float:
    thrift = 0.25 if me.order.kind == "shoot" else 1.0
    if isinstance(decision.command, cmd.Bombard):
        return _BOMB * thrift
    if not isinstance(decision.command, cmd.Attack):
        return _ACTION
    check = decision.forecast.check
    return _JAVELIN * thrift if check and "thrown" in check.tags else 0.0


def is_hiding(command: cmd.FigureCommand) -> bool:
    return isinstance(command, cmd.Maneuver) and command.kind == Hide.kind


def maneuvers(me: Situation, target: Figure) -> Iterator[cmd.Maneuver]:
    """All that the ruleset offers to be done to a figure. Some may be refused."""
    game, actor = me.game, me.figure
    aims = ("foe",) if target.side != actor.side else ("friend",) + ("self",) * (target is actor)
    for technique in _foreseeable(rules_of(game), aims):
        if technique.use != "guard" or me.gap <= THREAT_RANGE:
            yield from technique.offers(game, actor, target.cell)


@cache
def _named(rules: Ruleset) -> list[NamedManeuver]:
    return [one for one in rules.actions.techniques.values() if isinstance(one, NamedManeuver)]


@cache
def _foreseeable(rules: Ruleset, aims: tuple[str, ...]) -> list[NamedManeuver]:
    """One that has no forecast of its own could never be worth anything."""
    named = (one for one in _named(rules) if one.aimed_at in aims)
    return [one for one in named if type(one).forecast_on is not NamedManeuver.forecast_on]


def maneuvers_for(me: Situation, use: Use, target: Figure | None = None) -> Iterator[cmd.Maneuver]:
    """The legal ones with this use. A ruleset may have none."""
    for technique in _named(rules_of(me.game)):
        if technique.use == use:
            offers = technique.offers(me.game, me.figure, (target or me.figure).cell)
            yield from (offer for offer in offers if legal.allows(me.game, offer))


def supposing(me: Situation, command: cmd.FigureCommand) -> Situation:
    """How things would stand after a command that throws no dice."""
    resolution = Resolution(me.game, chance.draw)
    technique_for(me.game, command).perform(resolution, command)
    return Situation(resolution.game, resolution[me.figure.id], me.order)
