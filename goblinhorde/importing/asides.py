"""What a stat block says that is no rule of a fight: credits, lore, footers and everyday gear."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.cleanup import SECTION_HEADING
from goblinhorde.importing.damage_kinds import damage_kinds_in
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.lists import Item
from goblinhorde.importing.spelling import Lexicon, key
from goblinhorde.importing.wording import unread
from goblinhorde.model.vocabulary import RANKS

_SPOILS = ("treasure", "loot")
# These have figures in them that are no rule: a page, a price, how many there are.
_BOOKKEEPING = re.compile(
    r"(?:habitat|environment|terrain|climate|organi[sz]ation|numberappearing|frequency|rarity|source"
    r"|authority|reference|book|page|edition|credit|author|art(?:ist)?|copyright|licen[cs]e|cost"
    r"|price|height|weight|length|age|lifespan|(?:design|designers?|authors?|conversion)note)s?"
)
_LORE = re.compile(
    r"(?:gm)?(?:description|appearance|background|personality|tactic|note|quote|role|motivation|goal"
    r"|behaviou?r|demeanou?r|mannerism|lore|history|ecology|diet|language|rumou?r|(?:plot)?hook"
    r"|(?:sub|creature)?type|kind|race|ancestry|specie|alignment)s?"
)
_PLAINLY_A_RULE = re.compile(
    r"(?i)(?<![\w)])[+-]\d|\bstr ?\+|\b(?:rolls?|damage|shaken|wounds?|fatigue|immune|ignores?"
    r"|penalt(?:y|ies)|bonus|parry|toughness|pace)\b"
)
# Lore is full of wounds, rolls and things that cannot be done, so only a game's own terms count.
_GAME_TERMS = re.compile(
    r"(?i:\b(?:within|beyond|(?:more|farther|further) than|up to) \d{1,2}\"(?= (?:of|from|away)\b)"
    r"|\b(?:range|radius) of \d{1,2}\"|\b\d?d\d{1,2}(?:[+-]\d)? (?:\w+ )?damage"
    r"|\b(?:agility|smarts|spirit|strength|vigou?r|notice|fear|guts) (?:roll|check)"
    r"|(?<![\w)])[+-]\d (?:to |on )?(?:\w+ ){0,2}(?:rolls?|attacks?|damage|parry|toughness|pace)\b"
    r"|\b(?:burst|blast|cone) template|\bimmune to (?:fire|cold|acid|poison|magic|fear)\b)"
    r"|(?<=[a-z] )(?:Shaken|Incapacitated)\b"
)
_SENTENCES = re.compile(r"(?<=[.!?])\s+|\n\n")
_ROOM = 160
_WORK = r"description|text|stats?|art|artwork|image|illustration|conversion"
_CREDIT = re.compile(
    rf"(?m)^(?=[A-Z©])(?i:(?:(?:{_WORK}|originally) )?(?:adapted|converted|written|submitted"
    r"|illustrated|inspired|published) (?:from|by|in)|courtesy of|copyright|all rights reserved"
    rf"|(?:{_WORK}) (?:by|taken from)|© ?\w+)\b.*"
)
# With no bullet: the Rank at which somebody else's power can take this form, or call it up.
_FOOTER = re.compile(
    r"(?im)^(?:shape ?(?:change|shift)|polymorph|summon(?: ally)?)(?:,| rank:) (\w+).*"
    r"(?:\n\([^()]{0,300}\)\.?$)?"
)
_RANKS = Lexicon((name, name) for name in (*RANKS, "impossible", "never", "none"))

_PAPERS = r"papers?|letters?|credentials|documents?|maps?|passport|badge|notebook|journal|ledger"
_THINGS = (
    r"cloth(?:es|ing)|robes?|rags|uniform|(?:great|over|rain)?coat|jacket|cloak|hat|gloves?|boots?"
    r"|shoes?|scarf|apron|belt|pins?|clips?|jewel(?:le)?ry|spectacles|(?:sun)?glasses|watch"
    r"|flashlight|lamp|lantern|candles?|matches|lighter|tinderbox|rope|keys?|bag|tool ?box"
    r"|tools?|(?:back)?pack|sack|satchel|pouch|purse|wallet|bedroll|blanket|tent|rations|food|canteen"
    r"|waterskin|pipe tobacco|cigarettes|(?:cell|smart)?phone|radio|scanner|camera|laptop|compass"
    r"|torch(?:es)?|binoculars|spyglass|pen|pencil|chalk|lockpicks?|bolt cutters"
    r"|grappling hook|trinkets?"
)
# The last word of a name says what a thing is. A cloak of anything is more than a cloak.
_EVERYDAY = re.compile(
    rf"(?i)(?:(?!(?:in|on|and|or|with|under)\b)[a-z'-]+ ){{0,3}}"
    rf"(?:(?:{_PAPERS})(?: of \w+)?|{_THINGS})"
    r"(?: (?:on|in|if|for|he|she|they|with(?= (?:\w+ )?rope$))\b.{0,60})?"
    r"|[$£€¥₠-₿] ?[\d,.]{1,12}(?: (?:\w+ )?(?:savings|cash|coins))?"
    r"|(?:[\dd,+]{1,12} )?(?:gold|silver|copper|coins?|credits|gp|sp|cp)"
    r"(?: coins| pieces)?|no [\w ]{1,30}"
)
_SPECIAL = re.compile(
    r"(?i)magic|enchant|curse|holy|blessed|rune|armou?r|proof|flak|kevlar|leather|mail|spike|blade"
    r"|barb|meat|boat|power|jet|rocket|explo|invisib|flying|wing|heal|medic|spell|elven|stun|shock"
    r"|(?<!no )(?:gun|pistol|grenade|bomb|knife|sword|shield|force)"
)
_MEASURE = re.compile(r"(?i)(?<![\w+-])\d+ ?(?:'|\"|(?:feet|ft|yards?|m|ounces|lbs?|days?)\b)")


def without_footers(draft: Draft, text: str) -> str:
    """Left in, they would be read as abilities, or as more about the last one."""

    def lifted(line: re.Match[str], is_footer: object) -> str:
        if not is_footer:
            return line[0]
        draft.note(line[0])
        return ""

    text = _FOOTER.sub(lambda line: lifted(line, _RANKS.near(line[1])), text)
    return _CREDIT.sub(lambda line: lifted(line, not _PLAINLY_A_RULE.search(line[0])), text)


def lore(draft: Draft, ability: Printed) -> bool:
    """No label excuses words that state a rule."""
    name, text = key(ability.name), ability.text
    if text and _BOOKKEEPING.fullmatch(name):
        is_lore = not _PLAINLY_A_RULE.search(text)
    elif text and _LORE.fullmatch(name):
        is_lore = not unread(text)
    else:
        is_lore = bool((text and name in _SPOILS) or SECTION_HEADING.fullmatch(ability.typed))
    if is_lore:
        draft.note(ability.typed)
    return is_lore


def mind_the_description(draft: Draft) -> None:
    """No rule is ever taken from it, and the whole of it stays as the sheet's text."""
    if rules := list(filter(_GAME_TERMS.search, _SENTENCES.split(draft.sheet.text))):
        said = quoted(" ".join(rules), _ROOM)
        draft.warn(f"its description has no rules effect, though it seems to state a rule: {said}")
        draft.inert.append("Description")


def is_everyday(gear: Item) -> bool:
    """Only what is known to be harmless: a strange name with no figures may well be a gun."""
    if not _EVERYDAY.fullmatch(gear.name) or _SPECIAL.search(gear.typed):
        return False
    harms = set(damage_kinds_in(gear.name)) - {"silver", "cutting", "piercing"}
    said = _MEASURE.sub("", gear.detail)
    return not (harms or _PLAINLY_A_RULE.search(gear.typed) or unread(said) or said.count(" ") > 2)
