"""Telling the words of an ability that change its rule from those that only describe it."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.lists import flat

# Enough for a sentence or two of what is not played.
_ROOM = 160
# A P38 is a pistol.
PAGE = re.compile(
    r"(?i)(?:(\()|\b)(?:see [^.()]{0,50}|swade |swd )?\b(?:page ?|p[pg]\.? ?|p\. ?|p )\d{1,3}\b"
    r"(?(1)(?:[,-] ?\d{1,3}){0,9}\))"
)
_CLAUSES = re.compile(r"(?<=[.!?;])\s+|,\s+(?=(?:but|and|though|although|except|unless)\b)")
# A figure, a roll, a limit or an exception.
_RULE_WORDS = re.compile(
    r"(?i)\d|\b(?:only|except|unless|but|instead|half|halved?|double[ds]?|twice|once|while|when|if"
    r"|until|rolls?|raise|cannot|can't|never|immune|ignores?|shaken|wounds?|fatigued?|damage"
    r"|during|as long as|(?:from|to) (?:the |its )?(?:front|behind|rear)|at night"
    r"|(?:per|a) (?:day|encounter)|in (?:day|sun)light"
    r"|(?:not|\w+n't) (?:apply|work|function|protect|cover)"
    r"|no protection|useless|bypass(?:es|ed)?|in place of|in \w+ form)\b"
)
# A limit needs none of those words, if it is all that is said: `Hardy (in its lair)`.
_BARE_LIMIT = re.compile(
    r"(?i)(?:in|on|at|under|underwater|underground|against|vs|versus|near|within|inside|outside"
    r"|indoors|outdoors|after|before|above|below|by (?:day|night))\b(?:\.? [\w'-]+){0,4}"
)
_A_PART = re.compile(
    r"(?i)\b(?:on|over|across|along|cover(?:s|ing)?|protect(?:s|ing)?)"
    r" (?:(?:the|its|their|his|her) )?"
    r"(?:back|head|chest|belly|legs|arms|flanks|sides|top|upper|lower)\b"
)


def is_a_limit(words: str) -> bool:
    return bool(_BARE_LIMIT.fullmatch(flat(words)))


def covers_a_part(words: str) -> bool:
    """For armor, `a shell on its back` is a rule."""
    return bool(_A_PART.search(words))


def restating(amount: int) -> str:
    """A pattern for words that only repeat what Armor or Size adds to Toughness."""
    sign = rf"(?<![\d-])\+?{amount}\b" if amount >= 0 else rf"-{-amount}\b"
    return (
        rf"(?:only )?(?:adds? )?(?:a )?{sign}(?: to)?(?: its| their)? (?:toughness|armou?r)"
        rf"|(?:toughness|armou?r)(?: by)? (?:{sign}|{abs(amount)}\b)"
    )


def unread(text: str, *understood: re.Pattern[str]) -> list[str]:
    """The clauses that would still change a rule, with all that was understood taken out."""

    def rest(clause: str) -> str:
        for pattern in understood:
            clause = pattern.sub(" ", clause)
        return clause

    return [flat(clause) for clause in _CLAUSES.split(text) if _RULE_WORDS.search(rest(clause))]


def own_up(draft: Draft, ability: Printed, played: str, *understood: re.Pattern[str]) -> None:
    """Once an ability has been given a rule. If it said more than that, say what is played."""
    left = unread(ability.words, *understood)
    limits = (
        flat(words)
        for words in (ability.detail, ability.text)
        if is_a_limit(words) and not any(pattern.search(words) for pattern in understood)
    )
    own_up_to(draft, ability, played, list(dict.fromkeys((*left, *limits))))


def nearest(draft: Draft, name: str, played: str, left: list[str]) -> None:
    """What is played is a guess, or only near what is printed, even if no words are left over."""
    rest = f". Not played: {quoted('; '.join(left), _ROOM)}" * bool(left)
    draft.alter(name, f"{name} is played as: {played.removesuffix('.')}{rest}")


def own_up_to(draft: Draft, ability: Printed, played: str, left: list[str]) -> None:
    if left:
        nearest(draft, ability.name, played, left)
