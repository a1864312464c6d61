"""The roster, set out in one column, or with the goblins and the foes side by side."""

from itertools import zip_longest

from rich.cells import cell_len
from textual.content import Content

from goblinhorde.model.figure import Figure
from goblinhorde.model.state import Game
from goblinhorde.presenter.battle.picture import ink_of
from goblinhorde.presenter.battle.roster import Roster, RosterRow, Targets, in_sight, roster
from goblinhorde.ui.widgets.text import spread, styled

# In columns: the narrowest roster, and as much of a name as is worth more than a fuller wording.
_COLUMN, _LEAST_NAME = 28, 7


def roster_lines(
    view: Game, own: Figure | None, targets: Targets, width: int, height: int
) -> list[Content]:
    figures, half = in_sight(view), (width - 1) // 2
    if len(figures) <= height or half < _COLUMN:
        return _column(roster(view, figures, own, targets, height), width)
    sides = ([one for one in figures if one.side == side] for side in ("goblins", "foes"))
    left, right = (_column(roster(view, side, own, targets, height), half) for side in sides)
    pairs = zip_longest(left, right, fillvalue=Content(" " * half))
    return [ours + styled("│", "$rule") + theirs for ours, theirs in pairs]


def _column(listed: Roster, width: int) -> list[Content]:
    lines = [_line(row, width) for row in listed.rows]
    if listed.rest:
        rest = next((one for one in listed.rest if cell_len(one) < width), listed.rest[-1])
        lines.append(spread(styled(f" {rest}", "$faint"), Content(""), width))
    return lines


def _line(row: RosterRow, width: int) -> Content:
    first = row.figures[0]
    lead = f"{'▸' if row.acting else ' '}{row.marks:2} "
    state, attack = _wording(row, width - cell_len(lead) - 1)
    name = Content.assemble((lead, f"bold ${ink_of(first)}"), (row.name, "bold" * row.acting))
    return spread(
        name,
        Content.assemble(
            (state, "bold $bad" if first.wounds or first.fatigue or first.rattled else "$gold"),
            " " * bool(state and attack),
            (attack, "bold $funny" if first.side == "goblins" else "$funny"),
        ),
        width,
    )


def _wording(row: RosterRow, room: int) -> tuple[str, str]:
    """The fullest that leaves room for the name, or failing that for the start of it."""
    wordings = [(state, attack) for state in row.state for attack in row.attack]
    for name in (cell_len(row.name), _LEAST_NAME, 0):
        for wording in wordings:
            if name + cell_len(" ".join(filter(None, wording))) <= room:
                return wording
    return row.state[-1][: max(0, room)], ""
