"""The story as it stood at any moment of a replay, without telling it all again for each step."""

from collections.abc import Sequence

from goblinhorde.model.log import Header, Record
from goblinhorde.rules.evolve import fold
from goblinhorde.story.chronicle import Beat, Chronicle


class Retelling:
    """Only recent beats are ever rewritten, so a moment is kept as how it differs from the end."""

    def __init__(self, header: Header, records: Sequence[Record]) -> None:
        self._records = records
        self._whole = Chronicle.of(header, records, omniscient=True).beats
        self._chronicle, self._game = Chronicle(omniscient=True), header.first_state()
        # For each moment so far: how many beats were already as they end up, and the rest.
        self._moments: list[tuple[int, list[Beat]]] = [(0, [])]

    def at(self, moment: int) -> list[Beat]:
        for record in self._records[len(self._moments) - 1 : moment]:
            before, self._game = self._game, fold(self._game, record.events)
            self._chronicle.add(record, before, self._game)
            beats = self._chronicle.beats
            pairs = enumerate(zip(beats, self._whole, strict=False))
            differing = (n for n, (now, in_the_end) in pairs if now != in_the_end)
            settled = next(differing, min(len(beats), len(self._whole)))
            self._moments.append((settled, beats[settled:]))
        settled, rest = self._moments[moment]
        return self._whole[:settled] + rest
