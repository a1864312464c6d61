"""What goes off by itself: death throes, auras, and bodies that hurt whoever strikes them."""

import re

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import INCHES, Phrases, pattern
from goblinhorde.importing.rider_words import EVASION, ROLL, rider_in
from goblinhorde.importing.staples.breaths import A_BLESSING, ASIDES, FOES_ONLY, effects_in
from goblinhorde.importing.staples.riders import complete, in_words
from goblinhorde.importing.templates import TEMPLATE, outburst, radius_in
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import IN_MELEE, Occasion, Reaction, Rider
from goblinhorde.model.powers import NO_DIVING, Form, Power

_OURS = pattern(r"^((?:On|At) [\w ]{1,70}), sets off [^(]{1,80}\((.*)\)$")
_OUR_OCCASIONS: dict[str, Occasion] = {
    "going down": "falling", "fists": "touched", "hit in melee": "struck", "in melee": "wounded",
    "start of": "turn-start", "end of": "turn-end",
}  # fmt: skip
_ITSELF = r"(?:(?!victim|target|foe|prey|opponent|character|all(?:y|ies)|host|rider)[\w'-]+ ){0,4}?"
_ANYONE = (
    r"\b(?:anyone|anybody|those|(?:any|an?|all) (?:creature|character|foe|attacker|opponent)s?"
    r"|creatures|characters|foes|attackers|opponents)(?: who| that)?(?: successfully)? "
)
_IT = r" (?:it|him|her|them|(?:the|this|an?) \w+(?: (?!with|in|by|must|takes?|suffers?|is)\w+)?)\b"
_BARE = (
    r"(?:an? |their |his )?(?:unarmed|natural|bare)(?: (?:or|and) (?:unarmed|natural))?(?: \w+)?"
)
_CLOSE = r"(?: in (?:melee|close combat)| with an? (?:melee|fighting) \w+)"
_STRIKES = r"(?:hitt?|strik|attack)\w{0,3}"
# In the order that they are looked for.
_OCCASIONS: dict[Occasion, re.Pattern[str]] = {
    "falling": pattern(
        rf"\b(?:when|if|once|after) {_ITSELF}(?:dies?|killed|slain|destroyed|incapacitated)\b"
        r"|\b(?:up)?on (?:its |their )?(?:death|dying|incapacitation|being (?:killed|slain))"
    ),
    "wounded": pattern(
        rf"\b(?:when(?:ever)?|if|each time) {_ITSELF}"
        rf"(?:(?:takes?|suffers?) a wound|wounded){_CLOSE}"
        rf"|{_ANYONE}wound(?:s|ing)?{_IT}{_CLOSE}"
    ),
    "touched": pattern(
        rf"{_ANYONE}(?:{_STRIKES}{_IT} (?:with )?{_BARE}|touch(?:es|ing)?{_IT}(?! or))"
    ),
    "struck": pattern(
        rf"{_ANYONE}(?:touch\w* or )?{_STRIKES}(?: or touch\w*)?{_IT}{_CLOSE}"
        rf"|\b(?:when(?:ever)?|each time) {_ITSELF}(?:hit|struck){_CLOSE}"
    ),
    "turn-start": pattern(r"\bat the (?:start|beginning) of (?:each of )?(?:its|the \w+'s) turns?"),
    "turn-end": pattern(r"\bat the end of (?:each of )?(?:its|the (?:\w+ )?\w+'s) turns?"),
}
_AN_AURA = pattern(r"\baura\b|stench|stink|miasma|\breek")
_A_DEATH = pattern(r"throes|death (?:burst|explosion)|explosive death")
_CHOSEN = pattern(
    r"\bas an? (?:\w+ )?action|\b(?:can|may) (?:choose|activate|spend)|\bheal|\bregain"
)
_AROUND = pattern(
    rf"{TEMPLATE}"
    r"|\b(?:within|radius(?: of)?) (?P<squares>1[0-2]|\d)\b(?! ?(?:feet|ft|'|yards|miles))"
    rf"{INCHES}?(?:, range 0)?|\b(?P<across>1[0-2]|\d){INCHES} radius|\badjacent\b"
)
_FOES = pattern(r"\b(?:foes|enemies|opponents)\b")
_LAST_BLOW = pattern(r"\b(?:makes?|gets?) (?:an?|one) (?:\w+ ){0,2}attack")
_ONE_FOE = pattern(r"^one foe, range 1")


def read(draft: Draft, ability: Printed) -> bool:
    if ours := _OURS.match(ability.text):
        upon = next((one for said, one in _OUR_OCCASIONS.items() if said in ours[1]), None)
        return upon is not None and _react(draft, ability, Phrases(ours[2]), upon, stated=True)
    words = Phrases(ability.words)
    if words.find(_CHOSEN):
        return False
    for upon, phrase in _OCCASIONS.items():
        found = words.find(phrase)
        # Further on, it is a detail of some other rule.
        early = found and found.start() < max(end for _, end in words.sentences()[:2])
        if found and early and not (upon == "falling" and words.find(ROLL, 0, found.start())):
            words.cross_off(*found.span())
            return _react(draft, ability, words, upon, stated=True)
    if _A_DEATH.search(ability.name):
        return _react(draft, ability, words, "falling", stated=False)
    return bool(_AN_AURA.search(ability.name)) and _react(
        draft, ability, words, "turn-end", stated=False
    )


def is_a_last_blow(ability: Printed) -> bool:
    """It can be read only once its weapons are known."""
    return bool(_OCCASIONS["falling"].search(ability.text) and _LAST_BLOW.search(ability.text))


def _react(draft: Draft, ability: Printed, words: Phrases, upon: Occasion, *, stated: bool) -> bool:
    power = outburst(ability.name)
    if upon != "falling" and words.find(A_BLESSING):
        return False
    if upon in IN_MELEE:
        made = _on_the_attacker(draft, words, power, ability)
    elif not (spread := _spread(words, power, upon)):
        return False
    elif is_a_last_blow(ability):
        made, stated = _last_blow(draft, spread), False
    else:
        made = effects_in(draft, words, spread, ability, web=False)
    if made is None:
        return False
    effect = Reaction(draft.make_power(made), upon, every_time=upon in IN_MELEE)
    draft.make_ability(ability.name, [effect], ability.text)
    words.take_all(ASIDES)
    if stated:
        words.own_up(draft, ability, in_words(draft, [effect]))
    else:
        nearest(draft, ability.name, in_words(draft, [effect]), words.leftovers())
    return True


def _on_the_attacker(draft: Draft, words: Phrases, power: Power, ability: Printed) -> Power | None:
    """One victim has nowhere to dive to, so any roll is a rider's."""
    words.take(_ONE_FOE)
    if not (words.find(ROLL) or words.find(EVASION)):
        return effects_in(draft, words, power, ability, web=False)
    rider = rider_in(words, Rider(()))
    if rider is None:
        return None
    return evolve(power, forms=(Form(riders=(complete(evolve(rider, upon="hit")),)),))


def _spread(words: Phrases, power: Power, upon: Occasion) -> Power | None:
    if not (around := words.take(_AROUND)):
        return None
    radius = radius_in(around) or int(around["squares"] or around["across"] or 1)
    power = evolve(power, target="area", range=(0,), forms=(Form(radius=radius),))
    if words.find(_FOES, *words.sentence_at(around.start())):
        power = evolve(power, affects="foes")
    # Only an explosion is sudden enough to dive away from, unless it says otherwise.
    lingers = upon != "falling" and not words.find(EVASION)
    words.take(FOES_ONLY)
    return evolve(power, dive=NO_DIVING) if lingers else power


def _last_blow(draft: Draft, power: Power) -> Power | None:
    """The fallen roll nothing, so it is for the victims to get out of the way."""
    blows = [(one.damage, one) for one in draft.weapons if one.damage and one.is_melee]
    if not blows:
        return None
    damage, weapon = max(blows, key=lambda blow: sum(blow[0].dice) + blow[0].plus)
    form = evolve(power.forms[0], damage=damage, ap=weapon.ap)
    return evolve(power, forms=(form,), qualities=("natural",) if damage.strength else ())
