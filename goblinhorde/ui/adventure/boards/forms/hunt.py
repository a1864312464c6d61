"""A hunt: the suspects and the clues. Putting the two together is left to the player."""

from textual.content import Content

from goblinhorde.model.state import Game
from goblinhorde.rules.figures.party import adventure_def_of
from goblinhorde.ui.adventure.boards.drawing import Block, Board, Room, wrapped
from goblinhorde.ui.adventure.boards.forms.days import days_standing
from goblinhorde.ui.widgets.text import BLANK, styled


def board(game: Game, room: Room) -> Board:
    options = (option for guess in adventure_def_of(game).guesses for option in guess.options)
    entries = (Content.assemble((f"{one.name}: ", "bold $foe"), one.about) for one in options)
    suspects = [line for entry in entries for line in wrapped(entry, room.width, 2)]
    return Board(days_standing(game), [*suspects, *[BLANK] * room.tall, *clues(game, room)])


def clues(game: Game, room: Room) -> Block:
    wanted, held = adventure_def_of(game).clues, game.current_adventure.facts
    found = (" ".join((one.text or one.name).split()) for id, one in held.items() if id in wanted)
    entries = (Content.assemble(("Clue ", "$gold"), text) for text in found)
    lines = [line for entry in entries for line in wrapped(entry, room.width, 2)]
    return lines or [styled("No clues yet.", "$faint")]
