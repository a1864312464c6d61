"""What a choice costs against its rivals: at a glance, and then by playing them out."""

from collections.abc import Iterable, Sequence
from statistics import fmean, pvariance

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.fresh_dice import BATCH, Trial
from goblinhorde.play.analysis.luck import expected
from goblinhorde.play.analysis.playouts import play_out, playable
from goblinhorde.play.analysis.results import ACCEPTED, MARKED
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import appraising
from goblinhorde.tactics.search.options import Option

# Questions that a rehearsal can judge. The rest hang on dice.
TIMING = ("rush", "hold")
# A rehearsal throws no dice, and overstates: only this much of a difference in it counts. The
# best of many is flattered by their flaws besides.
_TRUST, _TRUST_IN_A_SEARCH = 0.6, 0.25
# How far out a glance may be: so much, and so much more for each point that it claims.
_GLANCE_DOUBT, _GLANCE_DOUBT_A_POINT = 0.05, 0.5
# The usual spread of two playouts. It is mixed in, lest a few that agree seem certain.
_SPREAD = 0.25
_FEWEST_BATCHES, _MOST_BATCHES = 2, 6
# In standard errors.
_SURE = 2.0


@frozen
class Cost:
    amount: float
    better: Option
    # How many were played out to find it.
    commands: int = 0


def at_a_glance(
    seen: Game, played: Option, usual: Option, others: Iterable[Option]
) -> Work[list[Cost]]:
    """Against the usual choice and the best of the others, dearest first, if they seem better."""
    rivals = [one for one in dict.fromkeys((usual, *others)) if one != played]
    values = {}
    for option in (played, *rivals) if rivals else ():
        values[option] = _sign(seen) * (yield from _glance(seen, option))
    found = [Cost(_TRUST * (values[usual] - values[played]), usual)] if usual in rivals else []
    par = max(values.get(played, 0.0), values.get(usual, 0.0))
    if rivals and values[best := max(rivals, key=values.__getitem__)] > par:
        lead = _TRUST_IN_A_SEARCH * (values[best] - par)
        found.insert(0, Cost(_TRUST * (par - values[played]) + lead, best))
    return [one for one in found if one.amount > 0]


def _sign(seen: Game) -> int:
    return 1 if side_to_move(seen) == "goblins" else -1


def _glance(seen: Game, option: Option) -> Work[float]:
    question = waiting_question(seen)
    if question and question.prompt(seen).topic not in TIMING:
        return (yield from expected(playable(seen), option[0], "glance", BATCH, []))
    return as_chance((yield from appraising(seen, option)))


def played_out(seen: Game, played: Option, suspected: Sequence[Cost]) -> Work[Cost]:
    """All get the same dice, in batches until it is clear. A cost in doubt is never marked."""
    start, sign, commands = playable(seen), _sign(seen), 0
    leads: dict[Cost, list[float]] = {one: [] for one in suspected}
    for batch in range(_MOST_BATCHES):
        for number in range(batch * BATCH, (batch + 1) * BATCH):
            ends = {}
            for option in (played, *(rival.better for rival in leads)):
                trial = Trial("playout", number)
                ends[option] = yield from play_out(start, option, trial)
                commands += trial.commands
            for rival, found in leads.items():
                found.append(sign * (ends[rival.better] - ends[played]))
        beliefs = {rival: _belief(rival.amount, found) for rival, found in leads.items()}
        best = max(beliefs, key=beliefs.__getitem__)
        amount, doubt = beliefs[best]
        if amount + doubt < MARKED:
            break
        if batch + 1 >= _FEWEST_BATCHES:
            leads = {best: leads[best]}
            if amount < doubt or amount - _SURE * doubt > MARKED:
                break
    if amount < _SURE * doubt:
        amount = min(amount - doubt, ACCEPTED)
    return Cost(max(0.0, amount), best.better, commands)


def _belief(glance: float, leads: Sequence[float]) -> tuple[float, float]:
    """A cost and its standard error. The glance and the playouts each count as they are sure."""
    by_glance = (_GLANCE_DOUBT + _GLANCE_DOUBT_A_POINT * glance) ** -2
    by_playouts = len(leads) / (pvariance(leads) + _SPREAD**2 / len(leads))
    weight = by_glance + by_playouts
    return (by_glance * glance + by_playouts * fmean(leads)) / weight, weight**-0.5
