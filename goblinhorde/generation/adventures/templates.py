"""Turning a written line into a told one: alternatives chosen, blanks filled, capitals right."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar, cast

import attrs
from attrs import frozen

from goblinhorde.core.text import capital, fill
from goblinhorde.generation.adventures.draws import TableDraws

Written = TypeVar("Written")

BLANKS = (
    "patron", "villain", "he", "him", "his", "prize", "site", "place", "at", "foes", "a_foe",
    "speaker",
)  # fmt: skip
ALTERNATIVES = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
# A blank that starts the line, a sentence or a speech. After `!"` the sentence may be going on.
_OPENING_BLANK = re.compile(r'(?:^|(?<=[.!?] )|(?<=\." )|(?<= ")|(?<=^"))\{\w+\}')


@frozen
class TemplateFiller:
    draws: TableDraws
    words: Mapping[str, str]

    def say(self, line: str) -> str:
        # The same alternatives come out the same way wherever they are written.
        line = ALTERNATIVES.sub(lambda found: self.draws.pick(found[0], found[1].split("|")), line)
        line = _OPENING_BLANK.sub(lambda found: capital(fill(found[0], self.words)), line)
        return fill(line, self.words)

    def phrase(self, words: str) -> str:
        """For the middle of a sentence, where a blank that it starts with gets no capital."""
        return self.say(f"- {words}").removeprefix("- ")

    def knowing(self, **more: str) -> "TemplateFiller":
        return TemplateFiller(self.draws, {**self.words, **more})

    def fill_all(self, written: Written) -> Written:
        """A copy with every line in it told."""
        return cast(Written, self._retold(written))

    def _retold(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.say(value)
        if isinstance(value, tuple):
            return tuple(map(self._retold, value))
        if isinstance(value, dict):
            return {key: self._retold(item) for key, item in value.items()}
        if attrs.has(type(value)):
            fields = attrs.asdict(value, recurse=False)
            return attrs.evolve(value, **{name: self._retold(v) for name, v in fields.items()})
        return value
