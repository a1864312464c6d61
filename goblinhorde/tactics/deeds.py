"""The best thing that a figure can do from where it stands.

A forecast is dear, so each kind of deed is weighed only when it has a chance of being the best.
"""

from collections.abc import Iterable, Iterator

from attrs import frozen

from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import FLEEING, HIDDEN, INVOKING, PRONE, UNAWARE, Figure
from goblinhorde.model.outlook import Forecast
from goblinhorde.model.state import Game
from goblinhorde.model.words import OTHER_SIDE
from goblinhorde.rules import legal
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.battle.hiding import Hide
from goblinhorde.rules.effects import fits
from goblinhorde.rules.hindrances import unspent_hindrances
from goblinhorde.rules.ruleset import WHOLE_TURN, rules_of
from goblinhorde.tactics.bearings import SHORT_LEASH, Bearings
from goblinhorde.tactics.errands import OBJECTIVE, errand_value, must_burn
from goblinhorde.tactics.judgement import PAR, is_decisive, patience, value_of, worth
from goblinhorde.tactics.targeting import bombardments, castings

_TARGETS_WEIGHED = 3
# The least that is worth an action, a javelin and a bomb. A blow that costs nothing is always.
_ACTION, _JAVELIN, _BOMB = 0.06, 0.12, 0.3
_POWER_POINT, _HIDING = 0.015, 0.5
# A blessing pays only if the fight lasts, and a blow pays now.
_BLESSING = 0.75
# The most that a ploy is likely to cost its victim, for each point of guile.
_PLOY = 0.09
# With an attack this good, nobody stops to think of anything else.
_KEEN = 0.3
# A roll this likely can afford to be fancy, and one this safe can afford a Hindrance.
_EASY_SHOT, _SAFE_ROLL = 0.65, 0.8


@frozen
class Deed:
    command: cmd.FigureCommand
    value: float
    forecast: Forecast = Forecast()


def deed_for(me: Bearings) -> Deed | None:
    actor = me.figure
    if actor.has(FLEEING):
        return None
    if actor.rattled or has_acted(actor):
        # Only something free is left, and only a Wild Card in trouble has any use for that.
        troubled = actor.wild_card and (actor.rattled or actor.has(PRONE))
        return _best(me, _maneuvers(me, actor.cell)) if troubled else None
    if errand := _best(me, _errands(me)):
        return errand
    targets = _targets(me)
    attack = _best_attack(me, targets)
    others = (*castings(me), *bombardments(me), *_ploys(me, targets, attack), *_attentions(me))
    busy = attack and (attack.value > _KEEN or not me.engaged)
    if not busy or any(one.escapable for one in actor.conditions):
        others += tuple(_precautions(me))
    return _better(attack, _best(me, others))


def has_acted(figure: Figure) -> bool:
    effort = figure.effort
    spent = effort.committed and len(effort.actions) >= effort.declared
    return spent or WHOLE_TURN in effort.actions


def weigh(game: Game, actor: Figure, command: cmd.FigureCommand) -> Deed | None:
    """What a command is worth, if it is legal."""
    if legal.refusal(game, command):
        return None
    if isinstance(command, cmd.Interact):
        return Deed(command, errand_value(game, actor, command.cell))
    forecast = legal.forecast(game, command)
    value = value_of(game, actor, forecast)
    if _is_hiding(command):
        # Whether there is any point has been settled already, and it takes no guile.
        value = _HIDING * forecast.chances[0][1]
    elif isinstance(command, cmd.Cast):
        power = game.content.powers[command.power]
        if power.does == "none" and power.target in ("self", "friend"):
            value *= _BLESSING
        value -= _POWER_POINT * power.forms[command.form].points
    if actor.side == "goblins" and forecast.check and "fire" in forecast.check.tags:
        value += OBJECTIVE / 2 * sum(must_burn(game, cell) for cell in forecast.area)
    return Deed(command, value, forecast)


def _better(one: Deed | None, other: Deed | None) -> Deed | None:
    return other if one is None or (other and other.value > one.value) else one


def _best(me: Bearings, commands: Iterable[cmd.FigureCommand]) -> Deed | None:
    best = None
    for command in commands:
        deed = weigh(me.game, me.figure, command)
        if deed and deed.value > _least_worth(me, deed):
            best = _better(best, deed)
    return best


def _least_worth(me: Bearings, deed: Deed) -> float:
    thrift = 0.25 if me.order.kind == "shoot" else 1.0
    if isinstance(deed.command, cmd.Bombard):
        return _BOMB * thrift
    if not isinstance(deed.command, cmd.Attack):
        return _ACTION * (2 if deed.forecast.ploy else 1)
    check = deed.forecast.check
    return _JAVELIN * thrift if check and "thrown" in check.tags else 0.0


def _targets(me: Bearings) -> list[Figure]:
    """The few foes most worth a thought. Somebody at one's throat comes before anyone afar."""
    game, actor = me.game, me.figure
    if me.quarry and game.distance(actor, me.quarry) <= me.arms_length:
        return [me.quarry]
    close = [foe for foe in me.foes if game.distance(actor, foe) <= me.arms_length]
    if me.engaged:
        close.sort(key=lambda foe: -worth(game, actor, foe) - foe.rattled)
        return close[:_TARGETS_WEIGHED]
    if me.quarry:
        return [me.quarry, *close[:1]]
    in_view = [foe for foe in me.foes if game.board.clear(actor.cell, foe.cell)]
    prized = (foe for foe in in_view[_TARGETS_WEIGHED:] if is_decisive(game, foe))
    return [*in_view[:_TARGETS_WEIGHED], *prized]


def _best_attack(me: Bearings, targets: list[Figure]) -> Deed | None:
    """Variations are weighed only on the best plain attack."""
    game, actor = me.game, me.figure
    plain = (
        cmd.Attack(actor.id, foe.id, weapon.id)
        for weapon in me.known.weapons
        for foe in targets
        if _suits(me, weapon, game.distance(actor, foe))
    )
    best = _best(me, plain)
    if best is None or not isinstance(chosen := best.command, cmd.Attack):
        return None
    cunning = me.nature.guile > PAR or (actor.wild_card and me.nature.guile)
    easy = best.forecast.chances[0][1] > _EASY_SHOT
    beyond_it = frozenset() if cunning and easy else rules_of(game).finicky_styles
    cell = game.figures[chosen.target].cell
    variations = (
        offer
        for offer in rules_of(game).techniques[chosen.tag].offers(game, actor, cell)
        if offer.weapon == chosen.weapon and offer.styles and beyond_it.isdisjoint(offer.styles)
    )
    return _better(best, _best(me, variations))


def _suits(me: Bearings, weapon: Gear, distance: int) -> bool:
    if weapon.is_melee and distance <= me.arms_length - me.known.in_hand.reach + weapon.reach:
        return True
    if weapon.burst or not weapon.range or (me.engaged and not weapon.inflicts):
        return False
    keeps = weapon.is_melee and sum(gear.is_melee for gear in me.known.usable) == 1
    return distance <= weapon.range[-1] and not keeps


def on_the_brink(game: Game, shover: Cell, foe: Figure) -> bool:
    """Whether a step straight back would put a foe in a pit or a fire."""
    behind = game.grid.shifted(foe.cell, *game.grid.heading(shover, foe.cell))
    return behind != NOWHERE and endangers(game, foe, behind)


def _ploys(me: Bearings, targets: list[Figure], attack: Deed | None) -> Iterator[cmd.Maneuver]:
    game, actor, guile = me.game, me.figure, me.nature.guile
    for place, foe in enumerate(targets if guile else ()):
        promise = _PLOY * guile * worth(game, actor, foe)
        tempting = place == 0 and (attack is None or attack.value < promise)
        if tempting or (game.distance(actor, foe) == 1 and on_the_brink(game, actor.cell, foe)):
            yield from _maneuvers(me, foe.cell)


def _maneuvers(me: Bearings, cell: Cell) -> Iterator[cmd.Maneuver]:
    offers = legal.offers_at(me.game, me.figure, cell)
    return (offer for offer in offers if isinstance(offer, cmd.Maneuver))


def _errands(me: Bearings) -> Iterator[cmd.Interact]:
    game, actor = me.game, me.figure
    for cell in (*me.goals, *(item.cell for item in game.battle.items)):
        if game.grid.distance(actor.cell, cell) <= 1 and errand_value(game, actor, cell):
            yield cmd.Interact(actor.id, cell)


def _precautions(me: Bearings) -> Iterator[cmd.Maneuver]:
    """What it can do for itself."""
    return (one for one in _maneuvers(me, me.figure.cell) if not _is_hiding(one) or _lurks(me))


def _is_hiding(command: cmd.FigureCommand) -> bool:
    return isinstance(command, cmd.Maneuver) and command.kind == Hide.kind


def _attentions(me: Bearings) -> Iterator[cmd.Maneuver]:
    """What it can do for, or to, the wounded and the underlings beside it."""
    game, actor = me.game, me.figure
    for other in game.figures.values():
        helpless = other.wounds and (other.side == actor.side or other.status == "down")
        underling = actor.wild_card and other.unit == actor.unit and me.engaged
        if (helpless or underling) and other.cell in game.grid.neighbours[actor.cell]:
            yield from _maneuvers(me, other.cell)


def _lurks(me: Bearings) -> bool:
    """Hiding needs a purpose: to creep past sleepers, to copy the boss, or to lie in wait."""
    if me.boss and me.game.distance(me.figure, me.boss) > SHORT_LEASH:
        return False
    if me.boss and me.boss.has(HIDDEN):
        return True
    others = me.game.standing(OTHER_SIDE[me.figure.side])
    if not (others and patience(me.game)):
        return False
    if all(foe.has(UNAWARE) for foe in others):
        return True
    return me.order.kind == "hold" or (me.nature.guile > PAR + 1 and not me.boss)


def invocation(game: Game, actor: Figure, deed: Deed) -> cmd.Invoke | None:
    """A boss who is short of luck lets a Hindrance spoil a roll that has plenty to spare."""
    check, chances = deed.forecast.check, deed.forecast.chances
    short = actor.role == "boss" and actor.luck <= 1 and not actor.has(INVOKING)
    if not (short and check and chances and chances[0][1] > _SAFE_ROLL):
        return None
    for hindrance in unspent_hindrances(game, actor):
        command = cmd.Invoke(actor.id, hindrance.id)
        if fits(hindrance.spoils, (check.trait, *check.tags)) and not legal.refusal(game, command):
            return command
    return None
