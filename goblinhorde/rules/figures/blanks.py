"""The words that fill the blanks in a written line."""

from collections.abc import Sequence

from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Pronoun
from goblinhorde.rules.figures.profile import profile

PRONOUNS: dict[Pronoun, tuple[str, str, str, str]] = {
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "it": ("it", "it", "its", "itself"),
    "they": ("they", "them", "their", "themself"),
}
# Lines use the name as their subject, so that no verb has to agree with a pronoun.
BLANKS = ("name", "him", "his", "himself", "weapon", "target", "friend")


def words_for(
    game: Game, figure: Figure, target: Figure | None = None, friend: Figure | None = None
) -> dict[str, str]:
    he, him, his, himself = PRONOUNS[figure.pronoun]
    return {
        "name": figure.name,
        "he": he,
        "him": him,
        "his": his,
        "himself": himself,
        "weapon": profile(game, figure).in_hand.name.lower(),
        "target": target.name if target else "the enemy",
        "friend": friend.name if friend else "a bystander",
    }


def health_words(figure: Figure, wounds: Sequence[str]) -> str:
    if not figure.standing:
        return "out of sight" if figure.status == "unseen" else figure.status
    return ", ".join([*wounds, *[f"Fatigue {figure.fatigue}"] * bool(figure.fatigue)]) or "unhurt"
