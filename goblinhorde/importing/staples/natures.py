"""What a creature is made of, and how it mends: the undead, elementals, swarms and the like."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.kinds import give_kinds
from goblinhorde.importing.staples.harm_lists import Harms, list_at
from goblinhorde.importing.staples.stock_phrases import (
    NO_GANGING_UP,
    NOT,
    Wording,
    number,
    play,
    usual_name,
    with_usual,
    wording_of,
)
from goblinhorde.importing.staples.swarms import bites
from goblinhorde.importing.staples.ward_phrases import read_wards
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import Adjust, Bonus, Cancel, Effect, Grant, Ward
from goblinhorde.model.vocabulary import Tag
from goblinhorde.narration.compendium.effects import describe_effects

_UNHOLDABLE = Ward("none", ("grapple",))
_RECOVERS = Bonus(2, on=("recover",))
_UNLIVING = (_RECOVERS, Grant("lifeless"), Cancel("wounds"))
# Each does all this, but for what its wording says otherwise.
_CORE: dict[str, tuple[Effect, ...]] = {
    "Undead": (Adjust("toughness", 2), *_UNLIVING),
    "Construct": _UNLIVING,
    "Elemental": (Grant("lifeless"), Grant("fearless"), Cancel("wounds")),
    "Ethereal": (Ward("none", unless=("magic",)), Grant("sure-footed"), _UNHOLDABLE),
    "Swarm": (
        Adjust("parry", 2),
        Ward("none", ("cutting", "piercing"), unless=("area",)),
        _UNHOLDABLE,
    ),
    "Fearless": (Grant("fearless"),),
    "Hardy": (Grant("hardy"),),
    "Unstoppable": (Grant("unstoppable"),),
    "Resilient": (Adjust("wounds", 1),),
    "Very Resilient": (Adjust("wounds", 2),),
}
# No two books agree on these, so this is only for one that states no rule.
_GUESSES: dict[str, tuple[Effect, ...]] = {
    "Mindless": (Grant("fearless"), Ward("none", ("mind", "test-of-will"))),
    "Plant": (Grant("no-vitals"), Ward("none", ("mind", "test-of-will"))),
    "Ooze": (Grant("no-vitals"), Ward("none", ("poison", "disease")), NO_GANGING_UP),
    "Very Tough": (Adjust("wounds", 1),),
}
_KINDS = {
    "Undead": "undead", "Construct": "construct", "Elemental": "elemental", "Swarm": "swarm",
    "Plant": "plant", "Ooze": "slime",
}  # fmt: skip
_REPEATS = {
    "Swarm": (
        r"(?:cutting|piercing) (?:and|or) (?:cutting|piercing) weapons do no(?: real)? damage",
        r"area[ -](?:of[ -])?effect \w+ work normally",
        r"stomp[\w ]{0,40}(?:strength|damage)[\w ]{0,20}",
    ),
    "Unstoppable": (
        r"(?:a maximum of|at most|no more than|only|more than) (?:one|1|a single) wound",
        r"(?:per|from (?:a|any)(?: single)?) (?:damaging )?(?:attack|hit)",
        r"after (?:any )?soak\w*(?: rolls?)?|unless[\w' ]{0,40}joker",
    ),
    "Fearless": (
        rf"{NOT} (?:makes?|rolls?|tests?)(?: \w+)? (?:fear|guts|morale)(?: rolls?)?",
        r"but may be smart enough",
    ),
}


def read_nature(draft: Draft, ability: Printed) -> bool:
    if not (name := usual_name(draft, ability, (*_CORE, *_GUESSES))):
        return False
    wording = wording_of(ability.words)
    wording.read_stock_phrases(draft)
    wording.understand(*_REPEATS.get(name, ()))
    if name == "Swarm":
        bites(draft, "Bites", wording)
    read_wards(wording, Harms())
    usual = _usual(draft, name, wording)
    if ability.amount is not None:
        wording.unknown.append(f"{ability.amount:+}")
    if name in _GUESSES and not wording.effects:
        if wording.left:
            return False
        usual = _GUESSES[name]
        played = describe_effects(draft.known, usual).rstrip(".")
        draft.alter(name, f"{name} states no rule, and is played as: {played}")
    give_kinds(draft, [_KINDS[name]] if name in _KINDS else [])
    play(
        draft,
        ability,
        name,
        _tidy(with_usual(wording.effects, _unless_said(usual, wording))),
        wording,
    )
    return True


def _usual(draft: Draft, name: str, wording: Wording) -> tuple[Effect, ...]:
    """Words that recite the rule of the unliving are taken to be the whole of it."""
    usual, numb = _CORE.get(name, ()), Cancel("wounds")
    if name == "Swarm" and not wording.effects:
        if draft.later_edition:
            return (*usual, _RECOVERS)
        if not draft.earlier_edition:
            played = describe_effects(draft.known, usual)
            unplayed = "the later edition's +2 to recover from Shaken"
            nearest(draft, name, f"Deluxe's, since it shows no edition. {played}", [unplayed])
    if numb not in usual:
        return usual
    rest = tuple(one for one in usual if one != numb)
    if _RECOVERS in wording.effects and len(wording.effects) > 1:
        if {Grant("lifeless"), Grant("no-vitals")}.isdisjoint(wording.effects):
            nearest(draft, name, "the game's rule, by which it has no vital spots too", [])
        return rest
    return (*rest, Cancel("wounds", limit=1) if draft.later_edition else numb)


def _unless_said(usual: tuple[Effect, ...], wording: Wording) -> list[Effect]:
    """A ward gives way to a printed one that is about the same harms."""
    said = [one for one in wording.effects if isinstance(one, Ward)]

    def restated(ward: Ward) -> bool:
        return any(
            set(one.against) & set(ward.against) or (one.is_general and ward.is_general)
            for one in said
        )

    return [one for one in usual if not (isinstance(one, Ward) and restated(one))]


def _tidy(effects: list[Effect]) -> list[Effect]:
    """Being lifeless says all of this already."""

    def implied(effect: Effect) -> bool:
        if isinstance(effect, Ward) and effect.takes == "none" and effect.against:
            return {*effect.against} <= {"poison", "disease"}
        return effect == Grant("no-vitals")

    return [one for one in effects if not (Grant("lifeless") in effects and implied(one))]


_SLOWLY = r"(?i)\bslow\b|\b(?:per|each|every|a) day\b|\bdaily\b"
_HOURLY = r"(?i)\b(?:per|each|every|an) hour\b"
_MENDING = (
    r"(?:once )?(?:per|each|every|a) (?:round|turn|day|hour)",
    r"(?:natural )?(?:healing|vigor) rolls?|rolls? (?:\w+ )?vigor|(?:when|if|while) wounded",
    r"(?:heal|remov|recover|regenerat)\w* (?:a|an|one|1|their|its|any)(?: additional)? wounds?",
    r"(?:two|2)(?: wounds)? (?:on|with) a raise|a raise(?: \w+)? (?:two|2|another|an additional)"
    r"(?: wounds?)?|(?:heal|regenerat)\w* (?:damage|wounds)|a raise(?= \0)",
)
_NOT_FROM = (
    r"\b(?:except|unless|but not|other than)\b(?: (?:if|when|the|wounds?|was|were|it|is)\b)*"
)
_DOES_NOT_MEND = (
    rf"(?:wounds|damage)(?: \w+)? (?:by|from)(?=[^.;]{{1,60}} {NOT}(?: be)? (?:regen|heal))"
)


def _lasting(wording: Wording) -> tuple[Tag, ...]:
    """The harms whose wounds do not mend."""
    tags: list[Tag] = []
    for pattern in (_NOT_FROM, _DOES_NOT_MEND, rf"{NOT} (?:regenerate|heal)"):
        for found in wording.matches(pattern):
            harms, end = list_at(wording.rest, found.end())
            if harms.tags or not harms.unknown:
                wording.blank(found.start(), end)
                wording.unknown += harms.unknown
                tags += harms.tags
    return tuple(dict.fromkeys(tags))


def read_regeneration(draft: Draft, ability: Printed) -> bool:
    if not (name := usual_name(draft, ability, ("Regeneration", "Slow Regeneration"))):
        return False
    wording = wording_of(ability.words)
    wording.read_stock_phrases(draft)
    lasting = _lasting(wording)
    wording.understand(*_MENDING, r"or two on a raise")
    mends = Grant("regenerates") if lasting == ("fire",) else Grant("regrows", unless=lasting)
    if re.search(_HOURLY, ability.typed):
        mends = Grant("hourly-healing")
        wording.unknown += [f"except {tag}" for tag in lasting if tag != "fire"]
    elif re.search(_SLOWLY, ability.typed):
        name, mends = "Slow Regeneration", Grant("heals-overnight")
    if ability.amount is not None:
        wording.unknown.append(f"{ability.amount:+}")
    play(draft, ability, name, with_usual(wording.effects, [mends]), wording)
    return True


_FEAR_ROLL = (
    r"(?:fear|guts|spirit)(?: \w+)? (?:rolls?|checks?|tests?)|roll (?:against fear|guts|spirit)",
    r"(?:when|if|once)(?: \w+){0,3} (?:sees?|seen|seeing|sighted|encounter\w*|meets?)",
)


def read_fear(draft: Draft, ability: Printed) -> bool:
    if abs(ability.amount or 0) > 50 or not usual_name(draft, ability, ("Fear",)):
        return False
    wording, penalty = wording_of(ability.words), ability.amount
    for found in wording.matches(
        r"(?<![\w/])(-\d|\+\d(?= to (?:\w+ )?(?:fear|guts)))\b(?: penalty)?(?: to fear rolls)?"
    ):
        if penalty in (None, number(found)):
            penalty = number(found)
            wording.blank(*found.span())
    if re.search(r"(?i)-\d (?:in|for|to|against|at) (?!fear|guts|spirit)", ability.detail):
        # `Fear (-2 in the dark)`
        wording.unknown.append(ability.detail)
    wording.understand(*_FEAR_ROLL)
    effects: list[Effect] = [Grant("fear")]
    effects += [Bonus(penalty, on=("fear",), incoming=True)] if penalty else []
    play(draft, ability, f"Fear {penalty:+}" if penalty else "Fear", effects, wording)
    return True
