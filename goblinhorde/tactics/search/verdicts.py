"""Picking among options. Each test is dearer than the last, and is for those that passed it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.state import Game
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import Appraisal
from goblinhorde.tactics.search.fresh_dice import Trial
from goblinhorde.tactics.search.options import Option
from goblinhorde.tactics.search.playouts import play_out, playable, sign_for

# In log-odds: how much worse a rival may look before the replies, and how much better it must
# look after them. A smaller gain is as likely to be a flaw in the rehearsal.
_MAY_CATCH_UP, _CLEARLY_BETTER = 0.2, 0.1
_SHORTLIST, _FINALISTS = 3, 2
# Playouts come in pairs, whose dice fall opposite ways. A lead this large needs no second pair.
_PAIR, _MOST_PAIRS, _SAFE_LEAD = 2, 2, 0.05
# Nothing is played out with more figures than this, or with less hope than this for either side.
_CROWD, _LOPSIDED = 24, 0.1


@frozen
class Verdict:
    option: Option
    # The log-odds of the side that is choosing, after it and after the cunning player's choice.
    value: float = 0.0
    usual: float = 0.0


def picking(view: Game, options: Sequence[Option]) -> Work[Verdict]:
    """The first is the usual choice, and is given up only for one that is clearly better."""
    usual, *rivals = dict.fromkeys(options)
    if not rivals:
        return Verdict(usual)
    appraisals = {option: Appraisal(view, option) for option in (usual, *rivals)}
    sign, hopes, values = sign_for(view), {}, {}
    for option, appraisal in appraisals.items():
        hopes[option] = sign * (yield from appraisal.own_turn())
    # Each answer leads to somebody else's turn, so the first stage cannot rule one out.
    asked = waiting_question(view)
    shortlist = rivals if asked else _leaders(hopes, usual, -_MAY_CATCH_UP)[:_SHORTLIST]
    if not shortlist:
        return Verdict(usual, hopes[usual], hopes[usual])
    for option in (usual, *shortlist):
        values[option] = sign * (yield from appraisals[option].with_replies())
    finalists = _leaders(values, usual, _CLEARLY_BETTER)[:_FINALISTS]
    best = finalists[0] if finalists else usual
    if finalists and _is_worth_playing_out(view, values[usual]):
        chances = {option: as_chance(values[option]) for option in (usual, *finalists)}
        # Part-way through a deed, the rules may yet ask after somebody whom the view leaves out.
        with suppress(*MISFITS):
            best = yield from _played_out(view, chances)
    return Verdict(best, values[best], values[usual])


def _leaders(values: Mapping[Option, float], usual: Option, lead: float) -> list[Option]:
    """The best first. Options that tie nearly always come to the same, so the first stands."""
    unlike = {value: option for option, value in reversed(list(values.items()))}
    ahead = (value for value in sorted(unlike, reverse=True) if value > values[usual] + lead)
    return [unlike[value] for value in ahead if unlike[value] != usual]


def _is_worth_playing_out(view: Game, odds: float) -> bool:
    return len(view.occupants) <= _CROWD and as_chance(-abs(odds)) >= _LOPSIDED


def _played_out(view: Game, rehearsed: Mapping[Option, float]) -> Work[Option]:
    """A rehearsal and a few playouts err in different ways, and are about as often right."""
    start, sign = playable(view), sign_for(view)
    name = repr([one.cell for one in view.figures.values()])
    ends: dict[Option, list[float]] = {option: [] for option in rehearsed}
    for pair in range(_MOST_PAIRS):
        for option, found in ends.items():
            for number in range(pair * _PAIR, (pair + 1) * _PAIR):
                trial = Trial(name, number, _PAIR)
                found.append(sign * (yield from play_out(start, option, trial)))
        merits = {option: (rehearsed[option] + fmean(ends[option])) / 2 for option in ends}
        best, second, *_ = sorted(merits, key=lambda option: -merits[option])
        if merits[best] - merits[second] >= _SAFE_LEAD:
            break
        ends = {option: ends[option] for option in (best, second)}
    return best
