"""One battle's analysis, for a terminal: a chart, the ledger, and the marks on the chart."""

from collections.abc import Iterator
from string import ascii_lowercase
from textwrap import wrap

from goblinhorde.core.text import count, percent
from goblinhorde.narration.retelling.reckoning import signed
from goblinhorde.play.analysis import BattleAnalysis, in_points
from goblinhorde.play.reckonings import reckoning

_PAGE, _COLUMNS, _ROWS, _MARGIN = 79, 70, 8, 7
_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " ..:::###"


def report(battle: BattleAnalysis, *, ascii: bool) -> Iterator[str]:
    yield f"{battle.title}: {battle.outcome or 'not over yet'}"
    yield from ("", "The goblins' chance (an estimate)", *_chart(battle, ascii), "")
    yield from _ledger(battle)
    if battle.turning_points:
        yield from ("", "Turning points")
    for mark, point in enumerate(battle.turning_points, 1):
        swing = f"{percent(point.before)} to {percent(point.after)}"
        yield from _hanging(f"  {mark}  ", f"Round {point.round}: {point.words} ({swing}).")
    yield from ("", *_mistakes(battle))
    if battle.caveat:
        yield from ("", *wrap(battle.caveat, _PAGE))


def _chart(battle: BattleAnalysis, ascii: bool) -> Iterator[str]:
    blocks, length = _PLAIN_BLOCKS if ascii else _BLOCKS, len(battle.chances)
    # Each column shows the last of its commands, so that the chart ends on the result.
    shown = [((column + 1) * length - 1) // _COLUMNS for column in range(_COLUMNS)]
    eighths = [round(battle.chances[place] * _ROWS * 8) for place in shown]
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100%", _ROWS // 2 - 1: "50%", 0: "0%"}.get(row, "")
        cells = (blocks[max(0, min(8, height - 8 * row))] for height in eighths)
        yield f"{label:>5} |{''.join(cells)}".rstrip()
    place_of = {number: place for place, number in enumerate(battle.numbers)}
    rounds = {battle.rounds.index(n): str(n) for n in dict.fromkeys(battle.rounds) if n}
    yield _under("round", rounds, length, crowded=False)
    marks = [(place_of[one.number], str(n)) for n, one in enumerate(battle.turning_points, 1)]
    letters = zip((place_of[one.number] for one in battle.mistakes), ascii_lowercase, strict=False)
    for name, row_of_marks in (("swing", dict(marks)), ("slip", dict(letters))):
        if row_of_marks:
            yield _under(name, row_of_marks, length, crowded=True)


def _under(name: str, labels: dict[int, str], length: int, *, crowded: bool) -> str:
    """Where two labels meet, the later is nudged along if they may be `crowded`, or dropped."""
    line = ""
    for place, label in labels.items():
        column = place * _COLUMNS // length
        if crowded or not line or column > len(line):
            line = line.ljust(column) + label
    return f"{name:>5}".ljust(_MARGIN) + line


def _ledger(battle: BattleAnalysis) -> Iterator[str]:
    figures = reckoning(battle)
    yield "The ledger, in points"
    yield f"  {'Opening chance':<16}{figures.opening:>4}"
    yield from (f"  {name:<16}{signed(points):>4}" for name, points in figures.terms.items())
    yield f"  {'Result' if battle.outcome else 'Chance so far':<16}{figures.result:>4}"
    if battle.choices:
        choices = f"{count(battle.choices, 'unforced choice')} in {count(battle.turns, 'turn')}"
        yield f"Error rate: {100 * battle.error_rate:.1f} points a turn, over {choices}."


def _mistakes(battle: BattleAnalysis) -> Iterator[str]:
    how = "by a quick look, with nothing played out" if battle.quick else "played out"
    if not battle.mistakes:
        yield f"No costly choice was found{f' {how}' * battle.quick}."
        return
    yield f"Costly choices ({how})"
    for place, one in enumerate(battle.mistakes):
        points = count(in_points(one.cost), "point")
        mark = ascii_lowercase[place : place + 1] or "-"
        yield f"  {mark}  Round {one.round}, command {one.number}: {one.grade}, {points}"
        yield from _hanging("     Played: ", f"{one.played_words}.")
        yield from _hanging("     Better: ", f"{one.better_words}.")
        yield from _hanging("     ", one.why)


def _hanging(lead: str, text: str) -> list[str]:
    return wrap(text, _PAGE, initial_indent=lead, subsequent_indent=" " * len(lead))
