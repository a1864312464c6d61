"""Immunity, Resistance, Weakness and Invulnerability, with their environmental and arcane sorts."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.lists import flat
from goblinhorde.importing.staples.harm_lists import Harms, harms_in, list_at
from goblinhorde.importing.staples.stock_phrases import (
    NO_GANGING_UP,
    Wording,
    number,
    play,
    with_usual,
    wording_of,
)
from goblinhorde.importing.staples.ward_phrases import read_wards, resisting, wards
from goblinhorde.model.effects import Bonus, Effect, Grant, Takes, Ward
from goblinhorde.model.vocabulary import Tag
from goblinhorde.narration.compendium.effects import describe_effects
from goblinhorde.rules.figures.profile import innate_effects

_NAME = re.compile(
    r"(?i)(?P<improved>(?:improved|imp\.?|greater) )?(?P<environmental>environmental )?"
    r"(?:(?P<before>.{1,40}) )??(?:(?P<none>immun(?:e|ity|ities))"
    r"|(?P<half>resistan(?:t|ces?)|^resist(?= ))"
    r"|(?P<invulnerable>invulnerab(?:le|ility))|(?P<weak>weakness(?:es)?|vulnerab(?:le|ility)"
    r"|weak spot))"
    r"(?:(?: to| vs\.?| against|(?<=^resist)) (?P<after>.{1,40}))?"
)
_USUAL_FIGURE = 4
_GANGING_UP = re.compile(r"(?i)gang(?:ing)?[ -]up(?: bonus(?:es)?)?")
# Nothing in a fight does any of this, so an immunity to it holds as it is.
_NEVER_MET = re.compile(
    r"(?i)age?ing|death (?:magic|effects)|hunger|thirst|starvation|shapechanging"
    r"|polymorph(?:ing)?|radiation|vacuum"
)
_CASTERS = (
    r"(?:(?:arcane|casting|spellcasting) (?:skills?|rolls?)|powers?)[\w ]{0,50}? (-\d)\b"
    r"(?: penalty)?|(-\d) (?:penalty )?to (?:\w+ ){0,2}(?:arcane|casting)(?: skills?| rolls?){0,2}"
    r"(?: against this figure, with magic)?"
)
_ITS_WEAKNESS = (
    r"only(?: be)? \w+ by (?:its|their|his|her) weakness(?:es)?"
    r"|(?:(?:can|may)(?: still)? be shaken,? but )?(?:never|not) wounded(?!,? by)"
    r"|can still be shaken"
)
_AT_THE_HEAD = r"(?:a )?called shots?(?: \(-4\))?"
_USUAL_HEAD_SHOT = r"(?:usual|normal|full|standard)(?: extra| bonus| additional)? damage"


def is_weakness(ability: Printed) -> bool:
    return bool((name := _NAME.fullmatch(ability.name)) and name["weak"])


def _subject(name: re.Match[str], ability: Printed) -> tuple[Harms, Wording]:
    """What it is about may be in its name, in brackets, or the first thing that it says."""
    named = [one for one in (name["before"], name["after"]) if one]
    text, detail = ability.text, ability.detail
    if re.search(r"(?i)\d|damage|improved", detail):
        text, detail = f"{detail}. {text}", ""
    subject = ", ".join(filter(None, (*named, detail)))
    harms = list_at(subject, 0)[0]
    first, end = list_at(text, 0)
    is_a_list = text[end : end + 1] in ("", ".", ":", ";", "(")
    if not (harms or harms.unknown) and is_a_list and (first or text[end : end + 1] == ":"):
        # In `Fire (double damage)` the brackets need what stands before them.
        harms, text = first, text if text[end : end + 1] == "(" else text[end + 1 :]
    elif not subject and _GANGING_UP.fullmatch(text):
        harms, text = first, ""
    wording = wording_of(text)
    wording.unknown += harms.unknown
    if list_at(subject, 0)[1] < len(subject):
        wording.unknown.append(subject)
    return harms, wording


def read_ward(draft: Draft, ability: Printed) -> bool:
    if not (name := _NAME.fullmatch(ability.name)):
        return False
    subject, wording = _subject(name, ability)
    arcane = bool(name["half"] and name["before"]) and subject.tags == ("magic",)
    if arcane and not (ability.text or ability.amount) and name["before"].lower() == "arcane":
        # It is the Edge.
        return False
    if name["invulnerable"] and not subject.tags:
        wording.understand(_ITS_WEAKNESS)
    for found in wording.matches(_CASTERS) if arcane else ():
        wording.blank(*found.span())
        wording.effects.append(Bonus(number(found), on=("cast",), incoming=True, when=("magic",)))
    wording.read_stock_phrases(draft)
    read_wards(wording, subject, "no-wounds" if name["invulnerable"] else "none")
    if "vitals" in subject.tags:
        _read_weak_spot(wording)
    if subject.unknown and not subject and not name["none"]:
        # Whatever it says happens only around something that the game does not have.
        return False
    if name["none"]:
        _read_odd_immunities(wording)
    usual = _usual(draft, name, ability, _unspoken(subject, wording), wording, arcane=arcane)
    if not (effects := _sharpest(with_usual(wording.effects, usual))):
        return False
    wording.unknown += _overlooked(wording, subject, effects)
    title = ability.name + f" ({ability.detail})" * (0 < len(ability.detail) < 30)
    play(draft, ability, title, effects, wording)
    return True


def _read_odd_immunities(wording: Wording) -> None:
    if any(map(_GANGING_UP.fullmatch, wording.unknown)):
        wording.effects.append(NO_GANGING_UP)
    wording.unknown = [
        one
        for one in wording.unknown
        if not (_GANGING_UP.fullmatch(one) or _NEVER_MET.fullmatch(one))
    ]


def _sharpest(effects: list[Effect]) -> list[Effect]:
    """One who is `vulnerable to fire, taking +4 damage` has only the one weakness."""
    worse = [one for one in effects if isinstance(one, Ward) and one.takes in ("more", "double")]
    plain = [Ward("full", one.against, unless=one.unless) for one in worse]
    return [one for one in effects if one not in plain]


def _overlooked(wording: Wording, subject: Harms, effects: list[Effect]) -> list[str]:
    """Any bare list of harms that has been left over, and that no rule is about."""
    played = {
        *subject.tags,
        *(tag for one in effects if isinstance(one, Ward) for tag in one.against),
    }
    played |= {"fire"} if Grant("fireproof") in effects else set()
    parts = ((flat(part), harms_in(part)) for part in re.split(r"[.;()\0]+", wording.rest))
    return [part for part, harms in parts if not harms.unknown and {*harms.tags} - played]


def _read_weak_spot(wording: Wording) -> None:
    wording.understand(_AT_THE_HEAD)
    for found in wording.matches(_USUAL_HEAD_SHOT):
        wording.blank(*found.span())
        wording.effects.append(Ward("more", ("vitals",)))


def _unspoken(subject: Harms, wording: Wording) -> Harms:
    """That part of the subject for which the wording has given no rule."""
    spoken: set[Tag] = {
        tag for one in wording.effects if isinstance(one, Ward) for tag in one.against
    }
    spoken |= {"fire"} if Grant("fireproof") in wording.effects else set()
    if any(isinstance(one, Ward) and not one.against for one in wording.effects):
        return Harms()
    tags = tuple(tag for tag in subject.tags if tag not in spoken)
    return Harms(tags, subject.unless) if tags or not subject.tags else Harms()


def _unresisted(harms: Harms, wording: Wording) -> Harms:
    """Less those for which it is given a bonus to resist instead."""
    bonuses = (one for one in wording.effects if isinstance(one, Bonus))
    resisted = {tag for one in bonuses for tag in (*one.on, *one.when)}
    tags = tuple(tag for tag in harms.tags if tag not in resisted)
    return Harms(tags, harms.unless) if tags or not harms.tags else Harms()


def _usual(
    draft: Draft,
    name: re.Match[str],
    ability: Printed,
    harms: Harms,
    wording: Wording,
    *,
    arcane: bool,
) -> list[Effect]:
    """What its name alone means."""
    figure = abs(ability.amount or 0)
    if arcane:
        improved = name["improved"] or "improved" in ability.detail.lower()
        figure = figure or (4 if improved else 2)
        ward = wards("less", harms, figure) if harms else ()
        return [*ward, *resisting(figure, Harms(("magic",)))]
    if name["invulnerable"]:
        spoken = any(isinstance(one, Ward) for one in wording.effects)
        named = ability.detail and not harms and wording.unknown
        return [] if spoken or named else [Ward("no-wounds", harms.tags, unless=harms.unless)]
    if not harms:
        return []
    if name["none"]:
        harms = _unresisted(harms, wording)
        return list(wards("none", harms)) if harms else []
    takes: Takes = "more" if name["weak"] else "less"
    if name["environmental"]:
        figure = figure or _USUAL_FIGURE
        return [
            *wards(takes, harms, figure),
            *resisting(-figure if name["weak"] else figure, harms),
        ]
    if figure and not {"poison", "disease", "mind", "fear"}.isdisjoint(harms.tags):
        return list(resisting(-figure if name["weak"] else figure, harms))
    if figure:
        return list(wards(takes, harms, figure))
    if name["weak"] and _has_a_way_round(draft):
        return list(wards("full", harms))
    harms = _unresisted(harms, wording)
    says_something_else = not wording.effects and len(wording.left) > len(wording.unknown)
    if says_something_else or not harms:
        return []
    guess = list(wards("more" if name["weak"] else "half", harms))
    played = describe_effects(draft.known, guess).rstrip(".")
    draft.alter(ability.name, f"{ability.name} has no figure, and is played as: {played}")
    return guess


def _effects(draft: Draft) -> list[Effect]:
    return [one for _, one in innate_effects(draft.known | draft.entries, draft.sheet)]


def _has_a_way_round(draft: Draft) -> bool:
    """Whether it has anything for a weakness to get past."""
    return any(
        (isinstance(one, Ward) and one.is_general)
        or (isinstance(one, Grant) and one.grant in ("regrows", "regenerates", "unstoppable"))
        for one in _effects(draft)
    )


def mind_the_invulnerable(draft: Draft) -> None:
    made = [one for ability in draft.abilities.values() for one in ability.effects]
    own = [one for one in made if isinstance(one, Ward)]
    total = (one.takes in ("none", "no-wounds") and not (one.against or one.unless) for one in own)
    if any(total) and not any(one.is_weakness for one in own):
        draft.warn("it has no weakness that the game knows, so nothing can wound it")
