"""A battle, before its map is shown."""

from collections import Counter

from goblinhorde.core.text import join
from goblinhorde.model.state import Game
from goblinhorde.ui.adventure.boards.drawing import (
    Board,
    Room,
    wrapped,
)
from goblinhorde.ui.adventure.boards.road import LABEL_WIDTH, labelled_rows, two_lines
from goblinhorde.ui.widgets.text import styled


def board(game: Game, room: Room) -> Board:
    scenario, width = game.scenario, room.width - LABEL_WIDTH - 3
    seen = Counter(game.current_scene.units[foe.unit].name for foe in game.standing("foes"))
    foes = join([name if heads == 1 else f"{name} ({heads})" for name, heads in seen.items()])
    rows = {
        "Objective": wrapped(styled(scenario.objective.text, "bold $gold"), width, 2),
        "Ground": two_lines(f"{scenario.habitat}, {scenario.light.replace('-', ' ')}", width),
        "In sight": wrapped(styled(foes or "nobody yet", "$foe"), width, 2),
    }
    return Board("", labelled_rows(rows, room))
