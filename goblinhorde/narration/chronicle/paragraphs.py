"""Writing a chronicle's paragraphs, so that nothing is said twice."""

from collections import Counter

from goblinhorde.core.chance import Stream
from goblinhorde.narration import markdown as md

# A passage with so many words, besides its names, is an old one even if the names are new.
_TELLING = 12


def _gist(text: str) -> str:
    words = text.split()
    plain = [word for word in words if not word.lstrip('"')[:1].isupper()]
    return " ".join(plain if len(plain) >= _TELLING else words)


class ParagraphWriter:
    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._said: set[str] = set()
        self._turns = Counter[tuple[str, ...]]()

    def is_new(self, text: str) -> bool:
        return bool(text) and _gist(text) not in self._said

    def once(self, text: str) -> str:
        """Nothing, if it has been written before."""
        new = self.is_new(text)
        self._said.add(_gist(text))
        return text * new

    def paragraph(self, *passages: str) -> str:
        return md.inline(" ".join(map(self.once, passages)))

    def vary(self, *wordings: str) -> str:
        """Each is used before any is used again."""
        order = Stream(self._seed, f"chronicle:{wordings[0]}").shuffled(wordings)
        self._turns[wordings] += 1
        return order[self._turns[wordings] % len(order)]
