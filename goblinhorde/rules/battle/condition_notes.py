"""What is said of the shared conditions whose wording depends on the ruleset."""

from goblinhorde.model.figure import INVOKING, Condition
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.hindrances import invocation_text

_NOTES = {
    "bleeding": "Rolls {term:Vigor} each round, or dies.",
    "dangling": "+2 on the next Trick, Test of Will or Persuasion roll.",
    "inspired-1": "+1 to {term:trait rolls} for the rest of the fight.",
    "inspired-2": "+2 to {term:trait rolls} for the rest of the fight.",
    "mounted": "Moves at the mount's speed, and fights no better than the Riding die.",
}
_AS_RELEASED = {Terms().fill(note): key for key, note in _NOTES.items()}


def condition_note(terms: Terms, key: str) -> str:
    return terms.sentence(f"condition.{key}", _NOTES[key])


def condition_text(game: Game, condition: Condition) -> str:
    """Format 1 logged these in the first ruleset's words, whichever was being played."""
    if condition.kind == INVOKING and condition.about in game.content.hindrances:
        return invocation_text(game, game.content.hindrances[condition.about])
    key = _AS_RELEASED.get(condition.text)
    return condition_note(rules_of(game).terms, key) if key else condition.text
