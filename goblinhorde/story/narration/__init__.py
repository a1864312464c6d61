"""Narration: a teller for each type of event, and the passages that tellers write."""

from goblinhorde.story.narration import battlefield, deeds, harm, rolls
from goblinhorde.story.narration.page import Tellers

# Another kind of scene adds its own module's table here.
TELLERS = Tellers(battlefield.tells | deeds.tells | harm.tells | rolls.tells)
