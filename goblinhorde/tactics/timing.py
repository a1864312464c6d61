"""Getting the first blow in, by letting a foe who is on his way do the walking.

Nobody waits for a foe who has stopped coming, so two sides never wait for each other.
"""

from goblinhorde.core.caching import Cache
from goblinhorde.core.grid import NOWHERE
from goblinhorde.model.commands import Run
from goblinhorde.model.figure import Effort, Figure
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.footing import pace_here
from goblinhorde.rules.battle.routes import gaps_to
from goblinhorde.tactics.decisions import Decision, because
from goblinhorde.tactics.scoring import maneuvers_for
from goblinhorde.tactics.situation import Situation
from goblinhorde.tactics.stunt_worth import promise
from goblinhorde.tactics.threats import THREAT_RANGE, is_awake, shoots, striking_distance
from goblinhorde.tactics.valuation import PAR, patience, temperament

# A foe who went this far in its last turn is taken to be on its way.
_ADVANCING = 4
_FOES_WATCHED, _NEAR_ENOUGH = 6, 2
# The share of a unit that must be in reach before it charges, and more for each point of pack.
_QUORUM, _PACK_QUORUM = 0.3, 0.05
# It is worth watching a foe's move first from this many times its striking distance.
_WITHIN_SIGHT = 4
# Ground is given only this early, or two wary sides would dance to and fro.
_SKIRMISHING_ROUNDS = 4
_IDLE = Effort()


def _at_leisure(me: Situation) -> bool:
    """Whether it has the temper to wait, and no errand or spell that cannot."""
    game, figure = me.game, me.figure
    besieging = figure.side == "foes" and game.scenario.objective.kind == "hold"
    hurried = figure.side == "goblins" and game.scenario.objective.deadline
    driven = (
        besieging or hurried or me.raiding or me.homeward or me.wants_out or game.battle.carrier
    )
    return patience(game) == 1 and not (driven or me.powers) and _is_wary(me)


def _is_wary(me: Situation) -> bool:
    """The bold wait only to keep in line with warier friends, and the heedless never do."""
    if not 0 < me.nature.caution < PAR:
        return bool(me.nature.caution)
    natures = (temperament(me.game, friend) for friend in me.game.standing(me.figure.side))
    return any(nature.caution >= PAR and not nature.distance for nature in natures)


_SAFE_DISTANCE = Cache[None, int]()


def oncoming(me: Situation) -> list[Figure]:
    return [foe for foe in me.foes[:_FOES_WATCHED] if is_awake(foe)]


def _is_yet_to_move(game: Game, foe: Figure) -> bool:
    return foe.unit not in game.battle.called and foe.unit not in game.battle.holding


def safe_distance(me: Situation) -> int:
    """The gap that it means to leave, while it waits for its foes. With 0 it does not wait."""
    return _SAFE_DISTANCE.of(me, _safe_distance)


def _safe_distance(me: Situation) -> int:
    game, figure = me.game, me.figure
    if me.boss or me.quarry or me.standoff or me.engaged or not _at_leisure(me):
        return 0
    foes = oncoming(me)
    if not foes or shoots(game, foes[0]) or _battle_is_joined(me, foes):
        return 0
    nearest = foes[0]
    # This near, whoever runs first strikes first.
    close = me.gap + figure.effort.moved <= striking_distance(game, figure) + _NEAR_ENOUGH
    if close and not gives_ground(me) and (figure.effort.run or can_strike_at_a_run(me)):
        return 0
    unproven = game.battle.round == 1 and _is_yet_to_move(game, nearest)
    if unproven or nearest.effort.moved >= _ADVANCING:
        # From here, a foe's walk ends just within its own charge, and a long throw away.
        mine, theirs = striking_distance(game, figure), striking_distance(game, nearest)
        return max(pace_here(game, nearest) + mine, theirs + 1)
    # One who stands his ground is approached in two stages, so that the last can be a charge.
    gap = striking_distance(game, nearest) + 1
    return gap if me.gap + figure.effort.moved > gap + _NEAR_ENOUGH else 0


def _battle_is_joined(me: Situation, foes: list[Figure]) -> bool:
    """A friend has been caught, or enough of its unit can strike: hanging back would fail them."""
    game, figure = me.game, me.figure
    gaps = gaps_to(game.grid, frozenset([foe.cell for foe in foes]))
    if 1 in [gaps[one.cell] for one in game.standing(figure.side)]:
        return True
    if me.gap > 2 * THREAT_RANGE:
        return False
    unit, far = game.members(figure.unit), striking_distance(game, figure)
    able = [gaps[one.cell] <= far + one.effort.run - one.effort.moved for one in unit]
    return sum(able) >= (_QUORUM + _PACK_QUORUM * me.nature.pack) * len(unit)


def gives_ground(me: Situation) -> bool:
    """To throw and step back is skirmishing. With nothing to throw, it is only running away."""
    return me.game.battle.round <= _SKIRMISHING_ROUNDS and bool(me.missile_range)


def can_strike_at_a_run(me: Situation) -> bool:
    run = Run(me.figure.id)
    return legal.allows(me.game, run) and legal.forecast(me.game, run).prelude


def _has_a_job(me: Situation) -> bool:
    """One who has been sent to use a thing waits only once he is there, with nothing to aim at."""
    if me.errand == NOWHERE:
        return False
    there = me.game.grid.distance(me.figure.cell, me.errand) <= 1
    return not there or promise(me.game, me.figure.side, me.errand) > 0


def postponement(able: list[Situation]) -> Decision | None:
    """A unit that can reach nobody puts off its turn until those who are coming have moved."""
    me, battle = able[0], able[0].game.battle
    game = me.game
    if battle.called.count(me.figure.unit) != 1 or any(one.figure.effort != _IDLE for one in able):
        return None
    if me.standoff or not _at_leisure(me) or any(_has_a_job(one) for one in able):
        return None
    foes = oncoming(me)
    if not foes or me.gap > _WITHIN_SIGHT * striking_distance(game, foes[0]):
        return None
    forestalled = me.gap <= striking_distance(game, foes[0]) and can_strike_at_a_run(me)
    if forestalled or any(foe.unit in battle.holding for foe in foes):
        return None
    coming = [foe for foe in foes if _is_yet_to_move(game, foe) and not shoots(game, foe)]
    if not coming or any(one.gap <= striking_distance(game, one.figure) for one in able):
        return None
    why = f"Nobody is in reach yet: let {coming[0].name} move first, and then pounce."
    return next((because(hold, why) for hold in maneuvers_for(me, "wait")), None)
