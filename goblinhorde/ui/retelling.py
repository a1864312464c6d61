"""The story as it stood at any moment of a replay, without telling it all again for each step."""

from collections.abc import Sequence
from itertools import islice

from goblinhorde.model.log import Header, Record
from goblinhorde.story.chronicle import Beat, Chronicle
from goblinhorde.ui.stretches import all_stretches


class Retelling:
    """Only recent beats are ever rewritten, so a moment is kept as how it differs from the end."""

    def __init__(self, header: Header, records: Sequence[Record]) -> None:
        """`records` are those that stand. A moment is a number of their stretches."""
        whole, self._chronicle = Chronicle(omniscient=True), Chronicle(omniscient=True)
        for stretch in all_stretches(header.first_state(), records):
            whole.add(stretch.record, stretch.before, stretch.after)
        self._whole = whole.beats
        self._untold = all_stretches(header.first_state(), records)
        # For each moment so far: how many beats were already as they end up, and the rest.
        self._moments: list[tuple[int, list[Beat]]] = [(0, [])]

    def at(self, moment: int) -> list[Beat]:
        for stretch in islice(self._untold, max(0, moment + 1 - len(self._moments))):
            self._chronicle.add(stretch.record, stretch.before, stretch.after)
            beats = self._chronicle.beats
            pairs = enumerate(zip(beats, self._whole, strict=False))
            differing = (n for n, (now, in_the_end) in pairs if now != in_the_end)
            settled = next(differing, min(len(beats), len(self._whole)))
            self._moments.append((settled, beats[settled:]))
        settled, rest = self._moments[moment]
        return self._whole[:settled] + rest
