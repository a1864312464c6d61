"""A simulation's results, as text and as JSON."""

from collections.abc import Iterator
from math import ceil
from typing import get_args

from rich.cells import cell_len, set_cell_size

from goblinhorde.core.text import count, percent
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Creature
from goblinhorde.model.scene import Outcome
from goblinhorde.model.vocabulary import Side
from goblinhorde.narration.compendium.stat_block import unplayed_lines
from goblinhorde.play.tally import Fate, Squad, Tally

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_SIDES: tuple[Side, ...] = get_args(Side)
_FATES: tuple[Fate, ...] = get_args(Fate)
# The histogram's most rows and longest bar, and the widest name among the losses.
_ROWS, _BAR, _NAME = 12, 40, 40


def as_text(tally: Tally, content: Content) -> list[str]:
    figures = [*_outcomes(tally), "", *_histogram(tally), "", *_losses(tally, content)]
    return [*figures, *_unhurtable(tally, content), *_caveats(tally, content)]


def as_data(tally: Tally, content: Content) -> dict[str, object]:
    def means(*squads: Squad) -> dict[str, float]:
        return {fate: tally.mean(fate, *squads) for fate in _FATES}

    return {
        "fights": tally.fights,
        **{outcome: tally.outcomes[outcome] for outcome in OUTCOMES},
        "intervals": {outcome: tally.interval(outcome) for outcome in OUTCOMES},
        "first": {outcome: tally.first.get(outcome) for outcome in OUTCOMES},
        "mean_rounds": tally.mean_rounds,
        "median_rounds": tally.median_rounds,
        "rounds": dict(sorted(tally.rounds.items())),
        "losses": {
            side: {
                **means(*tally.squads(side)),
                "creatures": {squad.creature: means(squad) for squad in tally.squads(side)},
            }
            for side in _SIDES
        },
        "unhurtable": dict(tally.unhurtable),
        "unplayed": {
            sheet.id: {"inert": sheet.inert, "altered": sheet.altered}
            for sheet in _not_as_printed(tally, content)
        },
    }


def _not_as_printed(tally: Tally, content: Content) -> list[Creature]:
    fielded = dict.fromkeys(squad.creature for side in _SIDES for squad in tally.squads(side))
    return [content.sheets[id] for id in fielded if unplayed_lines(content.sheets[id])]


def _unhurtable(tally: Tally, content: Content) -> Iterator[str]:
    if tally.unhurtable:
        yield from ("", "The goblins had, or were left with, no weapon or power that could wound")
    for id, times in tally.unhurtable.items():
        yield f"  {content.sheets[id].name}, in {times} of {count(tally.fights, 'fight')}"


def _caveats(tally: Tally, content: Content) -> Iterator[str]:
    if sheets := _not_as_printed(tally, content):
        yield from ("", "These did not fight quite as their stat blocks say")
    for sheet in sheets:
        yield f"  {sheet.name}"
        yield from (f"    {heading}: {names}" for heading, names in unplayed_lines(sheet))


def _outcomes(tally: Tally) -> Iterator[str]:
    yield f"{'Outcome':<10}{'fights':>8}{'share':>7}  {'95% interval':<14}first in"
    for outcome in OUTCOMES:
        interval = " to ".join(map(percent, tally.interval(outcome)))
        first = f"fight {tally.first[outcome]}" if outcome in tally.first else ""
        times, share = tally.outcomes[outcome], percent(tally.share(outcome))
        yield f"  {outcome:<8}{times:>8}{share:>7}  {interval:<14}{first}".rstrip()


def _histogram(tally: Tally) -> Iterator[str]:
    yield f"Rounds: median {tally.median_rounds}, mean {tally.mean_rounds:.1f}"
    shortest, longest = min(tally.rounds), max(tally.rounds)
    # A few endless fights share the last row, so that they cannot squash all the others.
    usual = min(longest, max(3 * tally.median_rounds, shortest + _ROWS - 1))
    step = ceil((usual - shortest + 1) / _ROWS)
    starts = range(shortest, usual + 1, step)
    spans = map(range, starts, [*starts[1:], longest + 1])
    rows = {span: sum(tally.rounds[length] for length in span) for span in spans}
    for span, times in rows.items():
        label = f"{span[0]}-{span[-1]}" if len(span) > 1 else span[0]
        bar = "#" * ceil(_BAR * times / max(rows.values()))
        yield f"  {label:<8}{times:>8}{percent(times / tally.fights):>7}  {bar}".rstrip()


def _losses(tally: Tally, content: Content) -> Iterator[str]:
    rows: list[tuple[str, list[Squad]]] = []
    for side in _SIDES:
        squads = tally.squads(side)
        rows.append((f"  {side.title()}", squads))
        rows += ((f"    {content.sheets[squad.creature].name}", [squad]) for squad in squads)
    heading = "Figures in an average fight"
    width = min(_NAME, max(cell_len(heading), *(cell_len(name) for name, _ in rows)))
    yield heading.ljust(width) + "".join(f"{fate:>9}" for fate in _FATES)
    for name, squads in rows:
        means = (f"{tally.mean(fate, *squads):>9.2f}" for fate in _FATES)
        yield set_cell_size(name, width) + "".join(means)
