"""How a daily fight came out, in a few lines to paste into a chat."""

from goblinhorde.core.text import join
from goblinhorde.narration.goals import MARKS
from goblinhorde.play.best_results import helpers_of
from goblinhorde.play.daily import TITLE, day_of
from goblinhorde.play.goals import goals_of
from goblinhorde.play.history import History
from goblinhorde.rules.engine.ruleset import ruleset_named


def daily_result(history: History) -> list[str]:
    """Nothing, for any other game. It gives away no more of the fight than its name."""
    game = history.game
    if not (game.outcome and (day := day_of(game))):
        return []
    difficulty, goals = game.current_adventure.difficulty, goals_of(history)
    helped = f"helped by {join(helpers)}" if (helpers := helpers_of(history)) else "unaided"
    stars = "".join(MARKS[goal.state] for goal in goals)
    command = f"goblinhorde skirmish daily --date {day} --rules {game.ruleset}"
    return [
        f"Goblin Horde, {day} ({ruleset_named(game.ruleset).title}, {difficulty})",
        f"{game.title.removeprefix(TITLE)}: {game.outcome} in round {max(1, game.battle.round)}",
        f"{stars} {sum(goal.met for goal in goals)} of {len(goals)} goals, {helped}",
        command + f" --difficulty {difficulty}" * (difficulty != "normal"),
    ]
