"""Poison, paralysis, grabbing, swallowing and the like, where they are listed by themselves."""

import re

from attrs import evolve

from goblinhorde.core.dice import Damage
from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import Phrases, pattern
from goblinhorde.importing.rider_words import rider_in
from goblinhorde.importing.spelling import key
from goblinhorde.importing.staples.poisons import MILD, at_its_strength, own_up_to_strength
from goblinhorde.importing.vocabulary import IS_A_WEAPON
from goblinhorde.model.effects import Effect, Rider
from goblinhorde.model.entries import Gear
from goblinhorde.narration.compendium.effects import describe_effects

_2D6, _STRENGTH = Damage((6, 6)), Damage(strength=True)
# What each name means when its words do not say. One with no result needs them to.
_USUAL = {
    pattern(r"poison|venom|toxi[nc]"): MILD,
    pattern(r"paraly"): Rider(("paralysed",), "hurt", resist="vigor", rounds=_2D6),
    pattern(r"\binfect|disease|fever|plague|filth|\brot(?:ting)?\b"): Rider(
        ("fatigue",), "hurt", resist="vigor", qualities=("disease",)
    ),
    pattern(r"\bstun"): Rider(("stunned",), resist="vigor"),
    pattern(r"swallow|engulf|envelop|gulp"): Rider(("swallowed",), "raise"),
    pattern(r"constrict|squeez|\bcrush"): Rider(("held",), "raise", damage=_STRENGTH),
    pattern(r"\bgrab|grappl|\bhug\b|\blatch|lock ?jaw|\bgrip\b"): Rider(("held",), "raise"),
    pattern(r"smother|\bchok(?:e|ing)\b|strangl|throttl"): Rider(("held",), "raise"),
    pattern(r"knock ?back"): Rider(("knockback",), "raise"),
    pattern(r"knock ?down|\btrip\b|takedown"): Rider(("prone",), "raise"),
    pattern(r"\brend(?:ing)?\b|\bbleed"): Rider((), "hurt"),
    pattern(r"drain|blood ?suck|leech|touch|\bbash|\bsmash|\bburn|\bshock|petrif"): Rider(()),
}
# These are about suffering the thing, or giving it off, and not about dealing it with a blow.
_SOMETHING_ELSE = pattern(
    r"immun|resist|weak|vulnerab|proof|sense|breath|gaze|aura|cloud|\bgas\b|spore|spray|spit|skin"
    r"|flesh|blood$|howl|scream|roar|shriek|song|\buse\b"
)
_NO_BLOW = pattern(
    r"\b(?:within \d|adjacent|template|cone|radius|[sml]bt|immune|eats?\b|ingest\w*|gaze"
    r"|as an action|moves? through|opposed (?:spirit|smarts)"
    r"|(?:who|that) (?:\w+ )?(?:touch(?:es)?|hits?|strikes?|attacks?|bites?) (?:it|the|an?|him"
    r"|her)\b)"
)
_OURS = re.compile(r"A victim\b")
_ON_A_VICTIM = pattern(
    r"(?:an? |any |all )?(?:living )?(?:anyone|those|victims?|targets?|foes?|creatures?|characters?"
    r"|opponents?) (?:of size \S+ or less |who (?:is|are) )?(?:hit|struck|bitten|stung|touched"
    r"|(?:shaken or )?wounded|staggered or hurt|hurt)\b(?! (?:it|the|him|her)\b)"
)
_ON_ITS_RAISE = pattern(
    r"(?:on|with) a (?:fighting )?raise(?: on (?:its|a|an) (?:fighting|attack) roll)?,"
    r"|(?:if|when) (?:it|they) (?:hits? with|gets?|scores?) a raise"
    r"(?:,| on \w+ (?:fighting|attack))"
)
# This is what becomes of the victim later, and not the roll that avoids it.
_AFTERWARDS = pattern(r"\b(?:rolls?|checks?) (?:each|every) (?:round|turn)|drown|suffocat")
_BODY = pattern(r"\b(?:bit(?:e|es|ten)|claws?|sting(?:er)?|fangs?|tail|touch)\b")
_IRREGULAR = {"bitten": "bite", "stung": "sting", "fang": "bite"}
_LISTED_PENALTY = pattern(r"\(?(?<![\w+-])([+-]\d)\b\)?")


def _named(name: str) -> Rider | None:
    return next((one for names, one in _USUAL.items() if names.search(name)), None)


def usual_for(draft: Draft, name: str, text: str = "") -> Rider | None:
    usual = _named(name)
    return usual and at_its_strength(draft, usual, f"{name} {text}")


def comes_last(ability: Printed) -> bool:
    """It can be read only once the weapons that it rides on are known."""
    if _ON_A_VICTIM.match(ability.text) or _ON_ITS_RAISE.match(ability.text):
        return True
    usual = _named(ability.name)
    if usual is None or _SOMETHING_ELSE.search(ability.name):
        return False
    squeezes = {"held", "swallowed"} & set(usual.rider) and re.search(
        r"(?i)\b(?:round|turn)\b", ability.text
    )
    return not IS_A_WEAPON.match(ability.text) or bool(squeezes)


def in_words(draft: Draft, effects: list[Effect]) -> str:
    gear, powers = draft.known.gear | draft.gear, draft.known.powers | draft.powers
    return describe_effects(evolve(draft.known, gear=gear, powers=powers), effects)


def read(draft: Draft, ability: Printed) -> bool:
    if not comes_last(ability) or _NO_BLOW.search(ability.text):
        return False
    words = Phrases(ability.words)
    usual = usual_for(draft, ability.name, words.text)
    if usual is None or _OURS.match(ability.text):
        usual = Rider(())
    later, afterwards = words.find(_AFTERWARDS), []
    cut = words.sentence_at(later.start())[0] if later else 0
    if cut and usual.rider in ((), ("held",)) and not usual.damage:
        words, afterwards = Phrases(words.text[:cut]), [words.text[cut:].strip()]
    penalty = words.take(_LISTED_PENALTY, 0, len(ability.detail))
    modifier = int(penalty[1]) if penalty else max(-20, min(ability.amount or 0, 20))
    rider = rider_in(words, evolve(usual, modifier=modifier), draft.sheet.size)
    if rider is None or (weapons := _weapons(draft, ability)) is None:
        return False
    if _is_given(draft, ability.name):
        why = f"{ability.name} is described twice, and the first counts"
        draft.keep(ability.typed, why, part_of=ability.name)
        return True
    if "swallowed" in rider.rider and not rider.damage:
        draft.alter(
            ability.name, f"{ability.name} states no damage for each round, and does {_2D6}"
        )
    rider = complete(evolve(rider, weapons=weapons))
    draft.make_ability(ability.name, [rider], ability.text)
    own_up_to_strength(draft, ability.name, ability.words, rider)
    words.own_up(draft, ability, in_words(draft, [rider]), *afterwards)
    return True


def _is_given(draft: Draft, name: str) -> bool:
    same = (one for one in draft.abilities.values() if one.name.lower() == name.lower())
    return any(isinstance(effect, Rider) for one in same for effect in one.effects)


def complete(rider: Rider) -> Rider:
    """With the usual figures where it needs some, and none that it has no use for."""
    results = {*rider.rider, *rider.anyway}
    timed = results & {"paralysed", "shaken", "distracted", "vulnerable", "death"}
    rounds = rider.rounds or (_2D6 if "paralysed" in results else None)
    damage = rider.damage or (_2D6 if "swallowed" in results else None)
    hurts = results & {"held", "swallowed", "damage"}
    return evolve(rider, rounds=rounds if timed else None, damage=damage if hurts else None)


def _stems(text: str) -> set[str]:
    words = (word.removesuffix("s") for word in re.findall(r"[a-z]{3,}", text.lower()))
    return {_IRREGULAR.get(word, word).removesuffix("er") for word in words} - {"the", "and"}


def _weapons(draft: Draft, ability: Printed) -> tuple[str, ...] | None:
    """Those that it names, or that name it. Empty for its whole body, and None for nothing."""
    armed = draft.weapons
    grown = [one for one in armed if "natural" in one.qualities and one.id in draft.gear]
    carried = [one for one in armed if one not in grown]
    if _OURS.match(ability.text):
        return tuple(one.id for one in armed if _is_named(one, ability.text))
    if any(f"by {one.name.lower()}" in ability.text.lower() for one in draft.powers.values()):
        # It is about a spray or the like, and must not fall to the claws.
        return None
    said, own = _stems(f"{ability.name} {ability.detail} {ability.text}"), _stems(ability.name)
    named = [one for one in armed if _stems(one.name) & said]
    naming = [one for one in grown if own & _stems(draft.wordings.get(one.name.lower(), ""))]
    labelled = [one for one in carried if key(ability.name) in map(key, draft.labels_of(one.id))]
    if chosen := [*(named or naming), *labelled]:
        return tuple(dict.fromkeys(one.id for one in chosen))
    if any(one.is_melee for one in grown) or not any(one.is_melee for one in carried):
        return ()
    return None if _BODY.search(ability.text) else tuple(one.id for one in armed)


def _is_named(weapon: Gear, text: str) -> bool:
    return bool(re.search(rf"\b(?:by|or) {re.escape(weapon.name)}\b", text))
