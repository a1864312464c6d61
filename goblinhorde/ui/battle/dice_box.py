"""Dice and cards on show: as lines while moves are played, and in a box on a large terminal."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from goblinhorde.presenter.moves.shown_dice import Deal, Hand, ShownRoll
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

# The most that the box has room for.
ROLLS_KEPT = 6
_ACED = "bold $gold"
# In columns: a card with its holder's name beneath, and the least of a roll's title.
_CARD, _LEAST_TITLE = 10, 12


def _cry(roll: ShownRoll) -> Content:
    words = "ACE!" if roll.aces == 1 else f"ACE ×{roll.aces}!"
    return styled(f" {words} ", f"{_ACED} reverse") + " " if roll.aces else BLANK


def _sum(roll: ShownRoll) -> Content:
    return styled(roll.sum, "$good" if roll.good else "$bad")


def _roll_line(roll: ShownRoll, width: int) -> Content:
    dice = BLANK
    for die in roll.dice:
        faces = ((f"[{face}]", _ACED if n < die.aces else "b") for n, face in enumerate(die.faces))
        dice += Content.assemble((f"{die.name} ", "$faint"), *faces, " ")
    rest = dice + _cry(roll) + _sum(roll)
    title = styled(roll.title).truncate(
        max(_LEAST_TITLE, width - rest.cell_length - 2), ellipsis=True
    )
    return (title + "  " + rest).truncate(width, ellipsis=True)


def _card_ink(hand: Hand) -> str:
    return _ACED if hand.is_joker else "bold $goblin" if hand.ours else "bold $foe"


def _deal_line(deal: Deal) -> Content:
    hands = (
        styled(f"[{hand.label}]" if hand.is_card else f"{hand.label}:", _card_ink(hand))
        + f" {hand.name}"
        for hand in deal.hands
    )
    return Content("  ").join((styled(f"Round {deal.round}", _ACED), *hands))


def table_lines(table: Sequence[ShownRoll | Deal], width: int) -> Content:
    return stacked(
        _deal_line(one) if isinstance(one, Deal) else _roll_line(one, width) for one in table
    )


def _boxed(text: str, ink: str, *, heavy: bool, name: str = "") -> list[Content]:
    """Three rows. The name is set into the lower edge."""
    left, right, lower_left, lower_right, across, down = "╔╗╚╝═║" if heavy else "╭╮╰╯─│"
    width = max(len(text), 2) + 2
    return [
        styled(left + across * width + right, ink),
        styled(down + text.center(width) + down, ink),
        styled(lower_left + name.center(width, across) + lower_right, ink),
    ]


def _side_by_side(blocks: Sequence[Sequence[Content]]) -> list[Content]:
    return [Content("").join(row) for row in zip(*blocks, strict=True)]


def _roll_block(roll: ShownRoll, width: int) -> list[Content]:
    boxes = [
        _boxed(
            str(face), _ACED if n < die.aces else "b", heavy=n < die.aces, name=die.name * (not n)
        )
        for die in roll.dice
        for n, face in enumerate(die.faces)
    ]
    dice = _side_by_side(boxes) or [BLANK] * 3
    room = width - dice[0].cell_length - 1
    if room < _LEAST_TITLE * 2:
        return list(_roll_line(roll, 2 * width).wrap(width))
    words = styled(roll.title), _sum(roll), _cry(roll)
    return [
        row + " " + said.truncate(room, ellipsis=True)
        for row, said in zip(dice, words, strict=True)
    ]


def _deal_block(deal: Deal, width: int) -> list[Content]:
    lines, across = [styled(f"Round {deal.round}", _ACED)], max(1, width // _CARD)
    for first in range(0, len(deal.hands), across):
        lines += _side_by_side([_card(hand) for hand in deal.hands[first : first + across]])
    return lines


def _card(hand: Hand) -> list[Content]:
    rows = (*_boxed(hand.label, _card_ink(hand), heavy=hand.is_joker), styled(hand.name))
    return [row.truncate(_CARD - 1, ellipsis=True, pad=True) + " " for row in rows]


class DiceBox(Widget):
    """The latest rolls, the last at the bottom. The style sheet hides it on a small terminal."""

    def __init__(self) -> None:
        super().__init__()
        self._table: tuple[ShownRoll | Deal, ...] = ()

    def keep(self, table: Sequence[ShownRoll | Deal]) -> None:
        if tuple(table[-ROLLS_KEPT:]) != self._table:
            self._table = tuple(table[-ROLLS_KEPT:])
            self.refresh()

    def show(self, table: Sequence[ShownRoll | Deal]) -> None:
        """Add to the finished rolls that are there already."""
        if table:
            done = (one for one in self._table if isinstance(one, ShownRoll) and one.sum)
            self.keep([*(one for one in done if one not in table), *table])

    def render(self) -> Content:
        (width, height), lines = self.size, list[Content]()
        for one in reversed(self._table):
            if isinstance(one, Deal):
                cards = all(hand.is_card for hand in one.hands)
                block = _deal_block(one, width) if cards else []
            else:
                block = _roll_block(one, width)
            if lines and len(lines) + len(block) > height:
                break
            lines[:0] = block
        return stacked(lines)
