"""The compendium: an article on every entry, drawn from the same content as the rules."""

import re
import unicodedata
from functools import cached_property

from attrs import frozen

from goblinhorde.core.text import title
from goblinhorde.model import entries as en
from goblinhorde.model.content import (
    GENERATOR_KINDS,
    KINDS,
    SPOILER_KINDS,
    Content,
    Reference,
    references,
)
from goblinhorde.model.shenanigans import Shenanigan
from goblinhorde.narration.compendium.facts import facts, with_sample_blanks
from goblinhorde.narration.compendium.links import users_by_entry
from goblinhorde.narration.compendium.stat_block import Line, heading_of
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.ruleset import rules_behind

LORE = "lore"
# Accents, once they are parted from their letters, and apostrophes.
_SILENT = re.compile("[\u0300-\u036f'’]")
_SINGULAR = {"abilities": "ability", "atlases": "atlas", "bosses": "boss"}
_ORIGINS = {"setting": "from the setting", "core": "from the core rules", "original": "original"}


@frozen
class Article:
    name: str
    # What sort of thing it is, and where it comes from.
    label: str
    text: str
    facts: tuple[Line, ...]


def kind_name(terms: Terms, kind: str) -> str:
    """For one entry: `Edge`."""
    return terms.kind_name(title(_SINGULAR.get(kind, kind.removesuffix("s"))))


def article(content: Content, kind: str, entry: en.Entry) -> Article:
    terms = rules_behind(content).terms
    match entry:
        case en.Creature():
            sort = heading_of(content, entry)
        case en.Edge() if entry.arcana:
            sort = "Arcane Background"
        case en.Edge() if entry.category != "other":
            sort = f"{title(entry.category)} {terms['Edge']}"
        case en.Hindrance():
            severity = title(entry.severity).replace("Either", "Minor or Major")
            sort = terms.sentence("hindrance.label", f"{severity} {terms['Hindrance']}")
        case _:
            sort = kind_name(terms, kind)
    label = sort if kind in (LORE, "bosses") else f"{sort}; {_ORIGINS[entry.origin]}"
    text = (
        with_sample_blanks(entry.text)
        if isinstance(entry, en.MishapEntry | Shenanigan)
        else entry.text
    )
    return Article(entry.name, label, text, tuple(facts(content, entry)))


def folded(text: str) -> str:
    """Text as a search sees it: no case, accents or punctuation, and a space before each word."""
    bare = _SILENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return " " + " ".join(re.findall(r"\w+", bare))


def matches(query: str, text: str) -> bool:
    return all(word in folded(text) for word in folded(query).split())


class Compendium:
    def __init__(self, content: Content) -> None:
        self.content = content.without((*GENERATOR_KINDS, *SPOILER_KINDS, "portraits"))
        self.kinds = [kind for kind in KINDS if self.content.of(kind)]
        self.terms = rules_behind(content).terms
        self._articles: dict[Reference, Article] = {}

    def __contains__(self, key: Reference) -> bool:
        return key[0] in self.kinds and key[1] in self.content.of(key[0])

    @property
    def introduction(self) -> Reference | None:
        return next(((LORE, id) for id in self.content.lore), None)

    def name(self, key: Reference) -> str:
        return self.content.of(key[0])[key[1]].name

    def heading(self, kind: str) -> str:
        return self.terms.kind_name(title(kind))

    def listed(self, kind: str) -> list[Reference]:
        """Lore is in the order in which it was written, and the rest by name."""
        keys = [(kind, id) for id in self.content.of(kind)]
        return keys if kind == LORE else sorted(keys, key=lambda key: folded(self.name(key)))

    def article(self, key: Reference) -> Article:
        if key not in self._articles:
            self._articles[key] = article(self.content, key[0], self.content.of(key[0])[key[1]])
        return self._articles[key]

    def links(self, key: Reference) -> list[Reference]:
        """The entries that this one uses, and then the lore that explains its terms."""
        written = f"{self.article(key).label} {self._wording(key)}"
        terms = (term for term, pattern in self._mentions.items() if pattern.search(written))
        return [link for link in dict.fromkeys((*self._uses(key), *terms)) if link != key]

    def backlinks(self, key: Reference) -> list[Reference]:
        """The entries that use this one."""
        links = {key, *self.links(key)}
        return [user for user in self._users.get(key, ()) if user not in links]

    def search(self, query: str) -> list[Reference]:
        """The entries with every word, those with it in their names first."""
        wanted = folded(query)
        words = wanted.split()

        def closeness(key: Reference) -> int:
            name, whole = self._index[key]
            tests = (
                wanted in (name, folded(key[1])),
                name.startswith(wanted),
                all(f" {word}" in name for word in words),
                all(word in name for word in words),
                all(f" {word}" in whole for word in words),
            )
            return tests.index(True) if any(tests) else -1

        found = {key: closeness(key) for key in self._index} if words else {}
        return sorted((key for key in found if found[key] >= 0), key=found.__getitem__)

    def _wording(self, key: Reference) -> str:
        written = self.article(key)
        return " ".join((written.text, *(" ".join(line) for line in written.facts)))

    def _uses(self, key: Reference) -> list[Reference]:
        used = dict.fromkeys(references(self.content.of(key[0])[key[1]]))
        return [other for other in used if other in self]

    @cached_property
    def _users(self) -> dict[Reference, list[Reference]]:
        return users_by_entry(self.content)

    @cached_property
    def _index(self) -> dict[Reference, tuple[str, str]]:
        """Each entry's name, and all of its words."""
        return {
            key: (folded(name), folded(f"{name} {self.article(key).label} {self._wording(key)}"))
            for kind in self.kinds
            for key in self.listed(kind)
            for name in [self.name(key)]
        }

    @cached_property
    def _mentions(self) -> dict[Reference, re.Pattern[str]]:
        """How running text mentions a piece of lore, a god or a race: by its name or by its id."""
        return {
            (kind, id): re.compile(rf"\b(?:{re.escape(entry.name)}|{spaced})s?\b", re.IGNORECASE)
            for kind in (LORE, "gods", "races")
            for id, entry in self.content.of(kind).items()
            for spaced in ["[- ]".join(map(re.escape, id.split("-")))]
        }
