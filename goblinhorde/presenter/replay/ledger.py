"""One battle's ledger as bars and words, for the post-mortem and for a page."""

from typing import NamedTuple

from goblinhorde.core.text import count, percent
from goblinhorde.narration.retelling.reckoning import Reckoning, signed
from goblinhorde.play.analysis import BattleAnalysis, Mistake, in_points
from goblinhorde.presenter.replay.highlights import Highlight, gist

_RESULTS = {"won": "Won", "lost": "Lost", "drawn": "Drawn", None: "Chance now"}


class Bar(NamedTuple):
    name: str
    figure: str
    # In points.
    start: int
    end: int
    ink: str


def bars(figures: Reckoning) -> list[Bar]:
    """Each begins where the one above it ended."""
    total = figures.opening
    rows = [Bar("Opening chance", str(total), 0, total, "faint")]
    for name, points in figures.terms.items():
        ink = "goblin" if points > 0 else "foe"
        rows.append(Bar(name, signed(points), total, total := total + points, ink))
    return [*rows, Bar(_RESULTS[figures.outcome], f"= {total}", 0, total, "faint")]


def extent(rows: list[Bar]) -> tuple[int, int]:
    """The least and the most points that the bars need room for."""
    ends = [bar.end for bar in rows]
    return min(0, *ends), max(100, *ends)


def small_print(battle: BattleAnalysis) -> str:
    words = f"{'Quick estimates' if battle.quick else 'Estimates'}, in points of your chance."
    if battle.choices:
        words += f" Mean cost of {count(battle.turns, 'turn')}: {100 * battle.error_rate:.1f}."
    return f"{words} {battle.caveat}"


def listed(battle: BattleAnalysis) -> list[Highlight]:
    """The costliest choices first, and then the turning points as they came."""
    return [*sorted(battle.mistakes, key=lambda one: -one.cost), *battle.turning_points]


def caption(highlight: Highlight) -> str:
    when, words = f"Round {highlight.round}", gist(highlight)
    return words if words.startswith(f"{when} ") else f"{when}: {words}"


def worth(highlight: Highlight) -> str:
    if isinstance(highlight, Mistake):
        return f"{highlight.grade} {signed(-in_points(highlight.cost)):>3}"
    return f"{percent(highlight.before)} to {percent(highlight.after)}"
