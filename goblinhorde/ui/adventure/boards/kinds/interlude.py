"""An interlude: the card, and the kind of tale that each suit calls for."""

from textual.content import Content

from goblinhorde.core import cards
from goblinhorde.model.scene_kinds.interlude import InterludeScene
from goblinhorde.model.state import Game
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.scenes.kinds.interlude import THEMES
from goblinhorde.ui.adventure.boards.drawing import (
    Board,
    Room,
    beside,
    card,
    in_the_middle,
)
from goblinhorde.ui.widgets.text import BLANK, styled


def board(game: Game, room: Room) -> Board:
    held = game.playing(InterludeScene).card
    themes = {suit[0].upper(): theme for suit, theme in THEMES.items()}

    def legend(suit: str) -> Content:
        called_for = held[-1:] == suit or cards.is_joker(held)
        words = f" {cards.SUITS[suit]} {themes[suit]} "
        return styled(words, "bold reverse $gold" if called_for else "$faint")

    face = card(cards.face(held) if held else None, tall=room.tall)
    words = [*[BLANK] * (len(face) // 2), Content(" ").join(map(legend, themes))]
    reward = f"A tale earns a {rules_of(game).terms.luck_name[0]}"
    return Board(reward, in_the_middle(beside([face, words], 3), room.width))
