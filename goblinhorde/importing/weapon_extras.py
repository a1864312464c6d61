"""What is printed after a natural weapon's figures: its poison, its grip, its run-up."""

import re

from attrs import evolve, frozen

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import Phrases, pattern
from goblinhorde.importing.rider_words import rider_in
from goblinhorde.importing.staples.charges import momentum_in
from goblinhorde.importing.staples.poisons import own_up_to_strength
from goblinhorde.importing.staples.riders import complete, usual_for
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.model.effects import Effect, Rider
from goblinhorde.model.entries import Gear

_DAMAGE = pattern(rf"\b{DAMAGE}(?: damage)?")
_LASH = pattern(r"\btail (?:lash|sweep|swipe)")
_LASHING = pattern(
    r"\blashes at foes behind it|\ba free attack against up to two foes to its side or rear"
    r"(?: at no penalty)?"
)
_MENTION = pattern(
    r"(?:\b(?:plus|and|with|see)|\+|^|(?<=[,(]))\s?(?:(?:mild|lethal|deadly|knockout"
    r"|paraly[sz]ing) )?"
    r"(poison|venom|paralysis|disease|infection|grab|constrict|stun|swallow)\w{0,3}"
    r"(?: ?\(?([+-]\d)\)?)?(?=\s?(?:[,.;)]|below|$))"
)
_A_GRIP = pattern(r"\b(?:round|turn|raise|h[eo]ld|gr[ai][bp]|pin|escap|entwine|squeez)")
_STATES_A_RIDER = pattern(r"\b(?:rolls?|raise|victims?|targets?|foes?|prey|plus|vigou?r|hit)\b|^\+")


@frozen
class Extras:
    weapon: Gear
    # Those that belong to its owner, and not to the weapon.
    effects: list[Effect]
    words: Phrases
    # Single words that were printed like figures, and mean nothing here.
    labels: list[str]

    @property
    def any_in(self) -> bool:
        return self.words.left != self.words.text


def extras_in(draft: Draft, ability: Printed, weapon: Gear, unread: list[str]) -> Extras:
    words = Phrases(_in_place(ability, unread))
    if (own := _DAMAGE.search(ability.text)) and words.text.count(own[0]) == ability.text.count(
        own[0]
    ):
        # Its own damage stands in a sentence, and is not more on top.
        words = Phrases(words.text.replace(own[0], "its harm", 1))
    if words.take(_LASHING) or _LASH.search(ability.name):
        weapon = evolve(weapon, qualities=(*weapon.qualities, "lashing"))
    effects, usual = momentum_in(words), usual_for(draft, ability.name, words.text) or Rider(())
    if mention := words.take(_MENTION):
        listed_apart = any(
            mention[1].lower()[:5] in name
            for name in draft.wordings
            if name != ability.name.lower()
        )
        if not listed_apart and (meant := usual_for(draft, mention[1], words.text)):
            usual = evolve(meant, modifier=int(mention[2] or 0))
    elif any(
        usual_for(draft, name) == usual for name in draft.wordings if name != ability.name.lower()
    ):
        usual = Rider(())
    if usual.rider and not mention and not usual.qualities and not unread:
        usual = Rider(())
    if "held" in usual.rider and not (mention or _A_GRIP.search(words.text)):
        # A Crush may be only a heavy blow.
        usual = Rider(())
    for part in unread:
        if part.lower() in draft.wordings:
            words.take(pattern(re.escape(part)))
    before = words.left
    stated = usual.rider or _STATES_A_RIDER.search(words.left)
    if stated and (rider := rider_in(words, usual, draft.sheet.size)):
        weapon = evolve(weapon, effects=(*weapon.effects, complete(rider)))
        own_up_to_strength(draft, ability.name, words.text, complete(rider))
    else:
        words.left = before
    labels = [part for part in unread if " " not in part and part in words.left]
    return Extras(weapon, effects, words, labels)


def _in_place(ability: Printed, unread: list[str]) -> str:
    """The unread parts, with the punctuation that stood after each."""
    text, parts, at = f"{ability.detail}, {ability.text}", [], 0
    for part in unread:
        start = text.find(part, at)
        at = start + len(part) if start >= 0 else at
        stop = text[at : at + 1] if start >= 0 else ""
        parts.append(part + (stop if stop in (",", ";") else "."))
    return " ".join(parts)
