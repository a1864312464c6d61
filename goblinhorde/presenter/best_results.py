"""Best results in marks and words: for the list of skirmishes, and for an aftermath."""

from collections.abc import Collection, Sequence

from attrs import frozen

from goblinhorde.core.text import capital, count, join
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.vocabulary import DIFFICULTIES
from goblinhorde.play.best_results import Best, Earned, Win, best_of, goal_texts

# They differ in shape, for a screen that has no colour.
MARKS = {Earned.NOT_YET: "·", Earned.HELPED: "?", Earned.UNAIDED: "★"}
LEGEND = "· to win   0-2 won, and goals met   ★ all met   ? helped"


@frozen
class Mark:
    text: str
    earned: Earned


def glance(wins: Collection[Win], scenario: Scenario) -> list[Mark]:
    """One column for each difficulty."""
    return [_summed_up(best_of(wins, scenario, difficulty)) for difficulty in DIFFICULTIES]


def _summed_up(best: Best) -> Mark:
    met = best.goals.count(Earned.UNAIDED)
    partly = best.won == Earned.UNAIDED and met < len(best.goals)
    return Mark(str(met) if partly else MARKS[best.won], best.won)


def checklist(best: Best, goals: Sequence[str]) -> list[Mark]:
    """The win, and then each goal."""
    return [
        Mark(text + " (helped)" * (earned == Earned.HELPED), earned)
        for text, earned in zip(("Win", *goals), (best.won, *best.goals), strict=True)
    ]


@frozen
class Earnings:
    headline: str
    # The texts of those that stand higher than they did.
    new_goals: tuple[str, ...] = ()


UNLISTED = Earnings("This fight is not among your saves, so the list will not hear of it.")


def earnings(win: Win, others: Collection[Win], scenario: Scenario) -> Earnings:
    """What a win adds to the best of the others."""
    before, after = (best_of(w, scenario, win.difficulty) for w in (others, [*others, win]))
    if not best_of([win], scenario, win.difficulty).won:
        return Earnings("This fight has been redrawn since, so it earns nothing in the list.")
    goals = goal_texts(scenario, win.ruleset)
    new = tuple(text for n, text in enumerate(goals) if after.goals[n] > before.goals[n])
    first = "a first win without help" if before.won else "a first win"
    gains = [first] * (after.won > before.won) + [count(len(new), "new goal")] * bool(new)
    headline = f"{capital(join(gains)) if gains else 'Nothing new'} on {win.difficulty}."
    if win.helped_by:
        headline += f" Helped by {join(win.helped_by)}, and listed so." if gains else ""
    elif gains and after.goals and min(after.goals) == Earned.UNAIDED:
        headline += " That is all of them."
    return Earnings(headline, new)
