"""Seeing in the dark, and doing without eyes."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.movement_names import SENSE_NAMES
from goblinhorde.importing.spelling import Lexicon
from goblinhorde.importing.staples.bonuses import bonuses_in, give
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import Bonus, Cancel, Effect, Grant
from goblinhorde.model.vocabulary import Proviso

_NAMES = Lexicon((name, sense) for sense, names in SENSE_NAMES.items() for name in names)
_ANY_DISTANCE, _USUAL_SENSE, _USUAL_SCENT = 100, 12, 6
_BLIND, _KEEN, _INVISIBLE = -6, 2, -4
_PER_SQUARE = {"feet": 6, "foot": 6, "ft": 6, "'": 6, "yards": 2}

_RANGE = re.compile(
    r"(?i)(?:\b(?:within|up to|out to|range(?: of)?|radius of|for) (?=\d)|(?<![\w+-])(?=\d{1,3}"
    r"(?:\"|'| ?(?:inches|squares|feet|foot|ft|yards))))"
    r"(\d{1,3})(?!\d| points?) ?(feet|foot|ft|'|yards)?"
)
_GLOOM = (
    r"(?:dark|dim|light|illuminat|blind|sight|vis(?:ion|ual|ibility)|invisib|gaze|pitch|obscur)"
)
# What any of these senses is expected to say about the dark.
_NO_PENALTY = re.compile(
    rf"(?i)\b(?:ignores?|immune to|never suffers?|halves?|half)\b(?=[^.;]{{0,70}}{_GLOOM})"
    rf"|(?<={'penalties'}) (?:are|is) halved|\b(?:when|while) (?:attacking|in)\b"
    r"|\(?round(?:ed|ing)? down\)?|\battack rolls?"
)
_HALVES = re.compile(r"(?i)\bhal(?:f|ves?|ved)\b")
_POINTS = re.compile(r"(?i)\b(?:up to )?(\d) points?\b")
_NOT_BLACKNESS = re.compile(
    r"(?i)\b(?:all but|but not|except(?: for| in)?|not) (?:\w+ ){0,4}?"
    r"(?:pitch|total|complete|absolute)"
    r"|\bdim(?: light\w*)? (?:and|or|&) dark\b(?!\W{1,3}(?:and|or) pitch)|\bdim/dark"
)
_ALL_DARKNESS = re.compile(r"(?i)\b(?:all|any|total|complete|pitch|even)\b")
_WARM = re.compile(r"(?i)\b(?:living|warm|heat)")
_OTHER_SENSE = re.compile(r"(?i)\b(?:smell|scent|hear|sound|echo|sonar|vibrat|tremor|sens)")
# No map has a wind, and nobody smells much worse than anybody else.
_WIND = re.compile(r"(?i)\b(?:halved|doubled) (?:\w+ ){0,4}?(?:upwind|downwind|scents|smells)")
_ONLY_ADJACENT = re.compile(r"(?i)\bonly adjacent\b")
_FINDS = re.compile(r"(?i)\b(?:find|detect|locat|pinpoint|hidden|invisib|smells? out|penalt)")
_NO_EYES = re.compile(r"(?i)\b(?:cannot|can't) (?:see|be blinded)")
_PENALTY = re.compile(r"(?<![\w])-([1-9])\b")
_TO_FIND_IT = re.compile(r"(?i)\b(?:attack|notice) rolls?|\brolls? to (?:hit|attack|notice)")


def read_sense(draft: Draft, ability: Printed) -> bool:
    sense, words = _NAMES.exact(ability.name), ability.words
    if sense is None:
        return False
    reach = _reach(ability, words)
    if sense in ("low-light", "infravision", "darkvision"):
        effects = _night_eyes(sense, words, reach)
        return give(draft, ability, effects, _RANGE, _NOT_BLACKNESS, _NO_PENALTY, _HALVES, _POINTS)
    if sense in ("scent", "keen"):
        only_a_bonus = bonuses_in(ability.text).effects and not _FINDS.search(words)
        scent = reach or (0 if only_a_bonus else _USUAL_SCENT)
        return _keen(draft, ability, words, scent * (sense == "scent"))
    if sense == "invisible":
        return _invisible(draft, ability, words)
    if sense == "blind" and not _OTHER_SENSE.search(words):
        printed = _PENALTY.search(words)
        penalty = int(printed[0]) if printed else _BLIND
        groping = Bonus(penalty, on=("attack",), unless=("foe-sensed",))
        # The dark makes it no worse.
        effects = [groping, Cancel("darkness")]
        return give(draft, ability, effects, _NO_PENALTY, _NO_EYES, _PENALTY, _TO_FIND_IT)
    reach = reach or (_USUAL_SENSE if sense == "tremorsense" else _ANY_DISTANCE)
    aloft: tuple[Proviso, ...] = ("foe-flying",) if sense == "tremorsense" else ()
    effects = [
        Grant("blindsight", reach, unless=aloft),
        Grant("dark-sight", reach),
        Cancel("darkness", when=("foe-sensed",), half=bool(_HALVES.search(words))),
    ]
    if gaze := re.search(r"(?i)\bgazes?\b(?: attacks)?", words):
        nearest(draft, ability.name, "a sense that needs no light", [f"ignoring {gaze[0]}"])
    return give(draft, ability, effects, _RANGE, _NO_PENALTY, _NO_EYES)


def _reach(ability: Printed, words: str) -> int:
    """In squares, or 0 if none is printed."""
    if found := _RANGE.search(words):
        squares = int(found[1]) // _PER_SQUARE.get((found[2] or "").lower(), 1)
        return max(1, min(squares, _ANY_DISTANCE))
    signed = "+" in ability.typed.partition(":")[0]
    return 0 if signed else max(0, min(ability.amount or 0, _ANY_DISTANCE))


def _night_eyes(sense: str, words: str, reach: int) -> list[Effect]:
    """Books give these names to one another's rules, so the wording comes before the name."""
    near: tuple[Proviso, ...] = ("foe-in-dark-sight",) if reach else ()
    sight: list[Effect] = [Grant("dark-sight", reach)] if reach else []
    if _HALVES.search(words) or (sense == "infravision" and not re.search("(?i)ignor", words)):
        cold: tuple[Proviso, ...] = ("foe-lifeless",) if _WARM.search(words) else ()
        return [Cancel("darkness", half=True, when=near, unless=cold), *sight]
    if (points := _POINTS.search(words)) and not _NOT_BLACKNESS.search(words):
        return [Cancel("darkness", limit=int(points[1]), when=near), *sight]
    if _NOT_BLACKNESS.search(words) or (sense == "low-light" and not _ALL_DARKNESS.search(words)):
        return [Cancel("darkness", limit=2, when=near, unless=("foe-in-blackness",)), *sight]
    return [Cancel("darkness", when=near), Grant("dark-sight", reach or _ANY_DISTANCE)]


def _keen(draft: Draft, ability: Printed, words: str, scent: int) -> bool:
    effects: list[Effect] = [Grant("scent", scent)] if scent else []
    understood = [_RANGE, _WIND] if scent else []
    if scent and _ONLY_ADJACENT.search(words):
        # It knows that somebody is about, but not where.
        effects = [Grant("scent"), Grant("active-guard")]
        understood.append(_ONLY_ADJACENT)
        nearest(draft, ability.name, "it never starts unaware, and smells out the adjacent", [])
    words = _WIND.sub(" ", words)
    if scent and _HALVES.search(words) and _NO_PENALTY.search(words):
        effects.append(Cancel("darkness", half=True, when=("foe-near",)))
        understood += _NO_PENALTY, _HALVES
    if not (bonuses_in(ability.text).effects or re.search(r"[+-]\d", words)):
        signed = ability.amount if "+" in ability.typed.partition(":")[0] else None
        if signed or not (scent or ability.text):
            effects.append(Bonus(min(signed or _KEEN, _ANY_DISTANCE), on=("notice",)))
    if re.search(r"(?i)\balways (?:\w+ ){0,3}?active\b", words):
        effects.append(Grant("active-guard"))
    return give(draft, ability, effects, *understood)


def _invisible(draft: Draft, ability: Printed, words: str) -> bool:
    """One that comes and goes is a power, and not a state."""
    if re.search(r"(?i)\b(?:can|may|action|at will|turns?|becomes?|power|until)\b", words):
        return False
    printed = _PENALTY.search(words)
    penalty = int(printed[0]) if printed else min(ability.amount or 0, 0) or _INVISIBLE
    effects: list[Effect] = [
        Bonus(max(penalty, -_ANY_DISTANCE), on=("attack", "notice"), incoming=True),
        Grant("unseen"),
    ]
    return give(draft, ability, effects, re.compile(rf"{penalty}\b"), _TO_FIND_IT)
