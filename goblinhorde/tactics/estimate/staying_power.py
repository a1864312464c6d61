"""How long a side can keep up a fight, once it starts to lose figures."""

from collections.abc import Iterable

from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Side
from goblinhorde.rules.engine.milestones import Milestone
from goblinhorde.tactics.estimate.armies import REMNANT, Army
from goblinhorde.tactics.estimate.matchups import habits

# The share of its own rounds that a figure loses to wounds and shocks before it falls.
_FALLING = 0.25


def staying(army: Army) -> float:
    return _rounds_at_full_punch((one.vigour * one.blows.best, one.rounds) for one in army.fighters)


def staying_by_wounds(army: Army) -> float:
    return _rounds_at_full_punch(
        (one.presence * one.blows.wounding, one.rounds_by_wounds) for one in army.fighters
    )


def _rounds_at_full_punch(punches_and_rounds: Iterable[tuple[float, float]]) -> float:
    """What a side's time is worth, if those who hit hardest for their life are felled first."""
    lasting = [(punch, rounds) for punch, rounds in punches_and_rounds if rounds]
    passed = dealt = whole = 0.0
    for punch, rounds in sorted(lasting, key=lambda one: -one[0] / one[1]):
        passed += rounds
        dealt += punch * (passed - _FALLING * rounds)
        whole += punch
    return max(dealt / max(whole, REMNANT**2), REMNANT)


def wavering(view: Game, side: Side, army: Army) -> float:
    """The share of a side's time that it stands to lose by running, once half of it is down."""
    if Milestone.HALF_DOWN.passed(view, side):
        return 0.0
    ranks = [one for one in view.figures.values() if one.side == side and one.role != "captive"]
    heads = len(ranks) + sum([one.life for one in army.fighters if one.force])
    left = heads - sum([one.status in ("down", "dead") for one in ranks])
    minded = {one.unit for one in ranks if one.role == "boss" and one.standing}
    running = [
        one.rounds * (1 - habits(view, one.kind).nerve)
        for one in army.fighters
        if not (one.figure and one.figure.unit in minded)
    ]
    return min(1.0, heads / 2 / max(left, 1)) * sum(running) / army.rounds
