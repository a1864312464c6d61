"""Pounce, Gore and other ways of making the most of a run-up, and a knack for grappling."""

import re

from goblinhorde.core.text import join
from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import INCHES, NUMBER, Phrases, number_in, pattern
from goblinhorde.importing.staples.riders import in_words
from goblinhorde.importing.vocabulary import IS_A_WEAPON
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import Bonus, Effect, NaturalWeapon
from goblinhorde.model.vocabulary import Proviso, Tag

_NAMES = pattern(
    r"pounc|\bleap|\bgor(?:e|ing)\b|charg(?:e|ing)\b|\bram\b|trampl|swoop|\bhug\b"
    r"|grappl|tentacle|\bdiv(?:e|ing)\b|from above|plung|stoop|lunge"
)
_RUN_UP = pattern(
    rf"\b(?:mov|charg|run|fl[yi]|div|travel)\w* (?:at least |more than |over )?({NUMBER})"
    rf"(?:{INCHES}|(?= before| and|,| in a straight))(?: or more)?"
)
_ITS_RUN_UP = pattern(
    r"(?:if|when|after) (?:it|they) (?:moves?|charges?|fl(?:y|ies)|dives?) at least"
)
_CHARGING = pattern(r"\b(?:when|while|if|on a|after) charg(?:e|ing)\b")
_A_CHARGE = pattern(r"charge|charger|charging")
_OTHERS = pattern(r"\b(?:all(?:y|ies)|riders?|attackers|against|batter\w+|energy|electric\w*)\b")
_LEAP = pattern(rf"\bleaps? (?:up to )?(?:{NUMBER}){INCHES}")
_WILD = pattern(r"\b(?:wild|all-out) attacks?\b")
_ROLLS = r"(?:attacks?|fighting|hit|damage)(?: rolls?| totals?)?"
_BONUS = pattern(
    rf"(?<!str)\+(?P<bonus>\d)(?: bonus)?(?: to)?(?: (?:its|their|his|her|the|both))? "
    rf"(?P<rolls>{_ROLLS}(?: and {_ROLLS})?)"
)
_INSTEAD = pattern(r"\(?\b(?:instead of|rather than) (?:the usual )?\+2\)?")
_OFF_BALANCE = pattern(
    r"\bparry (?:is )?(?:\w+ ){0,2}by -?2(?: until (?:\w+ ){1,2}next (?:action|turn))?"
    r"|-2 (?:to )?parry"
)
_GLUE = pattern(r"\b(?:if|when|while)\b")
_GRAPPLING = pattern(
    r"\+(\d) (?:bonus )?(?:to|on|when) (?:(?:its|their|all|athletics|strength|and|rolls|made"
    r"|to) ){0,8}grappl\w+(?: rolls)?"
)
# What a Wild Attack gives anybody.
_WILD_BONUS = 2
_MELEE = pattern(r"\bwith a raise|\bon a raise")


def read(draft: Draft, ability: Printed) -> bool:
    ours = re.match(r"\+\d to ", ability.typed.partition(": ")[2])
    named = _NAMES.search(ability.name) or _ITS_RUN_UP.match(ability.text)
    if not (named or ours) or IS_A_WEAPON.match(ability.text):
        return False
    words = Phrases(ability.typed.partition(":")[2])
    if not (effects := momentum_in(words)):
        return _bare_charge(draft, ability, words)
    draft.make_ability(ability.name, effects, ability.text)
    words.own_up(draft, ability, in_words(draft, effects))
    return True


def _bare_charge(draft: Draft, ability: Printed, words: Phrases) -> bool:
    """It does not say how long a run it needs."""
    if not _A_CHARGE.fullmatch(ability.name) or words.find(_OTHERS):
        return False
    if effects := _charge(words, taken_as_read=True):
        draft.make_ability(ability.name, effects, ability.text)
        nearest(draft, ability.name, in_words(draft, effects), words.leftovers())
    return bool(effects)


def mind_the_weapon(draft: Draft) -> None:
    """A run-up helps every blow, which is as printed only if it was not meant for one weapon."""
    weapons = {one.name for one in draft.weapons if one.is_melee}
    for ability in draft.abilities.values():
        bonuses = (one for one in ability.effects if isinstance(one, Bonus))
        if not any(one.moved or "charging" in one.when for one in bonuses):
            continue
        grown = (one.weapon for one in ability.effects if isinstance(one, NaturalWeapon))
        meant = {draft.piece(id).name for id in grown}
        meant |= {name for name in weapons if name.lower() in ability.text.lower()}
        if meant and weapons - meant:
            only = join(sorted(meant))
            warning = f"{ability.name} is played as a bonus to every melee attack, not only {only}"
            draft.alter(ability.name, warning)


def momentum_in(words: Phrases) -> list[Effect]:
    grip = words.take(_GRAPPLING)
    return [*_charge(words), *([Bonus(int(grip[1]), on=("grapple",))] if grip else [])]


def _charge(words: Phrases, *, taken_as_read: bool = False) -> list[Effect]:
    bonus = words.find(_BONUS)
    if not bonus or not (taken_as_read or any(map(words.find, (_RUN_UP, _CHARGING, _LEAP, _WILD)))):
        return []
    words.cross_off(*bonus.span())
    amount, rolls = int(bonus["bonus"]), bonus["rolls"].lower()
    aims = any(word in rolls for word in ("attack", "fighting", "hit"))
    stated: dict[Tag, bool] = {"attack": aims, "damage": "damage" in rolls}
    run_up, leap = words.take(_RUN_UP), words.take(_LEAP)
    when: list[Proviso] = ["melee"]
    when += ["charging"] if (words.take(_CHARGING) or taken_as_read) and not run_up else []
    when += ["raise"] if not aims and words.take(_MELEE) else []
    # A leap that costs 2 Parry is a Wild Attack by another name, and counts that one's bonus.
    reckless = bool(leap and aims and amount > _WILD_BONUS and words.take(_OFF_BALANCE))
    if words.take(_WILD) or reckless:
        when.append("wild")
        amount -= _WILD_BONUS * bool(words.take(_INSTEAD) or reckless)
    words.take_all(_GLUE)
    on = tuple(tag for tag, applies in stated.items() if applies)
    moved = number_in(run_up[1]) if run_up else int(bool(leap))
    return [Bonus(amount, on=on, when=tuple(when), moved=moved)]
