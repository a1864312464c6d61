"""Armor and Size, and the wounds that come with being very big."""

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.gear import read_gear
from goblinhorde.importing.lists import flat
from goblinhorde.importing.staples.harm_lists import list_at
from goblinhorde.importing.staples.stock_phrases import (
    MORE_WOUNDS,
    Wording,
    number,
    usual_name,
    wording_of,
)
from goblinhorde.importing.usual_abilities import GREAT_SIZE, SCALES
from goblinhorde.importing.wording import covers_a_part, nearest, own_up_to, restating
from goblinhorde.model.effects import Adjust, Bonus, Cancel
from goblinhorde.model.vocabulary import Proviso
from goblinhorde.narration.compendium.effects import describe_effects

_MOST = 50
# The least Size for each extra wound, in the Adventure Edition.
_WOUNDS_AT = (4, 8, 12)
_MEASURES = (
    r"\d[\d,.½]{0,8}(?: ?(?:-|to|and) ?\d[\d,.]{0,8})?[ +-]?(?:['\"]{1,2}"
    r"|(?:feet|foot|ft|inch(?:es)?"
    r"|yards?|met(?:er|re)s?|c?m|pounds?|lbs?|kg|kilo\w*|tons?|tonnes?)\b)(?: ?\d\d?\")?"
    r"|(?:only|half|twice|but)"
    r"(?= (?:\w+ )?(?:the size|as (?:big|tall|large|long)|\d|\0))"
    r"|but not (?:very )?(?:massive|big|heavy|tall)|when (?:fully )?(?:grown|standing|upright)"
    # As long as a barn, but not as long as it stands.
    r"|as long as(?= (?:an?|the|two|three|four|five|six|ten|\d+)\b)"
    r"(?![^.,;]{0,60}\b(?:is|are|has|have|stays?|remains?|lives?|lasts?|shines?|stands?)\b)"
    r"|(?:half|twice|double)(?= (?:an?|the|its|their) (?:[\w']+ )?"
    r"(?:ton|tonne|height|length|weight|bulk|size)\b)"
    r"|(?<![\w+-])\d+(?= (?:times (?:the|as|an?)|stor(?:eys|ies)|legs|hands|horses|men)\b)"
)


_AGAINST_THE_USUAL = (
    r"([+-]\d) to (?:their |its )?(?:attacks?|rolls|hit)(?: rolls)?,?(?: against)?"
    r" (?:(?:a )?(?:medium|normal|man|human)[ -]sized (?:foe|target|opponent)s?"
    r"|a (?P<foe>smaller|bigger) foe)"
)
_FOES: dict[str, Proviso] = {"smaller": "foe-smaller", "bigger": "foe-bigger"}


def read_armor(draft: Draft, ability: Printed) -> bool:
    amount = ability.amount
    if abs(amount or 0) > _MOST or (amount is None and not ability.text):
        return False
    if not usual_name(draft, ability, ("Armor",)):
        return False
    if amount is None:
        read_gear(draft, ability.typed.partition(":")[2])
        return True
    wording = wording_of(ability.words)
    wording.understand(restating(amount), _MEASURES)
    armor = _limited(Adjust("armor", amount), wording)
    draft.make_ability("Natural armor", [armor], flat(ability.words))
    played = describe_effects(draft.known, [armor]).rstrip(".")
    left = wording.left or [flat(wording.typed)] * covers_a_part(wording.typed)
    own_up_to(draft, ability, f"{played}, all over and from every side", left)
    return True


def _limited(armor: Adjust, wording: Wording) -> Adjust:
    """`only against ranged attacks`, or `except against fire`."""
    for found in wording.matches(r"\b(?:except|but not|useless|no protection)\b"):
        harms, end = list_at(wording.rest, found.end())
        if harms.tags and not (harms.unknown or harms.unless or "vitals" in harms.tags):
            wording.blank(found.start(), end)
            armor = evolve(armor, unless=harms.tags)
    for found in wording.matches(r"(?:only(?: \w+)? |^)(?:against|vs\.?|versus)|^(with|for) "):
        harms, end = list_at(wording.rest, found.end())
        if len(harms.tags) == 1 and not (harms.unknown or harms.unless or "vitals" in harms.tags):
            wording.blank(found.start(), end)
            wording.understand(r"(?<=\0)only")
            armor = evolve(armor, when=harms.tags)
        elif not found[1]:
            wording.unknown.append(flat(wording.typed[found.start() : end]))
            wording.blank(found.start(), end)
    return armor


def _to_be_hit(size: int) -> int:
    return -2 if size in SCALES["Small"] else 2 * sum(size >= least for least in _WOUNDS_AT[:2])


def read_size(draft: Draft, ability: Printed) -> bool:
    """Small, Large and the rest mostly repeat what a Size within their range does by itself."""
    if abs(ability.amount or 0) > _MOST:
        return False
    name = usual_name(draft, ability, ("Size", GREAT_SIZE, *SCALES))
    if name == "Size" and ability.amount is not None:
        draft.sheet = evolve(draft.sheet, size=ability.amount)
    elif name != GREAT_SIZE and draft.sheet.size not in SCALES.get(name, ()):
        return False
    size, wording = draft.sheet.size, wording_of(ability.words)
    for found in wording.matches(MORE_WOUNDS):
        wording.blank(*found.span())
        _give_wounds(draft, number(found))
    for found in wording.matches(_AGAINST_THE_USUAL):
        wording.blank(*found.span())
        foe = _FOES.get((found["foe"] or "").lower(), "foe-medium")
        _give_scale(draft, number(found), foe)
    wording.understand(restating(size), _MEASURES)
    if to_hit := _to_be_hit(size):
        wording.understand(
            rf"(?:subtract {-to_hit}|(?<![\d-])\+?{to_hit})\b(?: bonus| penalty)?"
            r"(?:(?: \w+){0,7}? rolls?)?(?: when (?:attacking|fighting))?"
        )
    if ability.words and name != GREAT_SIZE:
        draft.note(ability.typed)
    played = f"Size {size:+}, which counts in Toughness" + f" and is {to_hit:+} to hit" * bool(
        to_hit
    )
    left = wording.left
    if name == "Gargantuan" and not ability.text:
        left = ["Heavy Armor, or stamping on people"]
    own_up_to(draft, ability, played, left)
    return True


def _give_wounds(draft: Draft, wounds: int) -> None:
    if wounds and all(one.name != GREAT_SIZE for one in draft.abilities.values()):
        draft.make_ability(GREAT_SIZE, [Adjust("wounds", wounds)], "There is more of it to hurt.")


def mind_the_scale(draft: Draft) -> None:
    """The Adventure Edition gives more wounds, Scale and Reach without saying so."""
    size = draft.sheet.size
    steps = sum(size >= least for least in _WOUNDS_AT)
    _give_wounds(draft, steps)
    if not (scale := 2 * (steps or min(0, max(size + 1, -3)))):
        return
    played = f"{_to_be_hit(size):+} to hit it"
    left = [f"the {scale:+} of its Scale"] * (scale != _to_be_hit(size))
    if not any(one.name in SCALES for one in draft.abilities.values()):
        swat = _swat(draft) if scale > 0 else 0
        if bonus := -scale + min(swat, abs(scale)):
            _give_scale(draft, bonus, "foe-medium")
        played += f", and {bonus:+} to all its attacks on foes of Size -1 to +3"
        played += ", counting Swat" * bool(swat)
    left += ["its Scale against other Sizes", *["any Reach that its Size adds"] * bool(steps)]
    nearest(draft, "Size", played, left)


def _swat(draft: Draft) -> int:
    """How much of the penalty for a smaller foe it ignores."""
    effects = (effect for one in draft.abilities.values() for effect in one.effects)
    swats = (one for one in effects if isinstance(one, Cancel) and one.cancel == "small-target")
    return max((one.limit for one in swats), default=0)


def _give_scale(draft: Draft, bonus: int, foe: Proviso) -> None:
    name = next((one for one, sizes in SCALES.items() if draft.sheet.size in sizes), GREAT_SIZE)
    draft.make_ability(name, [Bonus(bonus, on=("attack",), when=(foe,))])
