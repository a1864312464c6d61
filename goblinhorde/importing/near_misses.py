"""Wordings that are read as one of the game's rules, though they differ from it in a detail."""

import re
from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import pattern
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import (
    IN_MELEE,
    Bonus,
    Effect,
    Grant,
    InnatePower,
    NaturalWeapon,
    Reaction,
    Rider,
    Ward,
)


@frozen
class _NearMiss:
    given: Callable[[Effect], bool]
    # It differs if its words say the first of these, and not the second.
    says: str
    unless: str
    played: str


def _grants(behaviour: str) -> Callable[[Effect], bool]:
    return lambda one: isinstance(one, Grant) and one.grant == behaviour


def _is_about_the_mind(effect: Effect) -> bool:
    if isinstance(effect, Ward):
        return "mind" in effect.against
    return isinstance(effect, Bonus) and "mind" in effect.when


_RECITED = r"called shot|\brecover|wound (?:penalt|modif)"
_NEAR_MISSES = (
    _NearMiss(
        lambda one: isinstance(one, Reaction) and one.upon in IN_MELEE,
        r"\battack(?:s|ing)? (?:it|him|her|them|the|this|an?)\b",
        r"\b(?:hit|strik|struck|success|wound(?:s|ing) )",
        "a hit sets it off, and not an attack that misses",
    ),
    _NearMiss(
        lambda one: isinstance(one, Rider) and "held" in one.rider,
        r"\bstrength\b[^.;]{0,30}\b(?:escape|(?:break|pull|get)s? \w* ?(?:free|off|loose))"
        r"|\b(?:escap\w+|break\w* free)\b[^.;]{0,40}\bstrength",
        r"agility|athletics",
        "either side may roll Agility in place of Strength",
    ),
    _NearMiss(
        _grants("aquatic"), r"\+\d [^.;]{0,30}drowning", r"(?:cannot|can't|never) drown",
        "it never drowns",
    ),
    _NearMiss(_grants("lifeless"), _RECITED, "poison", "it is immune to poison too"),
    _NearMiss(_grants("lifeless"), _RECITED, "disease", "it is immune to disease too"),
    _NearMiss(
        _grants("fearless"), r"\b(?:fear|terror)\b", "intimidat|fearless",
        "it is immune to Intimidation too",
    ),
    _NearMiss(_grants("hourly-healing"), "hour", "fire|flame|burn", "a burn is not healed"),
    _NearMiss(
        _grants("blindsight"), r"\b(?:moving|walking)\b", r"\b(?:still|motionless)\b",
        "it senses even those who keep still",
    ),
    _NearMiss(
        _is_about_the_mind, r"\bpsionic|\bpsychic", "",
        "only powers over the mind count, such as Puppet, and not every psionic one",
    ),
)  # fmt: skip


def own_up_to_details(draft: Draft, ability: Printed, made: Iterable[str]) -> None:
    """`made` holds the ids of the abilities that it was read as."""
    effects = list(_effects_of(draft, made))
    played = [
        miss.played
        for miss in _NEAR_MISSES
        if any(map(miss.given, effects))
        and pattern(miss.says).search(f"{ability.name}: {ability.words}")
        and not (miss.unless and re.search(miss.unless, ability.typed, re.IGNORECASE))
    ]
    if played:
        nearest(draft, ability.name, f"the game's rule, by which {', and '.join(played)}", [])


def _effects_of(draft: Draft, made: Iterable[str]) -> Iterator[Effect]:
    for id in made:
        for effect in (draft.abilities.get(id) or draft.known.abilities[id]).effects:
            yield effect
            if isinstance(effect, NaturalWeapon):
                yield from draft.piece(effect.weapon).effects
            elif isinstance(effect, InnatePower) and effect.power in draft.powers:
                yield from draft.powers[effect.power].forms[0].riders
