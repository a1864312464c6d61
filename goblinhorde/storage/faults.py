"""What is wrong with a file, and where."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from goblinhorde.core.text import printable


@frozen
class Fault:
    file: Path
    # A line, or an entry and its field. Empty for the file as a whole.
    place: str
    cause: str

    def __str__(self) -> str:
        return printable(": ".join(filter(None, (str(self.file), self.place, self.cause))))


class BadFile(Exception):
    """A file cannot be read or written. The message is fit to show as it is."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults: Sequence[Fault] = faults


def os_fault(file: Path, error: OSError) -> Fault:
    return Fault(file, "", (error.strerror or str(error)).lower())
