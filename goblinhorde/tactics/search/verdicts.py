"""Picking among options. Each test is dearer than the last, and is for those that passed it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from statistics import fmean

from attrs import frozen

from goblinhorde.core.work import Work
from goblinhorde.model.commands import FigureCommand
from goblinhorde.model.state import Game
from goblinhorde.rules.reducers import MISFITS
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import Appraisal, hands_over, on_the_face_of_it
from goblinhorde.tactics.search.fresh_dice import Trial
from goblinhorde.tactics.search.options import Option
from goblinhorde.tactics.search.playouts import play_out, playable, sign_for

# In log-odds: how much worse a rival may look before the replies, and how much better it must
# look after them. A smaller gain is as likely to be a flaw in the rehearsal.
_MAY_CATCH_UP, _CLEARLY_BETTER = 0.2, 0.1
# With the usual choice as good as this, there is nothing to look for.
_ALL_BUT_WON = 3.5
_SHORTLIST, _FINALISTS = 3, 2
# Playouts come in pairs, whose dice fall opposite ways. A lead this large needs no second pair.
_PAIR, _MOST_PAIRS, _SAFE_LEAD = 2, 3, 0.06
# With more figures than this, or less hope than this for either side, nothing is played out and
# no Extra thinks for itself.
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
        if hopes[usual] > _ALL_BUT_WON:
            return Verdict(usual, hopes[usual], hopes[usual])
    # The first stage cannot set one unit's turn against another's.
    unlike = [one for one in rivals if hands_over(view, one)]
    alike = {option: hope for option, hope in hopes.items() if option not in unlike}
    shortlist = _leaders(alike, usual, -_MAY_CATCH_UP)[:_SHORTLIST] + unlike
    if not shortlist:
        return Verdict(usual, hopes[usual], hopes[usual])
    for option in (usual, *shortlist):
        values[option] = sign * (yield from appraisals[option].with_replies())
    finalists = _leaders(values, usual, _CLEARLY_BETTER)[:_FINALISTS]
    best = finalists[0] if finalists else usual
    if finalists and len(view.occupants) <= _CROWD and _is_close(values[usual]):
        chances = {option: as_chance(values[option]) for option in (usual, *finalists)}
        # Part-way through a deed, the rules may yet ask after somebody whom the view leaves out.
        with suppress(*MISFITS):
            best = yield from _played_out(view, chances)
    return Verdict(best, values[best], values[usual])


def picking_in_haste(
    view: Game, usual: FigureCommand, rivals: Iterable[FigureCommand]
) -> Work[Verdict]:
    """For Extras, who are too many to rehearse. `rivals` is gone through only in a close fight."""
    if len(view.occupants) > _CROWD:
        return Verdict((usual,))
    sign = sign_for(view)
    values: dict[Option, float] = {(usual,): (par := sign * on_the_face_of_it(view, usual))}
    for rival in rivals if _is_close(par) else ():
        values[rival,] = sign * on_the_face_of_it(view, rival)
        yield
    best = next(iter(_leaders(values, (usual,), _CLEARLY_BETTER)), (usual,))
    return Verdict(best, values[best], par)


def _leaders(values: Mapping[Option, float], usual: Option, lead: float) -> list[Option]:
    """The best first. Options that tie nearly always come to the same, so the first stands."""
    firsts = {value: option for option, value in reversed(list(values.items()))}
    ahead = (value for value in sorted(firsts, reverse=True) if value > values[usual] + lead)
    return [firsts[value] for value in ahead if firsts[value] != usual]


def _is_close(odds: float) -> bool:
    return as_chance(-abs(odds)) >= _LOPSIDED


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
