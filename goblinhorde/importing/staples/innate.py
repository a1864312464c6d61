"""Powers that a creature has by nature, and talents that no fight ever calls for."""

import re

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.feature_names import NEAREST, OTHER_NAMES, PEACEFUL
from goblinhorde.importing.phrases import Phrases, pattern
from goblinhorde.importing.spelling import Lexicon, names_of
from goblinhorde.importing.staples.breaths import limits_in
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import InnatePower
from goblinhorde.model.powers import Power
from goblinhorde.model.vocabulary import Skill, Trait

_FREELY = (
    r"at will|innately|as an? (?:innate \w+|sense)|(?:for|at) no (?:cost|power points|isp|ppe)"
    r"|without (?:spending|using) (?:any )?power points"
)
_INNATE = pattern(
    rf"(?: (?:power|spell)s?)?,? (?:{_FREELY}|(?=(?:once|twice|\w+ times) (?:per|a) day))"
)
_OURS = re.compile(r"Can use ([\w' ]{1,40})\.?")
_DENIED = pattern(r"\b(?:not|cannot|can't|never|immune|against)\b")
_ARCANE: tuple[Skill, ...] = ("spellcasting", "faith", "psionics", "super-power")
_LONGEST_NAME, _LONGEST_LIST = 3, 200
_QUIET_NAMES = (
    "Trackless", "Trackless Step", "Pass Without Trace", "Telepathy", "Telepathic", "Tongues",
    "Languages", "Ageless", "Long-Lived", "Water Breathing", "Beast of Burden", "Pack Animal",
    "Sleepless", "Speak with Animals", "Speak with Plants", "Perfect Recall", "Direction Sense",
)  # fmt: skip
_QUIET = Lexicon((name, name) for name in _QUIET_NAMES)
_TRACKING = pattern(
    r"\+\d (?:(?:to|on) )?(?:(?:notice|survival|tracking)(?: rolls)?(?: or |/| and | )){0,3}"
    r"to (?:track|forage|navigate)\b"
)
_OF_FIGHTING = pattern(
    r"attack|damage|wound|shaken|stun|fatigue|fighting|shooting|parry|toughness|armou?r|\bpace\b"
    r"|stealth|invisib|hidden|surprise|combat|\bround|\bturn|action|opposed|immun|resist|penalt"
)


def read(draft: Draft, ability: Printed) -> bool:
    words, ours = Phrases(ability.text), _OURS.fullmatch(ability.text)
    marker = words.find(_INNATE)
    start = words.sentence_at(marker.start())[0] if marker else 0
    listed = ours[1] if ours else words.text[start : marker.start()] if marker else ""
    powers, unknown = _powers_in(draft, listed)
    if _DENIED.search(listed):
        return False
    if not powers:
        quiet = not unknown or bool(_QUIET.exact(ability.name) or _TRACKING.match(ability.text))
        if peaceful := quiet and not _OF_FIGHTING.search(ability.words):
            draft.note(f"{ability.typed}: no bearing on a fight")
        return peaceful
    words.take(_INNATE)
    limit = limits_in(words, powers[0]).uses
    draft.make_ability(
        ability.name, [at_will(draft, evolve(one, uses=limit)) for one in powers], ability.text
    )
    if not ours:
        trait = draft.rules.terms.trait_name(_cast_with(draft))
        played = f"the game's own {', '.join(one.name for one in powers)}, rolling {trait}"
        lacks = [*unknown, *(NEAREST[one.id] for one in powers if one.id in NEAREST)]
        nearest(draft, ability.name, f"{played}, for no Power Points", [*words.leftovers(), *lacks])
    return True


def _powers_in(draft: Draft, listed: str) -> tuple[list[Power], list[str]]:
    """Those that can be played, and the items that are neither those nor peaceful ones."""
    powers: list[Power] = []
    unknown, ours = [], names_of(draft.known, "powers")
    for item in re.split(r",? and |, ", listed[-_LONGEST_LIST:]):
        names = [" ".join(item.split()[-size:]) for size in range(_LONGEST_NAME, 0, -1)]
        ids = (ours.exact(name) or OTHER_NAMES["powers"].exact(name) for name in names)
        power = draft.library.powers.get(next(filter(None, ids), ""))
        # With nothing to pay, one that brings creatures would bring them for good.
        if power and power.forms[0].points and not power.creature:
            powers.append(power)
        elif not any(map(PEACEFUL["powers"].exact, names)):
            unknown.append(item.strip())
    return powers, unknown


def _cast_with(draft: Draft) -> Trait:
    return next((one for one in _ARCANE if one in draft.sheet.skills), "spirit")


def at_will(draft: Draft, power: Power) -> InnatePower:
    """Its plainest form, for nothing."""
    form = evolve(power.forms[0], points=0, name="")
    free = evolve(power, trait=_cast_with(draft), forms=(form,), creatures_only=True)
    return InnatePower(draft.make_power(free))
