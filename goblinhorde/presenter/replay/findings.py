"""An analysis laid along a replay: the chance at each moment, and where the highlights fall."""

from collections.abc import Sequence

from goblinhorde.play.analysis import BattleAnalysis, Mistake
from goblinhorde.presenter.replay.highlights import Highlight
from goblinhorde.presenter.replay.replay_index import ReplayIndex


class Findings:
    def __init__(self, index: ReplayIndex, battles: Sequence[BattleAnalysis] = ()) -> None:
        self.index, self.battles = index, battles
        # Only the moments of a battle have one.
        self.chances: dict[int, float] = {}
        for battle in battles:
            # A command that spans scenes begins a battle with its last part, or ends one with
            # its first.
            first, *later = map(index.moments_of_record, battle.numbers)
            moments = first[-1], *(parts[0] for parts in later)
            self.chances.update(zip(moments, battle.chances, strict=True))
        found: list[Highlight] = [one for battle in battles for one in battle.mistakes]
        found += (one for battle in battles for one in battle.turning_points)
        self.highlights = sorted(found, key=self._place)

    def moment_of(self, highlight: Highlight) -> int:
        """Just before a choice, or just after a swing."""
        return self.index.moments_of_record(highlight.number)[0] - isinstance(highlight, Mistake)

    def _place(self, highlight: Highlight) -> tuple[int, bool]:
        return self.moment_of(highlight), isinstance(highlight, Mistake)

    def beyond(self, moment: int, current: Highlight | None, *, back: bool) -> Highlight | None:
        """The next in either direction, and round again from the far end."""
        here = self._place(current) if current else (moment, 2 if back else -1)
        order = self.highlights[::-1] if back else self.highlights
        further = (h for h in order if (self._place(h) < here if back else self._place(h) > here))
        return next(further, order[0] if order else None)
