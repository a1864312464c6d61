"""What a choice costs against its rivals: at a glance, and then by playing them out."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from goblinhorde.model.state import Game
from goblinhorde.play.analysis.fresh_dice import BATCH, Trial
from goblinhorde.play.analysis.luck import expected
from goblinhorde.play.analysis.playouts import Gain, play_out, playable
from goblinhorde.play.analysis.results import ACCEPTED, MARKED
from goblinhorde.play.analysis.work import Work
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.legal import side_to_move
from goblinhorde.tactics.estimate import as_chance
from goblinhorde.tactics.search.appraisal import appraise
from goblinhorde.tactics.search.options import Option

# Questions that a rehearsal can judge. The rest hang on dice.
TIMING = ("rush", "hold")
# The best of many rehearsals is flattered by their flaws, so only this much of its lead counts.
_TRUST_IN_A_SEARCH = 0.5
_FEWEST_BATCHES, _MOST_BATCHES = 2, 5
# In standard errors.
_SURE, _VERY_SURE = 2.0, 3.5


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
    found = [Cost(values[usual] - values[played], usual)] if usual in rivals else []
    par = max(values.get(played, 0.0), values.get(usual, 0.0))
    if rivals and values[best := max(rivals, key=values.__getitem__)] > par:
        lead = _TRUST_IN_A_SEARCH * (values[best] - par)
        found.insert(0, Cost(par - values[played] + lead, best))
    return [one for one in found if one.amount > 0]


def _sign(seen: Game) -> int:
    return 1 if side_to_move(seen) == "goblins" else -1


def _glance(seen: Game, option: Option) -> Work[float]:
    question = waiting_question(seen)
    if question and question.prompt(seen).topic not in TIMING:
        return (yield from expected(playable(seen), option[0], "glance", BATCH, []))
    yield
    return as_chance(appraise(seen, option))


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
        gains = {rival: Gain.of(found) for rival, found in leads.items()}
        best = max(gains, key=lambda rival: gains[rival].mean)
        gain = gains[best]
        if gain.mean + gain.doubt < MARKED:
            break
        if batch + 1 >= _FEWEST_BATCHES:
            leads = {best: leads[best]}
            if gain.mean - _VERY_SURE * gain.doubt > MARKED or gain.mean < ACCEPTED:
                break
    sure = gain.mean > _SURE * gain.doubt
    amount = gain.mean if sure else min(gain.mean - gain.doubt, best.amount, ACCEPTED)
    return Cost(max(0.0, amount), best.better, commands)
