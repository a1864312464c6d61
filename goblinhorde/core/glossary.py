"""Saying the same thing in another game's words."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache


class Glossary:
    """Each pattern is matched as whole words and replaced, in the order given."""

    def __init__(self, terms: Mapping[str, str]) -> None:
        self._terms = [
            (re.compile(rf"(?<![\w-])(?:{old})(?![\w-])"), new) for old, new in terms.items()
        ]
        self._reworded = lru_cache(maxsize=4096)(self._reword)

    def __call__(self, text: str, names: Iterable[str] = ()) -> str:
        """Names are left as they are: a goblin may well be called Benny."""
        if not self._terms or self._reworded(text) == text:
            return text
        kept = sorted((name for name in names if name and name in text), key=len, reverse=True)
        if not kept:
            return self._reworded(text)
        parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, kept))})(?!\w)", text)
        return "".join(part if n % 2 else self._reworded(part) for n, part in enumerate(parts))

    def _reword(self, text: str) -> str:
        for pattern, new in self._terms:
            text = pattern.sub(new, text)
        return text
