"""Small rules that books give under any name at all, and that are known by their wording."""

import re

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.features import take_edge
from goblinhorde.importing.lists import Item
from goblinhorde.importing.phrases import dice_in, pattern
from goblinhorde.importing.staples.bonuses import bonuses_in, give
from goblinhorde.importing.staples.gaits import ROUGH_GROUND
from goblinhorde.importing.staples.harm_lists import Harms
from goblinhorde.importing.staples.stock_phrases import play, wording_of
from goblinhorde.importing.staples.ward_phrases import read_wards
from goblinhorde.importing.vocabulary import IS_A_WEAPON
from goblinhorde.importing.wording import nearest, unread
from goblinhorde.model.effects import Bonus, Cancel, Effect, Grant, Rider
from goblinhorde.model.vocabulary import Proviso
from goblinhorde.narration.compendium.effects import describe_effects

# It is about somebody else, or has to be set off.
_NOT_ALWAYS_ITS_OWN = pattern(
    r"\b(?:all(?:y|ies)|friends?|riders?|victims?|anyone|everyone|those|others|attackers?|foes?"
    r"|opponents?|enem(?:y|ies)|characters?|action|spends?|activat\w+|once|per|add|variant)\b"
)
_SWAT = pattern(
    r"\bignores? (?:up to )?(\d) points? of (?:(?:scale|size) penalt\w+|the penalty for a small)"
    r"(?: when (?:attacking|using))?"
)
_USUAL_SWAT = 4
_RAGE = pattern(r"\b(?:en)?raged?\b|berserk|\bfury\b|frenz|bloodlust")
_TRUE_SIGHT = pattern(
    r"\bsees? (?:through )?(?:\w+,? ){0,4}invisib\w+|no penalty to attack or notice the invisible"
)
_TRUE_SIGHT_NAME = pattern(r"true ?(?:sight|vision|seeing)|see invisib\w+")
_GLOOM = pattern(
    r"\b(?:(?P<half>halves)|ignores? (?:up to )?(?P<points>\d) points? of|ignores?) (?:all )?"
    r"(?:(?:lighting|illumination|darkness) penalties"
    r"|penalties (?:from|for) (?:darkness|dim light|bad light\w*))"
)
_SWEEPS = pattern(
    r"\bcan attack (?:all|any(?: number of)?|every) adjacent (?:foe|opponent|enem(?:y|ie)|target)s?"
    r" (?:with|at) no penalty"
)
_BY_DAY = pattern(
    r"\bin (?:\w+ )?(?:daylight|sunlight|bright light),? "
    r"(?:(?!foes|enemies|attackers|opponents|others)\w+ ){1,2}(?:takes?|suffers?|ha(?:s|ve))"
    r" (?:an? )?(-\d)(?: penalty)? (?:to|on) all (?:trait )?rolls(?=[.;,]|$)"
)
_LIGHT_SHY = pattern(r"(?:(?:sun|day)?light[ -]sensitiv\w+|sensitiv\w+ to (?:sun|day)?light)")
_PACK = pattern(r"\badds? (?:its|their|the) gang[ -]up bonus to (?:\w+ )?damage")
_CAMOUFLAGE = pattern(r"camouflag|chameleon|\bblend|colou?ration|stillness")
_HARD_TO_SPOT = pattern(r"\bnotice (?:roll|check)s? at - ?(\d)")
_STEALTH = pattern(r"\+(\d) (?:bonus )?(?:(?:to|on) )?(?:(?:its|their|all) )?stealth(?: rolls?)?")
_STILL = pattern(r"(?:not|n't) mov(?:e|ing)\b|\b(?:motionless|still|stationary)\b")
_CLUTTER = pattern(r"\b(?:rocks|rubble|wreckage|debris|ruins|trees|bushes|reeds|tall grass)\b")
_AT_HOME = pattern(
    r"\b(?:natural|native|home) (?:setting|habitat|environment|terrain|surroundings)"
    r"|\bin (?:grasslands?|plains|savannah?s?)\b"
)
_CLIMBS = pattern(r"\+(\d) (?:to|on) (?:all )?climbing(?: rolls)?")
_AND_ANOTHER = pattern(r",? and (?=(?:an? )?[+-]\d|subtracts? |adds? )")
_GRAPPLES = pattern(
    r"\b(?:gains?|gets?|ha(?:s|ve)) (?:an? )?\+(\d) (?:bonus )?(?:to \w+ )?(?:to|on|when) "
    r"(?:making an? )?grappl\w+"
)
_SNATCHES = pattern(r"\bhits? with a raise\b[^+]{1,200}?\b(?:lets go|drops (?:him|them|it))\b")
_FALL = pattern(r"\bdamage is ([1-9]d6)\b|\b([1-9]d6) (?:falling )?damage")
_SOMETIMES = pattern(r"\b(?:if|when(?:ever)?|while|until|after|can|may|during|targets?|form)\b")
_SUFFERS = pattern(r"\b(?:immune|takes?|suffers?)\b")
_DEALS = pattern(r"\b(?:deals?|does|do|inflicts?|caus\w+|attacks? (?:with|ignores?))\b")


def _roughly(draft: Draft, ability: Printed, effects: list[Effect], left: list[str]) -> bool:
    draft.make_ability(ability.name, effects, ability.text)
    nearest(draft, ability.name, describe_effects(draft.known, effects), left)
    return True


def _swat(draft: Draft, ability: Printed) -> bool:
    """This is for a small target. Against the medium-sized, it comes off the creature's Scale."""
    found = _SWAT.search(ability.text)
    if not (found or (ability.name.lower() == "swat" and not ability.text)):
        return False
    swat = Cancel("small-target", limit=int(found[1]) if found else _USUAL_SWAT, when=("melee",))
    rest = ability.text[found.end() :].lower() if found else ""
    attacks = (name for name, text in draft.wordings.items() if IS_A_WEAPON.match(text))
    limbs = (limb.rstrip("s") for name in attacks for limb in name.split("/"))
    limited = re.search(r"\b(?:with|using)\b", ability.text) and "target," not in rest
    if limited and any(limb not in rest for limb in limbs):
        return _roughly(draft, ability, [swat], [ability.text])
    return give(draft, ability, [swat], _SWAT)


def _rage(draft: Draft, ability: Printed) -> bool:
    berserk = not ability.text or "berserk" in f"{ability.name} {ability.text}".lower()
    if not (berserk and _RAGE.search(ability.name)) or "immun" in ability.text.lower():
        return False
    if taken := take_edge(draft, Item("Berserk", "Berserk")):
        draft.note(ability.typed)
        nearest(
            draft, ability.name, "the Berserk Edge, which being hurt sets off", unread(ability.text)
        )
    return taken


def _sweep(draft: Draft, ability: Printed) -> bool:
    found = _SWEEPS.search(ability.text)
    if not found or _SOMETIMES.search(ability.text[: found.start()]):
        return False
    if taken := take_edge(draft, Item("Improved Sweep", "Improved Sweep")):
        draft.note(ability.typed)
        nearest(draft, ability.name, "the Improved Sweep Edge", unread(ability.text, _SWEEPS))
    return taken


def _dazzled(draft: Draft, ability: Printed) -> bool:
    if found := _BY_DAY.match(ability.text):
        squint = Bonus(int(found[1]), when=("daylight",))
        return _roughly(draft, ability, [squint], unread(ability.text, _BY_DAY))
    said = ability.words if ability.name.lower() == "weakness" else ability.name + ability.words
    if not _LIGHT_SHY.fullmatch(said):
        return False
    # With no figure printed, it is the least that any book gives.
    return _roughly(draft, ability, [Bonus(-1, on=("attack", "notice"), when=("daylight",))], [])


def _true_sight(draft: Draft, ability: Printed) -> bool:
    bare = _TRUE_SIGHT_NAME.fullmatch(ability.name) and not ability.text
    sees = _TRUE_SIGHT.search(ability.text) and not re.search(r"(?i)not\b|n't", ability.text)
    if not (bare or sees) or _NOT_ALWAYS_ITS_OWN.search(ability.text):
        return False
    return give(draft, ability, [Grant("true-sight")])


def _night_eyes(draft: Draft, ability: Printed) -> bool:
    found = _GLOOM.search(ability.text)
    lead = ability.text[: found.start()] if found else ""
    if not found or _NOT_ALWAYS_ITS_OWN.search(lead) or _SOMETIMES.search(lead):
        return False
    felt = re.search(r"(?i)\bground", ability.text)
    sight = Cancel("darkness", half=bool(found["half"]), unless=("foe-flying",) if felt else ())
    sight = evolve(sight, limit=int(found["points"] or sight.limit))
    return _roughly(draft, ability, [sight], unread(ability.text, _GLOOM))


def _sure_footed(draft: Draft, ability: Printed) -> bool:
    found = ROUGH_GROUND.search(ability.text)
    if not found or _NOT_ALWAYS_ITS_OWN.search(ability.text):
        return False
    if found.end() < len(ability.text.rstrip(".")):
        return _roughly(draft, ability, [Grant("sure-footed")], [ability.text[found.end() :]])
    return give(draft, ability, [Grant("sure-footed")])


def _pack_tactics(draft: Draft, ability: Printed) -> bool:
    found = _PACK.search(ability.text)
    return bool(found) and _roughly(draft, ability, [Grant("opportunist")], [ability.text])


def _grappler(draft: Draft, ability: Printed) -> bool:
    found = _GRAPPLES.search(ability.text)
    if not found or _NOT_ALWAYS_ITS_OWN.search(ability.text[: found.start()].split(". ")[-1]):
        return False
    grip = Bonus(int(found[1]), on=("grapple",))
    return _roughly(draft, ability, [grip], unread(ability.text, _GRAPPLES))


def _snatch(draft: Draft, ability: Printed) -> bool:
    """A map has no height, so the victim is back on the ground at once."""
    if not (_SNATCHES.search(ability.text) and (fall := _FALL.search(ability.text))):
        return False
    drop = Rider(("damage", "prone"), "raise", damage=dice_in(fall[1] or fall[2]))
    return _roughly(draft, ability, [drop], ["being carried off, or any chance to hang on"])


def _camouflage(draft: Draft, ability: Printed) -> bool:
    """Where it hides best is not quite what a map has, so the nearest thing stands in."""
    named = _CAMOUFLAGE.search(ability.name)
    found = _STEALTH.search(ability.text) or (named and _HARD_TO_SPOT.search(ability.text))
    if not found or (not named and _NOT_ALWAYS_ITS_OWN.search(ability.text)):
        return False
    places: dict[Proviso, re.Pattern[str]] = {
        "unmoved": _STILL, "in-the-wild": _AT_HOME, "in-cover": _CLUTTER,
    }  # fmt: skip
    where = next((one for one, words in places.items() if words.search(ability.text)), None)
    if where is None:
        return False
    hiding = Bonus(int(found[1]), on=("stealth",), when=(where,))
    return _roughly(draft, ability, [hiding], unread(ability.text, found.re))


def _first_bonus(draft: Draft, ability: Printed) -> bool:
    """`+2 to Notice, and +4 by scent`: a plain bonus, and then one that cannot be played."""
    if _NOT_ALWAYS_ITS_OWN.search(ability.text):
        return False
    if "climb" in ability.name.lower() and (climbs := _CLIMBS.search(ability.text)):
        bonus = Bonus(int(climbs[1]), on=("climbing",))
        return _roughly(draft, ability, [bonus], unread(ability.text, _CLIMBS))
    first, *rest = _AND_ANOTHER.split(ability.text, maxsplit=1)
    # A limit at the end may be on both, unless a comma or a verb parts them.
    parted = rest and (f"{first}," in ability.text or rest[0][0] not in "+-a")
    if not parted or _SOMETIMES.search(first) or not (effects := bonuses_in(first).effects):
        return False
    return _roughly(draft, ability, list(effects), rest)


def _nature(draft: Draft, ability: Printed) -> bool:
    """`Stoic: Ignores wound penalties`, or `Born in Fire: Immune to fire`."""
    said = ability.words
    if _NOT_ALWAYS_ITS_OWN.search(said) or _SOMETIMES.search(said) or _DEALS.search(said):
        return False
    wording = wording_of(ability.words)
    wording.read_stock_phrases(draft)
    if _SUFFERS.search(said):
        read_wards(wording, Harms())
    # A bare figure for Parry or Toughness does not say when it counts.
    if not wording.effects or re.search(r"(?i)parry|toughness", said):
        return False
    play(draft, ability, ability.name, wording.effects, wording)
    return True


READERS = (
    _swat, _rage, _sweep, _true_sight, _dazzled, _sure_footed, _pack_tactics, _camouflage,
    _grappler, _snatch, _first_bonus, _nature, _night_eyes,
)  # fmt: skip
