"""The best thing that a figure can do from where it stands.

A forecast is dear, so each kind of deed is weighed only when it has a chance of being the best.
"""

from collections.abc import Hashable, Iterator

from goblinhorde.core.copying import evolve
from goblinhorde.core.grid import NOWHERE, Cell
from goblinhorde.model import commands as cmd
from goblinhorde.model.entries import Gear
from goblinhorde.model.figure import FLEEING, HIDDEN, PRONE, UNAWARE, Figure
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import OTHER_SIDE
from goblinhorde.rules.battle.ground import endangers
from goblinhorde.rules.battle.sight import cover
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.actions import WHOLE_TURN
from goblinhorde.rules.figures.effects import granted
from goblinhorde.rules.figures.wards import has_weak_spot
from goblinhorde.tactics.decisions import Decision
from goblinhorde.tactics.forecasting import styles_for
from goblinhorde.tactics.interactions import errand_value
from goblinhorde.tactics.scoring import best_of, better, is_hiding, maneuvers
from goblinhorde.tactics.situation import SHORT_LEASH, Situation
from goblinhorde.tactics.targeting import bombardments, castings
from goblinhorde.tactics.valuation import PAR, is_decisive, patience, worth

_TARGETS_WEIGHED = 3
# The most that a ploy is likely to cost its victim, for each point of guile.
_PLOY = 0.09
# No ploy is heard from further off than this.
_EARSHOT = 6
# With an attack this good, nobody stops to think of anything else.
_KEEN = 0.3
# A roll this likely can afford to be fancy.
_EASY_SHOT = 0.65
# So can one that is this likely to hit and yet do no real harm.
_GLANCING = 0.45
# Less than any distance.
_NEVER = -1


def best_action(me: Situation) -> Decision | None:
    actor = me.figure
    if actor.has(FLEEING):
        return None
    if actor.stunned or has_acted(actor):
        return best_of(me, maneuvers(me, actor)) if _has_afterthoughts(me) else None
    composure = best_of(me, _precautions(me)) if actor.rattled else None
    if composure and composure.forecast.prelude:
        return composure
    if errand := best_of(me, _errands(me)):
        return errand
    targets = _targets(me)
    attack = _best_attack(me, targets) if targets else None
    others = (*castings(me), *bombardments(me), *_ploys(me, targets, attack), *_attentions(me))
    busy = attack and (attack.value > _KEEN or not me.engaged)
    # One who is rattled has weighed these already.
    if not actor.rattled and (not busy or any(one.escapable for one in actor.conditions)):
        others += tuple(_precautions(me))
    best = better(better(attack, composure), best_of(me, others))
    return evolve(best, instead_of=attack) if best and attack and best is not attack else best


def _has_afterthoughts(me: Situation) -> bool:
    """Whether it may want something free: a Wild Card in trouble, a seer or a shooter."""
    actor = me.figure
    troubled = actor.wild_card and (actor.rattled or actor.has(PRONE))
    return bool(troubled or me.standoff or granted(me.game, actor, "second-sight"))


def has_acted(figure: Figure) -> bool:
    effort = figure.effort
    spent = effort.committed and len(effort.actions) >= effort.declared
    return spent or WHOLE_TURN in effort.actions


def _targets(me: Situation) -> list[Figure]:
    """The few foes most worth a thought. Somebody at one's throat comes before anyone afar."""
    game, actor = me.game, me.figure
    if me.quarry and game.distance(actor, me.quarry) <= me.arms_length:
        return [me.quarry]
    away = game.grid.distances_from(actor.cell)
    close = [foe for foe in me.foes if away[foe.cell] <= me.arms_length]
    if me.engaged:
        close.sort(key=lambda foe: -worth(game, actor, foe) - foe.rattled)
        return close[:_TARGETS_WEIGHED]
    if me.quarry:
        return [me.quarry, *close[:1]]
    if me.gap > _EARSHOT and not any(weapon.range for weapon in me.known.weapons):
        return []
    in_view = [foe for foe in me.foes if game.board.clear(actor.cell, foe.cell)]
    prized = (foe for foe in in_view[_TARGETS_WEIGHED:] if is_decisive(game, foe))
    return [*in_view[:_TARGETS_WEIGHED], *prized]


def _unlike(me: Situation, foes: list[Figure]) -> list[Figure]:
    """Of foes who are alike and alike placed, the nearest speaks for the rest."""
    if len(foes) < 2:
        return foes
    game, actor = me.game, me.figure
    kinds: dict[Hashable, Figure] = {}
    for foe in sorted(foes, key=lambda foe: game.distance(actor, foe)):
        friends = sum([near.side == actor.side for near in game.beside(foe.cell)])
        placed = (friends, cover(game, actor.cell, foe.cell), game.board.light[foe.cell])
        sort = (foe.creature, foe.gear, foe.conditions, foe.wounds, worth(game, actor, foe))
        kinds.setdefault((sort, placed), foe)
    return list(kinds.values())


def _best_attack(me: Situation, targets: list[Figure]) -> Decision | None:
    """Variations are weighed only on the best plain blow, and the best plain shot."""
    game, actor = me.game, me.figure
    limits = [(one.id, _swing(me, one), _shot(me, one)) for one in me.known.weapons]
    furthest = max([max(swing, shot) for _, swing, shot in limits])
    away = game.grid.distances_from(actor.cell)
    targets = _unlike(me, [foe for foe in targets if away[foe.cell] <= furthest])
    swings: list[cmd.Attack] = []
    shots: list[cmd.Attack] = []
    for weapon, swing, shot in limits:
        for foe in targets:
            if away[foe.cell] <= swing:
                swings.append(cmd.Attack(actor.id, foe.id, weapon))
            elif away[foe.cell] <= shot:
                shots.append(cmd.Attack(actor.id, foe.id, weapon))
    return better(_varied(me, swings), _varied(me, shots))


def _with_called_shots(me: Situation, attacks: list[cmd.Attack]) -> list[cmd.Attack]:
    """Anybody will aim for a weak spot, even where a plain blow would be worth nothing."""
    game, finicky = me.game, rules_of(me.game).actions.finicky_styles
    called = [
        evolve(plain, styles=styles)
        for plain in attacks
        if has_weak_spot(game, game.figures[plain.target])
        for styles in styles_for(game, plain)
        if not finicky.isdisjoint(styles)
    ]
    return attacks + called


def _varied(me: Situation, attacks: list[cmd.Attack]) -> Decision | None:
    """The best of these, or a variation on it."""
    plain = best_of(me, _with_called_shots(me, attacks)) if attacks else None
    if plain is None or not isinstance(chosen := plain.command, cmd.Attack):
        return None
    finicky = rules_of(me.game).actions.finicky_styles
    beyond_it = frozenset() if _picks_its_spot(me, plain) else finicky
    variations = (
        cmd.Attack(chosen.actor, chosen.target, chosen.weapon, styles)
        for styles in styles_for(me.game, chosen)
        if beyond_it.isdisjoint(styles)
    )
    varied = best_of(me, variations)
    return evolve(varied, instead_of=plain) if varied and varied.value > plain.value else plain


def _picks_its_spot(me: Situation, plain: Decision) -> bool:
    """The cunning think of it whenever a hit is easy, and others once their hits bounce off."""
    hit, harm = plain.forecast.chances[0][1], plain.forecast.chances[-1][1]
    cunning = me.nature.guile > PAR or me.figure.wild_card
    return bool(me.nature.guile) and ((cunning and hit > _EASY_SHOT) or hit - harm > _GLANCING)


def _swing(me: Situation, weapon: Gear) -> int:
    """How far off it could strike with a weapon."""
    return me.arms_length - me.known.in_hand.reach + weapon.reach if weapon.is_melee else _NEVER


def _shot(me: Situation, weapon: Gear) -> int:
    """How far off it would think of throwing or shooting one."""
    if weapon.burst or not weapon.range or (me.engaged and not weapon.inflicts):
        return _NEVER
    keeps = weapon.is_melee and me.known.melee_gear == 1
    return _NEVER if keeps else weapon.range[-1]


def on_the_brink(game: Game, shover: Cell, foe: Figure) -> bool:
    """Whether a step straight back would put a foe in a pit or a fire."""
    behind = game.grid.shifted(foe.cell, *game.grid.heading(shover, foe.cell))
    return behind != NOWHERE and endangers(game, foe, behind)


def _ploys(me: Situation, targets: list[Figure], attack: Decision | None) -> Iterator[cmd.Maneuver]:
    game, actor, guile = me.game, me.figure, me.nature.guile
    for grip in actor.conditions:
        if grip.tether and not grip.escapable:
            yield from maneuvers(me, game.figures[grip.tether])
    for place, foe in enumerate(targets if guile else ()):
        distance = game.distance(actor, foe)
        tempting = (
            place == 0
            and distance <= _EARSHOT
            and (attack is None or attack.value < _PLOY * guile * worth(game, actor, foe))
        )
        if tempting or (distance == 1 and on_the_brink(game, actor.cell, foe)):
            yield from maneuvers(me, foe)


def _errands(me: Situation) -> Iterator[cmd.Interact]:
    game, actor = me.game, me.figure
    away = game.grid.distances_from(actor.cell)
    walls = [patch.cell for patch in game.battle.patches if not me.foes]
    for cell in (*me.goals, *[item.cell for item in game.battle.items], *walls):
        if away[cell] <= 1 and errand_value(game, actor, cell):
            yield cmd.Interact(actor.id, cell)


def _precautions(me: Situation) -> Iterator[cmd.Maneuver]:
    """What it can do for itself."""
    return (one for one in maneuvers(me, me.figure) if not is_hiding(one) or _lurks(me))


def _attentions(me: Situation) -> Iterator[cmd.Maneuver]:
    """What it can do for, or to, the wounded and the underlings beside it."""
    game, actor = me.game, me.figure
    ring, leading = game.grid.neighbours[actor.cell], actor.wild_card and me.engaged
    for other in game.figures.values():
        if (other.wounds or leading) and other.cell in ring:
            helpless = other.wounds and (other.side == actor.side or other.status == "down")
            if helpless or (leading and other.unit == actor.unit):
                yield from maneuvers(me, other)


def _lurks(me: Situation) -> bool:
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
