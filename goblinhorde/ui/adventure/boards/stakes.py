"""Options side by side, each with what it would bring and what it could cost."""

from collections.abc import Sequence

from attrs import frozen

from goblinhorde.ui.adventure.boards.drawing import Block, Room, beside, fitted, wrapped
from goblinhorde.ui.widgets.text import BLANK, styled

_ROLL_WIDTH = 18


@frozen
class Stake:
    name: str
    roll: str
    gains: Sequence[str]
    losses: Sequence[str]


def stake_table(stakes: Sequence[Stake], room: Room) -> Block:
    """A line for each or, where there is room, as many as it needs."""
    roll_width = _ROLL_WIDTH * (room.tall and any(stake.roll for stake in stakes))
    width, most = max(1, (room.width - roll_width - 3) // 3), 1 + 2 * room.tall
    lines = []
    for stake in stakes:
        columns = (
            (styled(stake.name, "bold"), width),
            (styled(stake.roll, "$gold"), roll_width),
            (styled(", ".join(stake.gains) and f"+ {', '.join(stake.gains)}", "$good"), width),
            (styled(", ".join(stake.losses) and f"- {', '.join(stake.losses)}", "$bad"), width),
        )
        lines += beside([
            [fitted(line, wide) for line in wrapped(text, wide, most) or [BLANK]]
            for text, wide in columns
            if wide
        ])  # fmt: skip
    return lines
