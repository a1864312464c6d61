"""The passing states of Swift."""

from goblinhorde.core.text import slug
from goblinhorde.model.effects import Bonus
from goblinhorde.model.figure import PRONE, Condition, FigureId
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.resolution import Resolution
from goblinhorde.rules.swift.abilities import rulings

STAGGERED = "staggered"
FLAT = Condition(
    PRONE, "Prone", glyph="_", text="Easy to hit in melee, and bad at it. Rising costs 2 squares."
)


def staggered(game: Game) -> Condition:
    bonus = rulings(game.content).staggered
    text = f"Attacked at +{bonus}, and cannot rush or go all-out, until it recovers."
    effects = (Bonus(bonus, on=("attack",), incoming=True),)
    return Condition(
        STAGGERED, "Staggered", effects=effects, text=text, glyph="!", rattled=True, mild=True
    )


def stagger(resolution: Resolution, figure: FigureId) -> None:
    if resolution[figure].standing:
        resolution.give(figure, staggered(resolution.game))


def hard_to_hit(name: str, penalty: int) -> Condition:
    effects = (Bonus(-penalty, on=("attack",), incoming=True),)
    return Condition(
        slug(name), name, "next-turn", effects, f"-{penalty} to be hit until next turn."
    )
