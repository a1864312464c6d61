"""A siege: who is coming, and what is ready for them."""

from goblinhorde.model.state import Game
from goblinhorde.presenter.adventure_boards import defences, waves
from goblinhorde.ui.adventure.boards.drawing import Board, Room
from goblinhorde.ui.adventure.boards.forms.days import days_standing
from goblinhorde.ui.adventure.boards.road import LABEL_WIDTH, labelled_rows, two_lines


def board(game: Game, room: Room) -> Board:
    width = room.width - LABEL_WIDTH - 3
    rows = {f"Round {round}": two_lines(foes, width) for round, foes in waves(game).items()}
    rows["Ready"] = two_lines(defences(game) or "Nothing, so far.", width)
    return Board(days_standing(game), labelled_rows(rows, room))
