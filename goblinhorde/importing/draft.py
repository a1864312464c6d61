"""A creature while it is being read: its sheet so far, the entries made for it, and its notes."""

import re
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from attrs import Factory, define, evolve

from goblinhorde.core import limits
from goblinhorde.core.text import capital, slug
from goblinhorde.importing.lists import Item, flat, masked
from goblinhorde.importing.spelling import BESPOKE, names_of
from goblinhorde.model.content import Content
from goblinhorde.model.effects import Effect
from goblinhorde.model.entries import Ability, Creature, Entry, Gear
from goblinhorde.model.powers import Power
from goblinhorde.rules.engine.ruleset import Ruleset
from goblinhorde.rules.figures.paces import Gait

E = TypeVar("E", bound=Entry)

_QUOTED = 48
# Leaves room within the limit on a name for a number to tell two ids apart.
_STEM = 60
_LIST_LABEL = re.compile(r"(?:Edge|Hindrance|Power|Gear|Skills): ")
_END_OF_NAME = re.compile(r"[:;]|(?<=[^\W\d]{4})\. | - ")


class Unreadable(Exception):
    """Why a stat block cannot be made into a creature."""


def quoted(text: str, most: int = _QUOTED) -> str:
    text = flat(text)
    return f"'{text[:most]}{'...' * (len(text) > most)}'"


def as_name(text: str) -> str:
    return capital(text)[: limits.NAME_LENGTH].strip()


def _name_in(text: str) -> str:
    """What to call something in a list: `Mimicry`, for `Mimicry: Does voices.`"""
    label = _LIST_LABEL.match(text)
    words = flat(text[label.end() if label else 0 :])
    hidden = masked(words)
    end = _END_OF_NAME.search(hidden)
    name = words[: end.start()] if end else words
    if len(name) > _QUOTED or re.search("[:;]", name):
        name = re.split(r"[(\[:;]", name)[0]
    if len(name) > _QUOTED:
        name = name[:_QUOTED].rpartition(" ")[0] + "…"
    return as_name(flat(name))


class Ids:
    """Gives out ids that override nothing. An entry that is there already keeps the id it has."""

    def __init__(self, installed: Content) -> None:
        self._taken: dict[str, dict[str, Entry]] = {
            "sheets": dict(installed.sheets),
            "gear": dict(installed.gear),
            "abilities": dict(installed.abilities),
            "powers": dict(installed.powers),
        }

    def settled(self, kind: str, entry: E) -> E:
        taken, stem = self._taken[kind], slug(entry.id[:_STEM]) or "creature"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        named = (evolve(entry, id=id) for id in ids)
        return next(one for one in named if taken.setdefault(one.id, one) == one)


@define
class Draft:
    sheet: Creature
    # What it may refer to, as it was written, and the rules that its stat block is for.
    library: Content
    rules: Ruleset
    ids: Ids
    is_boss: bool = False
    # It has something that only that edition has. Many a block shows neither.
    later_edition: bool = False
    earlier_edition: bool = False
    # On a raise, its natural weapons strike where there is least armor.
    seeks_gaps: bool = False
    gear: dict[str, Gear] = Factory(dict)
    abilities: dict[str, Ability] = Factory(dict)
    powers: dict[str, Power] = Factory(dict)
    # The words of each special ability, by its name in lower case, for those that refer to others.
    wordings: dict[str, str] = Factory(dict)
    # Words among a carried weapon's figures, by its id, which may be the names of abilities.
    labels: dict[str, tuple[Item, list[str]]] = Factory(dict)
    # The ids of gear that was named in the plural.
    plurals: set[str] = Factory(set)
    # A second Parry, as it was typed, which may be for one piece of gear.
    other_parry: tuple[str, str] | None = None
    # What its Pace line says, and the sides of a printed running die with the name that gave it.
    printed_pace: int = 0
    other_paces: dict[Gait, int] = Factory(dict)
    running: tuple[str, int] | None = None
    # Those that an ability gives, and not a field of their own.
    power_points: int | None = None
    # What its Wounds field says, and whether that is on top of the usual number.
    wounds: tuple[int, bool] | None = None
    notes: list[str] = Factory(list)
    warnings: list[str] = Factory(list)
    # The names of what has no effect, and of what is played differently.
    inert: list[str] = Factory(list)
    altered: list[str] = Factory(list)

    @property
    def known(self) -> Content:
        return self.rules.conversion.adapt(self.library)

    @property
    def entries(self) -> Content:
        """The sheet, and what was made for it."""
        sheets = {self.sheet.id: self.sheet}
        return Content(
            creatures={} if self.is_boss else sheets,
            bosses=sheets if self.is_boss else {},
            gear=dict(self.gear),
            abilities=dict(self.abilities),
            powers=dict(self.powers),
        )

    @property
    def weapons(self) -> list[Gear]:
        """Those that it grows, and then those that it carries, each once."""
        grown = (id for id, one in self.gear.items() if "natural" in one.qualities)
        pieces = map(self.piece, dict.fromkeys((*grown, *self.sheet.gear)))
        return [one for one in pieces if one.is_weapon]

    def piece(self, id: str) -> Gear:
        return self.gear.get(id) or self.known.gear[id]

    def labels_of(self, id: str) -> list[str]:
        return self.labels[id][1] if id in self.labels else []

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def note(self, text: str) -> None:
        """Keep words that need no warning, since the rule that they speak of works."""
        words = flat(text)
        self.notes.append(words if words.endswith(("!", "?")) else f"{words}.")

    def set_aside(self, text: str, why: str) -> None:
        """Keep words that could not be placed, and do not seem to be a rule."""
        self.note(text)
        self.warn(f"{why}: kept as text")

    def keep(self, text: str, why: str, *, part_of: str = "") -> None:
        """Keep a rule that has no effect. It may be a part of something that otherwise works."""
        self.set_aside(text, why)
        (self.altered if part_of else self.inert).append(_name_in(part_of or text))

    def alter(self, name: str, warning: str) -> None:
        """Say that something is played, but not as it was printed."""
        self.warn(warning)
        self.altered.append(_name_in(name))

    def find(self, kind: str, typed: str) -> str | None:
        """The id of an entry. A misspelling is mended, but never silently."""
        names = names_of(self.known, kind)
        id = names.near(typed)
        if id and not names.exact(typed):
            self.warn(f"{quoted(typed)} is read as {self.known.of(kind)[id].name}")
        return id

    def give(self, id: str) -> None:
        if id not in self.sheet.abilities:
            self.sheet = evolve(self.sheet, abilities=(*self.sheet.abilities, id))

    def make_ability(self, name: str, effects: Sequence[Effect], text: str = "") -> None:
        made = Ability(id=self._id_for(name), name=as_name(name), text=text, effects=tuple(effects))
        made = self.ids.settled("abilities", made)
        self.abilities[made.id] = made
        self.give(made.id)

    def make_gear(self, gear: Gear) -> str:
        made = self.ids.settled("gear", evolve(gear, id=self._id_for(gear.name)))
        self.gear[made.id] = made
        return made.id

    def make_power(self, power: Power) -> str:
        made = self.ids.settled("powers", evolve(power, id=self._id_for(power.name)))
        self.powers[made.id] = made
        return made.id

    def _id_for(self, name: str) -> str:
        return f"{BESPOKE}{self.sheet.id[: _STEM // 2]}-{slug(name)}"
