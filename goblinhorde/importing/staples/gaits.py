"""Flying, swimming, climbing and burrowing, each at its printed Pace."""

import re

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft, quoted
from goblinhorde.importing.movement_names import GAIT_NAMES
from goblinhorde.importing.spelling import Lexicon
from goblinhorde.importing.staples.bonuses import bonuses_in, give
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.importing.wording import PAGE, nearest, own_up
from goblinhorde.model.effects import Adjust, Effect, Grant
from goblinhorde.narration.compendium.effects import describe_effect
from goblinhorde.rules.figures.paces import GAITS, Gait

_NAMES = Lexicon((name, gait) for gait, names in GAIT_NAMES.items() for name in names)
# With no Pace of its own, it is just the game's ability.
_OURS: dict[Gait, str] = {"fly": "flier", "swim": "swimmer"}
_FASTEST = 100
_SURPRISE = 2

_INCHES = r"(\d{1,3})(?![\d/]| ?(?:feet|foot|ft|'|mph|miles|minutes|hours|rounds|%))"
_PACE = re.compile(
    r"(?i)\b(?:pace|speed|rate|fl(?:y|ies)|swims?|burrows?|tunnels?|moves?)\b"
    r"(?: (?:of|is|at|a|up to|in (?:the )?(?:water|air)"
    r"|underwater|underground|(?:when|while) \w+ing)\b)"
    rf"{{0,4}}[ :=(]{{0,3}}{_INCHES}|(?<![\w+-])(\d{{1,3}})(?:\"| ?inches| (?:\w+ )?pace\b)"
)
_ON_FOOT = re.compile(
    r"(?i)\b(?:(?:on (?:dry )?(?:land|foot|the ground))\b[^.;\d]{0,30}"
    r"|(?:land|ground|walking) pace\D{0,6})\d{1,2}"
    r"|\b(?:pace\D{0,6})?\d{1,2}\"? on (?:dry )?(?:land|foot|the ground)"
)
_HALF = re.compile(r"(?i)\bhalf (?:\w+ ){0,3}?(?:pace|speed)\b")
_BY_SKILL = re.compile(
    r"(?i)\b(?:equal to|full|at) (?:\w+ ){0,2}?(swimming|athletics)(?: skill| die)"
)
# A flier's Climb and Acceleration are for a height that a map does not have.
_HEIGHT = re.compile(
    r"(?i)\b(?:climb(?: rate| score)?|acc(?:eleration)?)(?: of| is)?[ :]{0,2}[+-]?\d{1,2}"
)
_ALWAYS_SO: dict[Gait, re.Pattern[str]] = {
    "fly": re.compile(
        r"(?i)\b(?:when|while) (?:flying|airborne|in the air)|ignores? difficult \w+"
    ),
    "swim": re.compile(
        r"(?i)\b(?:cannot|can't|never) drown|immune to drowning|\+\d to resist drowning"
        r"|\b(?:when|while) (?:swimming|in (?:the )?water|underwater|submerged)"
    ),
    "climb": re.compile(
        r"(?i)\b(?:when|while) (?:climbing|walking|on)|\b(?:without|no|never) (?:\w+ ){0,4}?rolls?"
        r"|\bonly (?:\w+ ){0,3}?rolls? (?:in|under)\b[^.;]{0,60}"
    ),
    "burrow": re.compile(r"(?i)\b(?:when|while) (?:burrowing|underground|tunnell?ing)"),
}
_ERUPTION = re.compile(
    r"(?i)\b(?:opposed )?(?:stealth|notice) rolls?|\bopposed rolls?|\+\d (?:bonus )?(?:to|on) "
    r"(?:\w+ )?(?:attack|hit|fighting)\w{0,2}(?: rolls?)?(?: and (?:to )?damage(?: rolls?)?)?"
    r"|\bif (?:\w+ ){0,3}?(?:wins?|success\w*|succeeds?)|(?:\+\d )?(?:with|on|if)[\w ]{0,16} raise"
    r"|\bwhen (?:it|they) (?:erupt|emerge|surface)s?"
)
_TO_HIT = re.compile(
    r"(?i)\+([1-9]) (?:bonus )?(?:to|on) (?:\w+ )?(?:attack|hit|fighting)\w{0,2}(?: rolls?)?"
    r"(?P<damage> and (?:to )?damage)?"
)
_SURPRISES = re.compile(r"(?i)\b(?:erupt\w*|surpris\w+|vulnerable|the drop|opposed)\b")
ROUGH_GROUND = re.compile(
    r"(?i)\b(?:ignor\w+|(?:not|never) slowed by|unhindered by) (?:\w+ ){0,3}?(?:difficult|rough) "
    r"(?:ground|terrain)"
)


def read_gait(draft: Draft, ability: Printed) -> bool:
    gait = _NAMES.exact(ability.name)
    # Wings can be something to hit people with.
    if gait is None or re.match(rf"(?i){DAMAGE}", ability.text):
        return False
    words = _ON_FOOT.sub(" ", ability.words)
    understood = [_ON_FOOT, _ALWAYS_SO[gait], *[_HEIGHT] * (gait == "fly")]
    pace, said = _pace(draft, ability, _HEIGHT.sub(" ", words) if gait == "fly" else words)
    if gait == "fly" and re.search(r"(?i)\b(?:cannot|can't|unable to) fly|flightless", words):
        return False
    if gait == "fly" and (height := _HEIGHT.search(words)):
        draft.warn(f"in {ability.name}, {quoted(height[0])} is not used: a map has no height")
    behaviour, name = GAITS[gait]
    effects: list[Effect] = [Grant(behaviour)]
    if pace:
        effects.append(Adjust(name, min(pace, _FASTEST)))
        understood += [said] if said and pace <= _FASTEST else []
    if gait == "burrow" and (bonus := _eruption(draft, ability)):
        effects.append(Grant("erupts", bonus))
        understood.append(_ERUPTION)
    if pace or gait not in _OURS or bonuses_in(ability.text).effects:
        return give(draft, ability, effects, *understood)
    draft.give(_OURS[gait])
    if ability.words:
        draft.note(ability.typed)
    own_up(draft, ability, f"it can {gait} at its usual Pace", *understood)
    return True


def _eruption(draft: Draft, ability: Printed) -> int:
    """The bonus that is printed, or the usual one for a bare label."""
    if not re.search(r"[^\W\d]", _PACE.sub("", PAGE.sub("", ability.text))):
        return _SURPRISE
    printed = _TO_HIT.search(ability.words)
    if not (printed or _SURPRISES.search(ability.words)):
        return 0
    bonus = int(printed[1]) if printed else _SURPRISE
    figures = {int(one) for one in re.findall(r"\+(\d+)", ability.words)}
    doubled = figures == {bonus, 2 * bonus} or "twice that" in ability.text
    if not (printed and printed["damage"] and doubled):
        nearest(draft, ability.name, describe_effect(draft.known, Grant("erupts", bonus)), [])
    return bonus


def _pace(draft: Draft, ability: Printed, words: str) -> tuple[int, re.Pattern[str] | None]:
    """0 for its Pace on foot. With it come the words that say so."""
    if found := _PACE.search(words):
        figure = found[1] or found[2]
        return int(figure), re.compile(rf"(?<![\w+-]){figure}\b")
    if ability.amount and ability.amount > 0 and "+" not in ability.typed.partition(":")[0]:
        return ability.amount, None
    if _HALF.search(words):
        return max(1, (draft.printed_pace or draft.sheet.pace) // 2), _HALF
    if _BY_SKILL.search(words) and (die := draft.sheet.skills.get("swimming")):
        return die.sides, _BY_SKILL
    return 0, None
