"""The post-mortem's charts, drawn in block characters."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from operator import neg

from attrs import frozen
from textual.content import Content
from textual.geometry import Size, clamp

from goblinhorde.core.text import join
from goblinhorde.model.vocabulary import Side
from goblinhorde.narration.retelling.post_mortem import Luck, Point, PostMortem, UnlikelyRoll
from goblinhorde.ui.widgets.chooser import Row
from goblinhorde.ui.widgets.text import BLANK, spread, styled

SIDES: dict[Side, tuple[str, str]] = {"goblins": ("Goblins", "$goblin"), "foes": ("Foes", "$foe")}
# Columns: for a side's name, for the word before a bar, and for the scale of the swing.
_NAME, _WORD, _SCALE = 8, 9, 6
_GAP = 3
# In rows: all of the charts but the swing, and the least that the swing needs.
_FIXED, _LEAST_SWING = 7, 3
_ROOMY = 20


@frozen
class Measure:
    name: str
    expected: Callable[[Luck], float]
    actual: Callable[[Luck], int]

    def swing(self, point: Point) -> float:
        """How much better than expected the goblins have done, less the same for the foes."""
        ours, theirs = (point.sides[side] for side in SIDES)
        return self.actual(ours) - self.expected(ours) - self.actual(theirs) + self.expected(theirs)


HITS = Measure("Hits", lambda luck: luck.expected_hits, lambda luck: luck.hits)
DAMAGE = Measure("Damage", lambda luck: luck.expected_damage, lambda luck: luck.damage)


def dice_lines(report: PostMortem, room: Size, moments: range, picked: int | None) -> list[Content]:
    width, space = (room.width - _GAP) // 2, [BLANK] * (room.height >= _ROOMY)
    size = Size(width, max(_LEAST_SWING, room.height - _FIXED - 3 * len(space)))
    hits, damage = (
        [
            styled(measure.name, "bold $gold"),
            *bars(report, measure, width),
            *space,
            styled("Luck so far: goblins up, foes down", "$faint"),
            *space,
            *swing(report, measure, size, moments, picked),
        ]
        for measure in (HITS, DAMAGE)
    )
    return [styled(_worth(report), "bold"), *space, *side_by_side(hits, damage, width, _GAP)]


def _worth(report: PostMortem) -> str:
    gifts: dict[str, list[str]] = {}
    for measure in (HITS, DAMAGE):
        if amount := round(measure.swing(report.curve[-1]), 1):
            gift = f"{abs(amount)} {measure.name.lower()}"
            gifts.setdefault("goblins" if amount > 0 else "foes", []).append(gift)
    worth = ", and ".join(f"{join(what)} to the {side}" for side, what in gifts.items())
    return f"The dice were worth {worth}." if worth else "The dice took no side."


def roll_row(fluke: UnlikelyRoll) -> Row:
    name, ink = SIDES[fluke.lucky]
    aside = Content.assemble(
        (f"for the {name.lower():7}", ink), (f"{fluke.odds:>12}", "bold $gold")
    )
    return Row(fluke.text, aside=aside)


def bars(report: PostMortem, measure: Measure, width: int) -> Iterator[Content]:
    """Expected over actual for each side, all on one scale."""
    amounts = [
        f(luck) for luck in report.sides.values() for f in (measure.expected, measure.actual)
    ]
    most = max(*amounts, 1)
    room = width - _NAME - _WORD - len(f" {most:.1f}")
    for side, (name, ink) in SIDES.items():
        expected, actual = measure.expected(report.sides[side]), measure.actual(report.sides[side])
        yield Content.assemble(
            (name.ljust(_NAME), f"bold {ink}"),
            ("expected".ljust(_WORD) + "━" * round(room * expected / most), "$faint"),
            (f" {expected:.1f}", "$faint"),
        )
        yield Content.assemble(
            " " * _NAME + "actual".ljust(_WORD),
            ("█" * round(room * actual / most), ink),
            (f" {actual}", "bold"),
        )


def swing(
    report: PostMortem, measure: Measure, size: Size, moments: range, picked: int | None
) -> Iterator[Content]:
    """Luck as the game went on, about an axis on which one moment may be picked out."""
    columns, rows = size.width - _SCALE, size.height - 1
    ends = (moments[(x + 1) * (len(moments) - 1) // columns] for x in range(columns))
    points = (report.curve[bisect_right(report.curve, m, key=lambda p: p.moment) - 1] for m in ends)
    values = [measure.swing(point) for point in points]
    high, low = max(*values, 0.5), max(*map(neg, values), 0.5)
    above = clamp(round(rows * high / (high + low)), 1, rows - 1)
    below = rows - above
    a_row = max(high / above, low / below)
    halves = [round(2 * value / a_row) for value in values]
    for row in reversed(range(above)):
        yield _row(halves, row, " ▄█", _scale(above * a_row) * (row == above - 1), "$goblin")
    axis = Content.assemble(("0┼".rjust(_SCALE), "$faint"), ("─" * columns, "$rule"))
    if picked is not None:
        x = _SCALE + min(columns - 1, columns * picked // max(1, len(moments) - 1))
        axis = axis[:x] + styled("◆", "bold $gold") + axis[x + 1 :]
    yield axis
    for row in range(below):
        label = _scale(-below * a_row) * (row == below - 1)
        yield _row([-n for n in halves], row, " ▀█", label, "$foe")


def _scale(value: float) -> str:
    return f"{value:+.{int(abs(value) < 10)}f}"


def _row(halves: list[int], row: int, blocks: str, label: str, ink: str) -> Content:
    cells = "".join(blocks[min(2, max(0, height - 2 * row))] for height in halves)
    return Content.assemble((f"{label}│".rjust(_SCALE), "$faint"), (cells, ink))


def side_by_side(left: list[Content], right: list[Content], width: int, gap: int) -> list[Content]:
    """Two columns, each `width` wide."""
    rows = max(len(left), len(right))
    left, right = (column + [BLANK] * (rows - len(column)) for column in (left, right))
    return [
        spread(one, BLANK, width) + " " * gap + other.truncate(width, ellipsis=True)
        for one, other in zip(left, right, strict=True)
    ]
