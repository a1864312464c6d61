"""The words that must never reach a player of another ruleset."""

import re

_SKILLS = (
    "Fighting|Shooting|Throwing|Notice|Stealth|Taunt|Persuasion|Repair|Intimidation|Spellcasting"
    "|Healing(?!, [A-Z])|Climbing|Swimming|Knowledge|Survival|Lockpicking|Tracking"
)
_WORDS = re.compile(
    r"\b(Shaken|Benn(y|ies)|(a|and|or|two|three) raises?|^raise|(a|no|\d) wounds?|^wound$"
    r"|Wild (Card|Die|Attack)s?|Extras?|Parry|Toughness|Pace|Soak|Hindrances?|Tests? of Will"
    r"|(?<!The )Edges?(?! round)|Vigor|Smarts|Spirit(?! [A-Z])|Strength"
    rf"|({_SKILLS})(?= roll|,| [-+]\d| d\d))\b"
    # A blank that nobody has filled.
    r"|\{(term|on):"
)


def assert_no_savage_words(texts):
    found = {
        text[max(0, hit.start() - 50) : hit.end() + 30]
        for text in texts
        for hit in _WORDS.finditer(text)
    }
    assert not found, "\n".join(sorted(found))
