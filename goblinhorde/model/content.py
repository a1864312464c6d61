"""A library of entries: all that is installed, or the part of it that one game has used."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import attrs
from attrs import Factory, frozen

from goblinhorde.core.caching import Caches, Unslotted, lazy
from goblinhorde.model.adventure_defs import AdventureDef
from goblinhorde.model.atlas import Atlas
from goblinhorde.model.campaign import Campaign, Secret
from goblinhorde.model.effects import Gift, gifts_among
from goblinhorde.model.entries import (
    Ability,
    Creature,
    Edge,
    Entry,
    Feat,
    Gear,
    God,
    Hindrance,
    Lore,
    MishapEntry,
    Race,
    RandomTable,
    Temperament,
)
from goblinhorde.model.floor_plans import FloorPlan
from goblinhorde.model.generator_tables import (
    Case,
    Faction,
    Mission,
    Patron,
    Place,
    Plot,
    Premise,
    Props,
    Reward,
    Sketch,
    TwistEntry,
)
from goblinhorde.model.incidents import Incident
from goblinhorde.model.portraits import Portrait
from goblinhorde.model.powers import Power
from goblinhorde.model.rulings import Rulings
from goblinhorde.model.saga_marks import Lesson, Memento, Quirk
from goblinhorde.model.scenario import Scenario, Terrain
from goblinhorde.model.shenanigans import Shenanigan
from goblinhorde.model.vehicles import Vehicle
from goblinhorde.model.vocabulary import Id, Slug

Reference = tuple[str, str]


# Without slots, as Game is. What has been worked out is not sent to other processes.
@frozen(slots=False, getstate_setstate=True)
class Content(Unslotted):
    lore: dict[Id, Lore] = Factory(dict)
    races: dict[Id, Race] = Factory(dict)
    edges: dict[Id, Edge] = Factory(dict)
    feats: dict[Id, Feat] = Factory(dict)
    hindrances: dict[Id, Hindrance] = Factory(dict)
    abilities: dict[Id, Ability] = Factory(dict)
    gear: dict[Id, Gear] = Factory(dict)
    vehicles: dict[Id, Vehicle] = Factory(dict)
    powers: dict[Id, Power] = Factory(dict)
    gods: dict[Id, God] = Factory(dict)
    temperaments: dict[Id, Temperament] = Factory(dict)
    creatures: dict[Id, Creature] = Factory(dict)
    bosses: dict[Id, Creature] = Factory(dict)
    portraits: dict[Id, Portrait] = Factory(dict)
    terrain: dict[Id, Terrain] = Factory(dict)
    scenarios: dict[Id, Scenario] = Factory(dict)
    adventures: dict[Id, AdventureDef] = Factory(dict)
    campaigns: dict[Id, Campaign] = Factory(dict)
    atlases: dict[Id, Atlas] = Factory(dict)
    secrets: dict[Id, Secret] = Factory(dict)
    quirks: dict[Id, Quirk] = Factory(dict)
    mementos: dict[Id, Memento] = Factory(dict)
    lessons: dict[Id, Lesson] = Factory(dict)
    incidents: dict[Id, Incident] = Factory(dict)
    places: dict[Id, Place] = Factory(dict)
    factions: dict[Id, Faction] = Factory(dict)
    patrons: dict[Id, Patron] = Factory(dict)
    missions: dict[Id, Mission] = Factory(dict)
    premises: dict[Id, Premise] = Factory(dict)
    plots: dict[Id, Plot] = Factory(dict)
    sites: dict[Id, FloorPlan] = Factory(dict)
    cases: dict[Id, Case] = Factory(dict)
    sketches: dict[Id, Sketch] = Factory(dict)
    twists: dict[Id, TwistEntry] = Factory(dict)
    rewards: dict[Id, Reward] = Factory(dict)
    props: dict[Id, Props] = Factory(dict)
    mishaps: dict[Id, MishapEntry] = Factory(dict)
    shenanigans: dict[Id, Shenanigan] = Factory(dict)
    tables: dict[Id, RandomTable] = Factory(dict)
    rulings: dict[Id, Rulings] = Factory(dict)
    # The rules that it has been converted for, if it is not as it was written.
    ruleset: str = ""

    @lazy
    def sheets(self) -> dict[str, Creature]:
        """Creatures and bosses, which share one set of ids."""
        return self.creatures | self.bosses

    @lazy
    def gifts(self) -> set[Gift]:
        """All that a sheet or a piece of gear could give."""
        kinds = (self.races, self.abilities, self.edges, self.hindrances, self.gear)
        effects = [effect for kind in kinds for one in kind.values() for effect in one.effects]
        effects += (effect for one in self.hindrances.values() for effect in one.major_effects)
        return gifts_among(effects)

    @property
    def lone_adventures(self) -> dict[str, AdventureDef]:
        """Those that are played by themselves, and not as episodes of a saga."""
        episodes = {one.adventure for saga in self.campaigns.values() for one in saga.episodes}
        return {
            id: adventure_def for id, adventure_def in self.adventures.items() if id not in episodes
        }

    @lazy
    def caches(self) -> Caches:
        return Caches()

    @property
    def skirmishes(self) -> list[Scenario]:
        """The scenarios that are not lessons, in the order of their list."""
        return [one for one in self._listed_scenarios() if not one.is_lesson]

    @property
    def course(self) -> list[Scenario]:
        """The scenarios that are lessons, in the order in which they are taken."""
        return [one for one in self._listed_scenarios() if one.is_lesson]

    def _listed_scenarios(self) -> list[Scenario]:
        return sorted(self.scenarios.values(), key=lambda one: (one.order, one.name))

    def of(self, kind: str) -> dict[str, Entry]:
        entries: dict[str, Entry] = getattr(self, kind)
        return entries

    def __or__(self, other: "Content") -> "Content":
        if not any(map(self.of, KINDS)):
            # Fight after fight in a simulation then shares its caches.
            return other
        merged = {kind: self.of(kind) | other.of(kind) for kind in KINDS}
        return _content(merged, other.ruleset or self.ruleset)

    def __sub__(self, known: "Content") -> "Content":
        """The entries whose ids are new."""
        new = {
            kind: {id: entry for id, entry in self.of(kind).items() if id not in known.of(kind)}
            for kind in KINDS
        }
        return _content(new, self.ruleset)

    def without(self, kinds: Collection[str]) -> "Content":
        return _content({kind: self.of(kind) for kind in KINDS if kind not in kinds}, self.ruleset)

    def needed_by(self, roots: Iterable[Reference]) -> "Content":
        """The named entries, with everything that they refer to in turn."""
        found: dict[str, dict[str, Entry]] = {kind: {} for kind in KINDS}
        waiting = list(roots)
        for kind, entry_id in waiting:
            if entry_id not in found[kind]:
                entry = found[kind][entry_id] = self.of(kind)[entry_id]
                waiting += references(entry)
        return _content(found, self.ruleset)


KINDS: dict[str, type[Entry]] = {
    field.name: get_args(field.type)[1] for field in attrs.fields(Content) if field.type is not str
}
# The adventure generator's own tables, which are no reading for a player.
GENERATOR_KINDS = (
    "patrons", "missions", "premises", "plots", "sites", "cases", "sketches", "twists", "rewards",
    "props",
)  # fmt: skip
# To read these ahead would spoil a saga.
SPOILER_KINDS = ("quirks", "mementos", "lessons", "incidents", "campaigns")


def _content(entries: dict[str, Any], ruleset: str) -> Content:
    return Content(**entries, ruleset=ruleset)


def references(value: Any, declared: Any = None) -> Iterator[Reference]:
    """The kind and id of each entry that a value names, found from its type annotations."""
    if attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            if inner := getattr(value, field.name):
                yield from references(inner, field.type)
    elif isinstance(value, tuple):
        # The first argument of an optional tuple is the tuple.
        listed = declared if get_origin(declared) is tuple else get_args(declared)[0]
        for item in value:
            yield from references(item, get_args(listed)[0])
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from references(key, get_args(declared)[0])
            yield from references(item, get_args(declared)[1])
    elif isinstance(value, str):
        yield from ((kind, value) for kind in _kinds_named_by(declared))


@cache
def _kinds_named_by(declared: Any) -> tuple[str, ...]:
    options = (declared, *get_args(declared))
    markers = (get_args(option)[1] for option in options if get_origin(option) is Annotated)
    return tuple(marker.kind for marker in markers if isinstance(marker, Slug) and marker.kind)
