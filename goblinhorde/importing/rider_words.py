"""The words in which books say what a hit does besides its damage."""

import re
from typing import Literal

from attrs import evolve

from goblinhorde.importing.damage_kinds import KIND, kinds_in
from goblinhorde.importing.phrases import NUMBER, Phrases, number_in, pattern
from goblinhorde.importing.rider_results import GLUE, TRAIT, lingering, results_in, trait_in
from goblinhorde.model.effects import Rider

Upon = Literal["hit", "raise", "hurt", "wound"]
_MODIFIER = r"(?: (?:at|with)(?: an?)?)? ?\(?(?:at )?(?P<{}>[+-] ?\d)\b\)?(?: penalty)?"
_BEFORE, _AFTER = _MODIFIER.format("before"), _MODIFIER.format("after")
ROLL = pattern(
    rf"(?<!opposed )\b(?:(?P<verb>rolls?|checks?|makes? an?|tests?) )?(?P<trait>{TRAIT})"
    rf"(?:{_BEFORE})?(?(verb)(?: (?:roll|check|test)s?)?"
    r"|(?: (?:roll|check|test|save)s?|(?(before) to (?:avoid|evade|dodge|halve)|(?!))))\b"
    rf"(?:{_AFTER})?"
)
EVASION = pattern(rf"\b(?:evade|evaded|evasion)\b(?: roll)?(?:{_AFTER})?")
_HURT = "(?:shaken|shakes?|staggered|staggers?)"
_WOUNDED = "(?:a )?(?:wound(?:s|ed)?|hurt)"
_UPON: dict[Upon, re.Pattern[str]] = {
    "hurt": pattern(
        rf"\b{_HURT}(?: result)?,? (?:or|and/or) (?:{_WOUNDED}|worse|better|greater|more|higher)"
        rf"|\bwound(?:s|ed)? or (?:even )?{_HURT}|\b(?:that|which|it|attack) shakes"
        rf"|\bat least (?:a )?shaken"
        r"|\b(?:shaken|damaged|injured|harmed) (?:by|from)|\b(?:causes?|causing|scores?) a shaken"
        r"|\b(?:takes?|taking|suffers?|suffering) (?:any )?damage from|\b(?:causes|deals) damage\b"
    ),
    "wound": pattern(
        r"\b(?:wounded|hurt) (?:by|from|with)|\b(?:that|which|it) wounds\b|\bvictim (?:wounded"
        r"|hurt)"
        r"|\b(?:suffers?|suffering|takes?|taking) (?:a|one or more) wounds? from|\bon a wound"
        r"|\b(?:causes|inflicts|causing|inflicting) (?:a|at least one) wound\b"
    ),
    "raise": pattern(r"\b(?:with|on|gets?|getting|scores?|scoring|rolls) a (?:raise"
    r"|critical(?! fail))\b(?: on (?:its|the|an?|his|her|their) (?:\w+ ){0,2}roll)?"),
    "hit": pattern(
        r"\b(?:hits?|touch(?:es|ed)?|bitten|stung|struck)\b|\bsuccessful (?:\w+ ){0,2}(?:attack"
        r"|roll)"
        r"|\bsucceeds (?:at|on|with) an? (?:fighting|attack) roll"
    ),
}  # fmt: skip
_ESCAPING = pattern(
    r"\b(?:escap\w+|breaks? free|break(?:ing)? (?:loose|out)|get free|free \w+sel\w+|wriggle)"
)
_ESCAPES_AT = pattern(r"\bescapes? at ([+-]\d\d?)\b")
_RAISE = 4
_STRUGGLE = r"(?:requires?|needs?) a (?:raise|success) on an? (?:opposed )?\w+ roll"
_NEEDED_TO_ESCAPE = pattern(
    rf"\b{_STRUGGLE} to escape|\b(?:may only attempt to )?escap\w+ (?:[\w,]+ ){{0,8}}{_STRUGGLE}"
)
_NO_PLAIN_ESCAPE = pattern(r"\d|\b(?:raise|only|cannot|dramatic|damage|wounds?)\b")
_FAILURE = pattern(
    r"^\s*(?:(?:on|with) an? fail|fail|if \w+(?: \w+)? fails?|those who fail"
    r"|should \w+ fail)\w*(?: the roll)?"
)
_SUCCESS = pattern(r"\b(?:on|with) an? (?:mere )?success\b|\bsuccess\b|\bif \w+(?: \w+)? succeeds?")
_ELSEWHERE = pattern(r"\b(?:on|with) an? (?:critical|raise)|\bcritical fail|\braise\b")
_UNHARMED = pattern(
    r"\b(?:(?:on|with) )?(?:an? )?(?:raise|success)\b[:,]? (?:\w+ ){0,4}(?:no (?:ill )?effects?"
    r"|unaffected|negates)"
)
_OR_ELSE = pattern(
    r"\s*,? ?or (?!(?:\w+ ){0,4}(?:poison|infect|contract|diseas|effects?|succumb|afflict))"
)
_SMALL = pattern(
    r"\bsize ([+-]?\d\d?) or (?:less|smaller|below|lower)|\b(?:as large as|up to) size ([+-]?\d\d?)"
)
_SMALLER = pattern(rf"\b(?:(?:at least )?({NUMBER}) sizes? (?:or more )?)?smaller(?: than)?")
_HELD = pattern(
    r"\bagainst a foe in its grip|\bafter (?:\w+ )?(?:pinning|grappling|grabbing)|\b(?:grappled"
    r"|grabbed|held|bound|entangled) (?:foe|victim|prey|target|opponent|creature)s?"
)
_FROM = pattern(rf"\bfrom ((?:{KIND})(?: and (?:{KIND})){{0,3}})\b")


def modifier_in(roll: re.Match[str]) -> int | None:
    printed = roll.groupdict().get("before") or roll["after"]
    return int(printed.replace(" ", "")) if printed else None


def rider_in(words: Phrases, usual: Rider, size: int = 0) -> Rider | None:
    """What is printed, and otherwise what is `usual`. None if its result is not one we have."""
    rider = _limits(words, usual, size)
    rider = _way_out(words, rider)
    _cross_off_escapes(words)
    roll = min(filter(None, map(words.find, (ROLL, EVASION))), key=re.Match.start, default=None)
    rider, triggered = _trigger(words, rider, roll.start() if roll else len(words.text))
    start, end = 0, len(words.text)
    if roll:
        words.cross_off(*roll.span())
        printed, evades = modifier_in(roll), roll.re is EVASION
        modifier = printed if printed is not None else -2 if evades else rider.modifier
        rider = evolve(
            rider, resist="agility" if evades else trait_in(roll["trait"]), modifier=modifier
        )
        start, end = _failure(words, roll)
    words.take_all(_UNHARMED)
    if success := words.find(_SUCCESS, start) if roll else None:
        end = min(end, success.start())
    if roll and (aside := words.find(_ELSEWHERE, start, end)):
        end = aside.start()
    rider, results = results_in(words, rider, start, end)
    if roll and not results:
        if _OR_ELSE.match(words.text, roll.end()):
            return None
        rider, results = results_in(words, rider, words.sentence_at(roll.start())[0], roll.start())
    rider = lingering(words, evolve(rider, rider=results, anyway=()) if results else rider)
    if success:
        rider = _anyway(words, rider, success)
    if named := words.take(_FROM):
        rider = evolve(rider, qualities=kinds_in(named[1]))
    for place in (*triggered, *([roll.start()] if roll else [])):
        words.take_all(GLUE, *words.sentence_at(place))
    if not rider.resist:
        rider = evolve(rider, modifier=0)
    return rider if rider.rider else None


def _limits(words: Phrases, rider: Rider, size: int) -> Rider:
    if small := words.take(_SMALL):
        rider = evolve(rider, largest=int(small[1] or small[2]))
    elif smaller := words.take(_SMALLER):
        rider = evolve(rider, largest=max(-100, size - number_in(smaller[1])))
    gripped = "held" not in rider.rider and words.take(_HELD)
    return evolve(rider, when=("foe-held",), upon="hit") if gripped else rider


def _way_out(words: Phrases, rider: Rider) -> Rider:
    """To need a raise is to need 4 more."""
    if stated := words.take(_ESCAPES_AT):
        return evolve(rider, escape=int(stated[1]))
    if needed := words.take(_NEEDED_TO_ESCAPE):
        return evolve(rider, escape=-_RAISE * ("raise" in needed[0].lower()))
    return rider


def _cross_off_escapes(words: Phrases) -> None:
    """A sentence that says only that one can get out, in the usual way."""
    for start, end in words.sentences():
        if way := words.find(_ESCAPING, start, end):
            until = words.find(pattern(r"\b(?:until|unless)\b"), start, way.start())
            first = until.start() if until else start
            plain = not words.find(_NO_PLAIN_ESCAPE, first, end)
            if plain and (until or start) and not words.find(_UPON["hit"], first, end):
                words.cross_off(first, end)


def _trigger(words: Phrases, rider: Rider, end: int) -> tuple[Rider, list[int]]:
    """The narrowest that is spoken of, and where."""
    for upon, phrase in _UPON.items():
        if found := words.take(phrase, 0, end):
            words.take_all(_UPON["hit"], *words.sentence_at(found.start()))
            vague = upon == "hit" and found[0].lower() in ("bitten", "stung")
            return evolve(rider, upon=rider.upon if vague and rider.rider else upon), [
                found.start()
            ]
    return rider, []


def _failure(words: Phrases, roll: re.Match[str]) -> tuple[int, int]:
    """Where the result of failing a roll is told: after it, and in a sentence that says so."""
    end = words.sentence_at(roll.start())[1]
    following = words.sentence_at(end)[1]
    if failure := _FAILURE.search(words.left[end:following]):
        words.cross_off(end, end + failure.end())
        return roll.end(), following
    dazed = "cannot" in words.text[end:following] and "recover" in words.text[end:following]
    return roll.end(), following if dazed else end


def _anyway(words: Phrases, rider: Rider, success: re.Match[str]) -> Rider:
    """What even a success brings, if that needs no figures of its own."""
    end = words.sentence_at(success.start())[1]
    if aside := words.find(_ELSEWHERE, success.end(), end):
        end = aside.start()
    before = words.left
    lesser, results = results_in(words, rider, success.end(), end)
    if (
        not results
        or (rider.rounds and lesser.rounds != rider.rounds)
        or lesser.damage != rider.damage
    ):
        words.left = before
        return rider
    words.cross_off(*success.span())
    return evolve(lesser, anyway=results)
