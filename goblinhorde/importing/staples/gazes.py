"""Gazes, songs and roars: what stuns, charms, frightens or petrifies from afar."""

from attrs import evolve

from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import NUMBER, Phrases, dice_in, pattern
from goblinhorde.importing.rider_results import trait_in
from goblinhorde.importing.rider_words import ROLL, modifier_in, rider_in
from goblinhorde.importing.staples.breaths import A_BLESSING, OPPOSED, limits_in, opposed, shape_in
from goblinhorde.importing.staples.innate import at_will
from goblinhorde.importing.staples.riders import complete
from goblinhorde.importing.templates import RANGE, outburst
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import InnatePower, Result, Rider
from goblinhorde.model.powers import Form, Power
from goblinhorde.narration.compendium.effects import describe_outburst

_HEARD = pattern(
    r"song|\bsing|lullaby|roar|howl|wail|moan|scream|shriek|screech|bellow|\bcry\b|keening|gibber"
)
_SEEN = pattern(
    r"gaze|stare|glare|evil eye|captivat|hypno|mesmer|charm|fascinat|enthral|entranc|beguil|allur"
    r"|dominat|mind (?:control|blast)|paraly"
)
_BY_GAZE = pattern(r"\bmeets? (?:its|their|his|her|the \w+'s) (?:gaze|eyes)")
_NOT_FROM_AFAR = pattern(
    r"\b(?:bit(?:e|ten)|touch\w*|sting|claws?|(?:wounded|hit) by|all(?:y|ies))\b"
)
_FEAR = pattern(r"\b(?:fear|guts) (?:roll|check|test)s?")
_CHARMED = pattern(r"\b(?:charmed|enthralled|dominated|puppet|obeys?|under (?:\w+ ){1,2}control)")
_TRANSFIXED = pattern(
    r"\b(?:cannot|can't|unable to) (?:move or act|act|move|(?:take|perform) (?:any )?actions?)"
    rf"(?: for (?P<rounds>{NUMBER}) rounds?)?|\b(?:transfixed|frozen|mesmeri[sz]ed|entranced)\b"
)
_ONLY_SOMETIMES = pattern(r"\([^()]{0,60}\b(?:if|when|unless)\b[^()]{0,80}\)")
_OURS = pattern(r"^Can use [^(]{1,80}\((.*a Fear roll.*)\)$")
# With nothing said of a failure, its name tells what that does.
_TO_RESIST = pattern(r"\b(?:roll|check|test)(?: at -\d)? to (?:resist|avoid)(?: it)?\W*$")
_BY_NAME: dict[str, Result] = {"paraly": "paralysed", "stun": "stunned"}
_UNSTATED = 6


def read(draft: Draft, ability: Printed) -> bool:
    ours, heard = _OURS.match(ability.text), bool(_HEARD.search(ability.name))
    words = Phrases(ours[1] if ours else ability.words)
    named = ours or heard or _SEEN.search(ability.name) or words.find(_BY_GAZE)
    if not named or words.find(_NOT_FROM_AFAR) or "immun" in ability.name.lower():
        return False
    if words.find(A_BLESSING):
        return False
    if words.find(_CHARMED) and (words.find(ROLL) or words.find(OPPOSED)):
        return _charm(draft, ability, words)
    aside = words.take(_ONLY_SOMETIMES)
    power = limits_in(words, _shape(words, ability.name, heard=heard))
    if (made := _working(words, power)) is None:
        return False
    draft.make_ability(ability.name, [InnatePower(draft.make_power(made))], ability.text)
    if not ours:
        left = [*([aside[0]] if aside else []), *words.leftovers()]
        nearest(draft, ability.name, f"an action ({describe_outburst(draft.known, made)})", left)
    return True


def _charm(draft: Draft, ability: Printed, words: Phrases) -> bool:
    puppet = draft.library.powers.get("puppet")
    if puppet is None:
        return False
    draft.make_ability(ability.name, [at_will(draft, puppet)], ability.text)
    nearest(draft, ability.name, f"{puppet.name}, at will, on one foe", words.leftovers())
    return True


def _shape(words: Phrases, name: str, *, heard: bool) -> Power:
    power = evolve(outburst(name), target="cone")
    if shaped := shape_in(words, power, web=False):
        # It is not thrown, so it spreads from where its user stands.
        return (
            shaped if shaped.sure else evolve(power, target="area", range=(0,), forms=shaped.forms)
        )
    far = words.take(RANGE)
    reach = int(far[1]) if far else _UNSTATED
    if heard:
        return evolve(power, target="area", range=(0,), forms=(Form(radius=min(reach, 12)),))
    return evolve(power, target="foe", range=(reach,))


def _working(words: Phrases, power: Power) -> Power | None:
    if words.take(_FEAR):
        return evolve(power, does="fear")
    contest = None if words.find(ROLL) else words.take(OPPOSED)
    if not (contest or words.find(ROLL)):
        return None
    roll, still = words.find(ROLL), words.take(_TRANSFIXED)
    named = [result for word, result in _BY_NAME.items() if word in power.name.lower()]
    rider = rider_in(words, Rider(() if still or not words.find(_TO_RESIST) else tuple(named)))
    if rider is None and still:
        rider = Rider(("paralysed",), rounds=dice_in(still["rounds"] or "1"))
        if roll:
            rider = evolve(rider, resist=trait_in(roll["trait"]), modifier=modifier_in(roll) or 0)
    elif still:
        # Only the other result is played.
        words.left = words.left[: still.start()] + still[0] + words.left[still.end() :]
    if rider is None:
        return None
    if contest:
        power = opposed(power, contest[1])
    form = evolve(power.forms[0], riders=(complete(evolve(rider, upon="hit")),))
    return evolve(power, forms=(form,))
