"""Words over the map, each beside its square and pointing at it, where it hides the least."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from goblinhorde.presenter.battle.animation import Label
from goblinhorde.ui.themes import PALETTES


def labelled(
    rows: Sequence[Strip],
    labels: Sequence[Label],
    place_of: Callable[[int], Region],
    figures: Sequence[int],
    theme: str,
) -> list[Strip]:
    """`place_of` gives a cell's columns and rows, and `figures` are the cells to keep clear."""
    rows, colours = list(rows), PALETTES[theme]
    window = Region(0, 0, rows[0].cell_length, len(rows))
    counters = [place_of(cell) for cell in figures]
    # A label may hide a bystander, but never another label or whom one is about.
    barred = [place_of(label.cell) for label in labels]
    for label in labels:
        if not window.contains_region(square := place_of(label.cell)):
            continue
        fitting = [
            (region, text)
            for region, text in _places(label.text, square)
            if window.contains_region(region) and not any(map(region.overlaps, barred))
        ]
        if fitting:
            region, text = min(fitting, key=lambda one: sum(map(one[0].overlaps, counters)))
            barred.append(region)
            style = Style(
                color=colours[label.ink], bgcolor=colours["page"], bold=True, reverse=True
            )
            row = rows[region.y]
            parts = row.crop(0, region.x), Strip([Segment(text, style)]), row.crop(region.right)
            rows[region.y] = Strip.join(parts)
    return rows


def _places(text: str, square: Region) -> list[tuple[Region, str]]:
    width, inset = cell_len(text) + 3, square.width // 4
    rightward, leftward = square.x + inset - 1, square.right - inset - width
    ways = (
        (rightward, square.y - 1, f" ▾{text} "), (leftward, square.y - 1, f" {text}▾ "),
        (rightward, square.bottom, f" ▴{text} "), (leftward, square.bottom, f" {text}▴ "),
        (square.right, square.y, f"◂ {text} "), (square.x - width, square.y, f" {text} ▸"),
    )  # fmt: skip
    return [(Region(x, y, width, 1), words) for x, y, words in ways]
