"""What a roll is for, where the player did not ask for it and so may not know."""

from typing import Literal

from goblinhorde.model.rolls import Check
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag

_PURPOSES: dict[Tag, str] = {
    "interrupt": " to act first",
    "incapacitation": " to stay alive", "dive": " to dive clear", "fear": " against fear",
    "surprise": " to notice the ambush", "withdraw": " to slip away", "loot": " to find loot",
    "barter": " to haggle", "resist": " to resist", "morale": " for morale",
    "recover": " to recover", "soak": " to shrug it off", "disruption": " to keep powers up",
    "free-attack": " for a free attack", "obstacle": " to miss the obstacle",
    "catch": " to catch the prize",
}  # fmt: skip


def purpose_of(check: Check) -> Tag | Literal[""]:
    return next((tag for tag in _PURPOSES if tag in check.tags), "")


def purpose_in_words(check: Check) -> str:
    """With a space before it, as in " to dive clear"; or nothing."""
    tag = purpose_of(check)
    return _PURPOSES[tag] if tag else ""


def roll_in_words(game: Game, check: Check) -> str:
    """Such as "Grubnik's Spirit roll against fear"."""
    return f"{game.figures[check.actor].name}'s {check.name} roll{purpose_in_words(check)}"
