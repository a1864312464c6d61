"""The board that is shown between scenes, for each form of adventure but the trail."""

from collections.abc import Callable

from goblinhorde.model.adventure_defs import Form
from goblinhorde.model.state import Game
from goblinhorde.ui.adventure.boards.drawing import Board, Room
from goblinhorde.ui.adventure.boards.forms import heist, hunt, siege, site

FORM_BOARDS: dict[Form | None, Callable[[Game, Room], Board]] = {
    "site": site.board, "heist": heist.board, "siege": siege.board, "hunt": hunt.board,
}  # fmt: skip
