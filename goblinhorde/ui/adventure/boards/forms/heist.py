"""A heist: the obstacles that are known of, and what would answer each."""

from textual.content import Content

from goblinhorde.model.state import Game
from goblinhorde.presenter.adventure_boards import obstacles
from goblinhorde.ui.adventure.boards.drawing import Board, Room, fitted
from goblinhorde.ui.adventure.boards.forms.days import days_standing
from goblinhorde.ui.widgets.text import styled

_NAME_WIDTH = 26


def board(game: Game, room: Room) -> Board:
    lines = []
    for number, one in enumerate(obstacles(game), 1):
        name = styled(f"{number}. {one.name}", "$faint" if one.passed else "bold")
        note = styled(one.note, "$good" if one.answered else "$faint")
        lines.append(fitted(name, _NAME_WIDTH) + Content(" ") + note)
    return Board(days_standing(game), lines)
