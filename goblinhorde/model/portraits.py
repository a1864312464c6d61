"""A portrait: a few coloured squares. No entry names one, so none is ever copied into a log."""

from attrs import frozen

from goblinhorde.model.entries import Entry
from goblinhorde.model.vocabulary import Id

# Its width and its height, in squares.
SIZE = 12
CLEAR = "."
PAINTS = {
    "k": "#1b1712", "w": "#f4efe0", "s": "#b4bac2", "S": "#6b7280", "g": "#86c440", "G": "#4c7f2a",
    "f": "#eab48c", "F": "#bd7f58", "b": "#96643a", "B": "#5c3a20", "r": "#d8402f", "R": "#86231d",
    "y": "#f2c94c", "o": "#e58a2e", "u": "#5b9bdc", "U": "#2f4f92", "p": "#b07ad6", "P": "#5d3a82",
}  # fmt: skip
# It stands for any creature that has no better likeness.
ANYBODY = "anybody"


@frozen(kw_only=True)
class Portrait(Entry):
    # Creatures, bosses, races and kinds of creature.
    shows: tuple[Id, ...]
    picture: str

    @property
    def rows(self) -> list[str]:
        return ["".join(line.split()) for line in self.picture.splitlines() if line.strip()]
