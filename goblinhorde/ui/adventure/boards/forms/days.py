"""The days that are left, for the headline."""

from goblinhorde.core.text import count
from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.rules.scenes.ways import days_left


def days_standing(game: Game) -> str:
    days = adventure_def_of(game).days
    return f"{days_left(game)} of {count(days, 'day')} left" if days else ""
