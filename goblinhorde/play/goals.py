"""The goals of a game that has been played, or is being."""

from goblinhorde.narration.goals import GoalResult, judge_goals
from goblinhorde.play.history import History


def goals_of(history: History) -> tuple[GoalResult, ...]:
    """One for each goal of its scenario, in order, with its `tally` and whether it is `met`."""
    return judge_goals(history.start, history.standing)
