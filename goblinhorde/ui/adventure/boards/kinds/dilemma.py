"""A dilemma: a card for each way out."""

from goblinhorde.model.state import Game
from goblinhorde.ui.adventure.boards.drawing import Board, Room


def board(game: Game, room: Room) -> Board:
    return Board("No roll", [])
