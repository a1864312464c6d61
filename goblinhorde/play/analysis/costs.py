"""What a choice costs against its rivals: at a glance, and then by playing them out."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, pvariance

from attrs import evolve, frozen

from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.play.analysis.luck import FreshDice
from goblinhorde.play.analysis.results import ACCEPTED, MARKED
from goblinhorde.rules.decide import waiting_question
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import appraising
from goblinhorde.tactics.search.fresh_dice import BATCH, Trial
from goblinhorde.tactics.search.options import TIMING, Option
from goblinhorde.tactics.search.playouts import play_out, playable, sign_for

# A rehearsal throws no dice, and overstates: only this much of a difference in it counts. The
# best of many is flattered by their flaws besides.
_TRUST, _TRUST_IN_A_SEARCH = 0.6, 0.25
# How far out a glance may be: so much, and so much more for each point that it claims.
_GLANCE_DOUBT, _GLANCE_DOUBT_A_POINT = 0.05, 0.5
# The usual spread of two playouts. It is mixed in, lest a few that agree seem certain.
_SPREAD = 0.25
_FEWEST_BATCHES, _MOST_BATCHES = 2, 6
# In standard errors.
_FAIRLY_SURE, _SURE, _VERY_SURE = 1.5, 2.0, 3.0
# In rounds. Few last longer, and the estimate then has the last word.
_A_WHOLE_FIGHT = 8


@frozen
class Cost:
    amount: float
    better: Option
    # It was the search that found this rival: the cunning player would not have thought of it.
    novel: bool = False
    # How many were played out to find it.
    commands: int = 0


def at_a_glance(
    seen: Game, played: Option, usual: Option, others: Iterable[Option]
) -> Work[list[Cost]]:
    """Against the usual choice and the best of the others, dearest first, if they seem better."""
    rivals = [one for one in dict.fromkeys((usual, *others)) if one != played]
    values = {}
    for option in (played, *rivals) if rivals else ():
        values[option] = sign_for(seen) * (yield from _glance(seen, option))
    found = [Cost(_TRUST * (values[usual] - values[played]), usual)] if usual in rivals else []
    par = max(values.get(played, 0.0), values.get(usual, 0.0))
    if rivals and values[best := max(rivals, key=values.__getitem__)] > par:
        lead = _TRUST_IN_A_SEARCH * (values[best] - par)
        found.insert(0, Cost(_TRUST * (par - values[played]) + lead, best, novel=True))
    return [one for one in found if one.amount > 0]


def _glance(seen: Game, option: Option) -> Work[float]:
    question = waiting_question(seen)
    if question and question.prompt(seen).topic != TIMING:
        return (yield from FreshDice("glance", BATCH).expected(playable(seen), option[0]))
    return as_chance((yield from appraising(seen, option)))


def played_out(seen: Game, played: Option, suspected: Sequence[Cost]) -> Work[Cost]:
    """A cost that is left in doubt is never enough to be marked."""
    start = playable(seen)
    cost = yield from _for_a_round(start, played, suspected)
    if cost.novel and cost.amount >= MARKED:
        cost = yield from _to_the_end(start, played, cost)
        if not cost.amount and (usual := [one for one in suspected if not one.novel]):
            second = yield from _for_a_round(start, played, usual)
            return evolve(second, commands=cost.commands + second.commands)
    return cost


def _for_a_round(start: Game, played: Option, suspected: Sequence[Cost]) -> Work[Cost]:
    """All get the same dice, in batches until it is clear."""
    sign, commands = sign_for(start), 0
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
    return evolve(best, amount=max(0.0, amount), commands=commands)


def _to_the_end(start: Game, played: Option, cost: Cost) -> Work[Cost]:
    """A search finds the estimate's blind spots, such as putting off a fight that it overrates.

    So what it finds must also win more fights.
    """
    leads, commands = [], cost.commands
    for batch in range(_MOST_BATCHES):
        for number in range(batch * BATCH, (batch + 1) * BATCH):
            ends = []
            for option in (played, cost.better):
                trial = Trial("to the end", number)
                ends.append((yield from play_out(start, option, trial, _A_WHOLE_FIGHT)))
                commands += trial.commands
            leads.append(sign_for(start) * (ends[1] - ends[0]))
        lead, doubt = fmean(leads), _doubt(leads)
        if batch + 1 >= _FEWEST_BATCHES and (lead < MARKED or lead > _VERY_SURE * doubt):
            break
    upheld = lead >= MARKED and lead > _FAIRLY_SURE * doubt
    return evolve(cost, amount=min(cost.amount, lead) if upheld else 0.0, commands=commands)


def _doubt(leads: Sequence[float]) -> float:
    """The standard error of their mean."""
    return sqrt((pvariance(leads) + _SPREAD**2 / len(leads)) / len(leads))


def _belief(glance: float, leads: Sequence[float]) -> tuple[float, float]:
    """A cost and its standard error. The glance and the playouts each count as they are sure."""
    by_glance = (_GLANCE_DOUBT + _GLANCE_DOUBT_A_POINT * glance) ** -2
    by_playouts = _doubt(leads) ** -2
    weight = by_glance + by_playouts
    return (by_glance * glance + by_playouts * fmean(leads)) / weight, weight**-0.5
