"""A heist: the obstacles that are known of, and what would answer each.

With room, it also has the job, what has been prepared and what still could be.
"""

from collections.abc import Iterable, Sequence

from textual.content import Content

from goblinhorde.model.state import Game
from goblinhorde.presenter.adventure_boards import (
    Obstacle,
    errands_left,
    obstacles,
    the_job,
    uses_of_facts,
)
from goblinhorde.ui.adventure.boards.drawing import Block, Board, Room, fitted, spread_of, wrapped
from goblinhorde.ui.adventure.boards.forms.days import days_standing
from goblinhorde.ui.widgets.text import BLANK, styled

_NAME_WIDTH, _LABEL_WIDTH = 26, 11
# In columns: a card's frame and margins, and the least for the words on it.
_FRAME, _NARROWEST = 4, 16
# In rows: the most for a card's note, and the least for each list.
_NOTE, _SHORTEST = 3, 2


def board(game: Game, room: Room) -> Board:
    ahead = obstacles(game)
    if not room.tall:
        return Board(days_standing(game), _listed(ahead))
    width = room.width // max(1, len(ahead)) - _FRAME
    job = _headed("The job", wrapped(Content(the_job(game)), room.width - _LABEL_WIDTH, 2))
    top = [*job, *(_cards(ahead, width) if ahead and width >= _NARROWEST else _listed(ahead))]
    held = _entries(uses_of_facts(game), "bold $good") or [styled("Nothing, so far.", "$faint")]
    errands = _entries(errands_left(game), "bold")
    spare = room.rows - len(top) - 1
    # The errands are also in the question, so they give way first.
    held = _within(held, room, spare - min(len(errands), _SHORTEST))
    errands = _within(errands, room, spare - len(held))
    lists = [*_headed("In hand", held), BLANK, *_headed("Time for", errands)]
    return Board(days_standing(game), [*top, *lists])


def _name(number: int, obstacle: Obstacle) -> Content:
    return styled(f"{number}. {obstacle.name}", "$faint" if obstacle.passed else "bold")


def _note(obstacle: Obstacle) -> Content:
    return styled(obstacle.note, "$good" if obstacle.answered else "$faint")


def _listed(ahead: Sequence[Obstacle]) -> Block:
    return [fitted(_name(n, one), _NAME_WIDTH) + " " + _note(one) for n, one in enumerate(ahead, 1)]


def _cards(ahead: Sequence[Obstacle], width: int) -> Block:
    faces = [
        (
            [*wrapped(_name(number, one), width, 2), *wrapped(_note(one), width, _NOTE)],
            "$good" if one.answered else "$rule" if one.passed else "$faint",
        )
        for number, one in enumerate(ahead, 1)
    ]
    return spread_of(faces, width)


def _entries(pairs: Iterable[tuple[str, str]], ink: str) -> Block:
    return [Content.assemble((name, ink), f": {about}" * bool(about)) for name, about in pairs]


def _within(lines: Block, room: Room, rows: int) -> Block:
    """Each in full if there are rows enough, or else a row each for as many as fit."""
    rows, width = max(rows, _SHORTEST), room.width - _LABEL_WIDTH
    if len(whole := [part for line in lines for part in wrapped(line, width, rows)]) <= rows:
        return whole
    if len(lines) <= rows:
        return lines
    return [*lines[: rows - 1], styled(f"and {len(lines) - rows + 1} more", "$faint")]


def _headed(label: str, lines: Block) -> Block:
    margin = (styled(label * (row == 0), "$faint") for row in range(len(lines)))
    return [fitted(left, _LABEL_WIDTH) + line for left, line in zip(margin, lines, strict=True)]
