"""What boards are drawn with. A block is a list of lines, which can be set beside another."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from attrs import frozen
from textual.content import Content

from goblinhorde.ui.widgets.text import BLANK, styled

Block = list[Content]
_RED_SUITS = "♥♦"
_SUITS = "♣♠" + _RED_SUITS


@frozen
class Room:
    """The columns that a board has, and whether it may be twice as tall."""

    width: int
    tall: bool = False
    # The party has a panel of its own, at the side.
    sided: bool = False
    # The rows that a tall board is given, whether it fills them or not.
    rows: int = 0


@frozen
class Board:
    """A picture, and a few words for the headline on how the scene stands."""

    standing: str
    lines: Block


def fitted(line: Content, width: int) -> Content:
    return line.truncate(max(width, 0), ellipsis=True, pad=True)


def centred(line: Content, width: int) -> Content:
    return fitted(Content(" " * ((width - line.cell_length) // 2)) + line, width)


def wrapped(text: Content, width: int, most: int) -> Block:
    """The last line ends in an ellipsis if there was more."""
    lines = [line.rstrip() for line in text.wrap(max(width, 1))] if text else []
    if len(lines) > most:
        lines[most - 1 :] = [fitted(Content(" ").join(lines[most - 1 :]), width)]
    return lines


def beside(blocks: Sequence[Block], gap: int = 1) -> Block:
    widths = [max((line.cell_length for line in block), default=0) for block in blocks]
    return [
        Content(" " * gap).join(map(fitted, row, widths))
        for row in zip_longest(*blocks, fillvalue=BLANK)
    ]


def in_the_middle(block: Block, width: int) -> Block:
    margin = (width - max((line.cell_length for line in block), default=0)) // 2
    return [Content(" " * margin) + line for line in block]


def framed(lines: Iterable[Content], inside: int, ink: str, height: int = 0) -> Block:
    body = [*lines]
    body += [BLANK] * (height - len(body))
    wall = styled("│", ink)
    return [
        styled(f"╭{'─' * inside}╮", ink),
        *(wall + fitted(line, inside) + wall for line in body),
        styled(f"╰{'─' * inside}╯", ink),
    ]


def spread_of(faces: Sequence[tuple[Block, str]], width: int) -> Block:
    """Cards of one height in a row, each with its own ink."""
    height, inside = max((len(lines) for lines, _ in faces), default=0), width + 2
    padded = (([Content(" ") + line for line in lines], ink) for lines, ink in faces)
    return beside([framed(lines, inside, ink, height) for lines, ink in padded], 0)


def face_width(room: Room, cards: int) -> int:
    """The columns for words on each of so many cards in a row."""
    return max(1, min(30, room.width // max(cards, 1) - 4))


def card(label: str | None, *, tall: bool) -> Block:
    """Face down with no label, and an empty place with an empty one. Any label will do."""
    inside, height = (7, 5) if tall else (3, 1)
    if not label:
        back = "╳" * inside if label is None else ""
        return framed([styled(back, "$rule")] * height, inside, "$rule")
    suit = label[-1] if label[-1] in _SUITS else ""
    ink = "bold " + ("$gold" if not suit else "$foe" if suit in _RED_SUITS else "$ink")
    inside = max(inside, len(label))
    if not tall:
        return framed([centred(styled(label, ink), inside)], inside, "$ink")
    corner = label.removesuffix(suit) if suit else ""
    rows = (corner, "", (suit or label).center(inside), "", corner.rjust(inside))
    return framed((styled(row, ink) for row in rows), inside, "$ink")


def boxes(filled: int, of: int, ink: str, *, tall: bool) -> Block:
    """A tally: so many boxes ticked, out of so many."""
    marks = [styled("●", f"bold {ink}") if n < filled else styled("○", "$faint") for n in range(of)]
    if not tall:
        return [Content(" ").join(marks)]
    inks = [ink if n < filled else "$rule" for n in range(of)]
    return beside([framed([centred(m, 3)], 3, i) for m, i in zip(marks, inks, strict=True)])


def labelled(label: str, block: Block, after: str = "", width: int = 10) -> Block:
    """Words on either side of a block, level with its middle."""
    lead = [BLANK] * ((len(block) - 1) // 2)
    left = [*lead, fitted(styled(label, "$faint"), width)]
    return beside([left, block, [*lead, Content(f" {after}")]])
