"""What a ruleset calls things, and the blanks in which a written line asks for that."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Literal, get_args

from goblinhorde.core.text import capital, count, title
from goblinhorde.model.vocabulary import ATTRIBUTES, SKILLS, Tag, Trait

# Each is named by its words in the first ruleset. Packs use these, so none may ever go.
Term = Literal[
    "Benny", "a Benny", "Bennies",
    "Wild Card", "a Wild Card", "Wild Cards", "Extra", "an Extra", "Extras",
    "Edge", "an Edge", "Edges", "Hindrance", "a Hindrance", "Hindrances",
    "trait roll", "trait rolls", "raise", "a raise", "a step",
    "Trick", "a Trick", "Tricks", "Tests of Will", "a Taunt", "Taunts", "Wild Attack",
    "Parry", "Toughness", "Pace", "Shaken", "Shakes",
    "wound", "a wound", "wounds", "wounded", "takes a wound", "mend a wound",
]  # fmt: skip
TERMS: tuple[Term, ...] = get_args(Term)
# The colon keeps these apart from `{name}` and its like, which are filled at other times.
_BLANK = re.compile(r"\{(?:term|on):[^{}\n]*\}")


def term_blanks(line: str) -> list[str]:
    return _BLANK.findall(line)


class Terms:
    """Whatever a ruleset has no word for keeps the first ruleset's."""

    words: Mapping[Term, str] = MappingProxyType({})
    # Where other words would not be enough: what is said in place of a sentence in shared code.
    sentences: Mapping[str, str] = MappingProxyType({})
    # As in "62% to wound", and "takes 2 wounds".
    harm_verb, suffer_verb, harm_unit = "wound", "takes", "wound"
    # Kinds of question, and standing answers such as "harm.soak", that these rules do not have.
    never_asked: tuple[str, ...] = ("rush",)

    def __getitem__(self, term: Term) -> str:
        return self.words.get(term, term)

    @property
    def luck_name(self) -> tuple[str, str]:
        return self["Benny"], self["Bennies"]

    def trait_name(self, trait: Trait) -> str:
        """What is rolled where content names a trait."""
        return title(trait)

    def trait_rolls(self, trait: Trait) -> str:
        """What a bonus on a trait applies to. It follows "+2 to"."""
        return title(trait)

    def tag_name(self, tag: Tag) -> str:
        """A sort of roll, in a word or two."""
        return title(tag)

    def steps(self, steps: int) -> str:
        """A change in a die."""
        return f"{'up' if steps > 0 else 'down'} {count(abs(steps), 'step')}"

    def shift(self, trait: Trait, steps: int) -> str:
        return f"{self.trait_name(trait)} {self.steps(steps)}"

    def harm(self, wounds: int) -> str:
        return count(wounds, self.harm_unit)

    def kind_name(self, name: str) -> str:
        """For a kind of entry, or for one of that kind. Most are the same under any rules."""
        return self.blanks.get(f"{{term:{name}}}", name)

    def fill(self, line: str) -> str:
        """A written line with its `{term:...}` and `{on:...}` filled. All else stays as it is."""
        return _BLANK.sub(lambda found: self.blanks.get(found[0], found[0]), line)

    def sentence(self, key: str, usual: str) -> str:
        return self.fill(self.sentences.get(key, usual))

    @cached_property
    def blanks(self) -> dict[str, str]:
        """Each blank that can be filled, and its words."""
        return dict(self._blanks())

    def _blanks(self) -> Iterator[tuple[str, str]]:
        for term in TERMS:
            # To start a sentence. A term that has a capital already overrides this.
            yield f"{{term:{capital(term)}}}", capital(self[term])
            yield f"{{term:{term}}}", self[term]
        for trait in (*ATTRIBUTES, *SKILLS):
            yield f"{{term:{title(trait)}}}", self.trait_name(trait)
            yield f"{{on:{title(trait)}}}", self.trait_rolls(trait)
