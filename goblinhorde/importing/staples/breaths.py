"""Breath weapons, sprays and webs: what a creature looses on an area, or from afar."""

from attrs import evolve

from goblinhorde.core.dice import Damage
from goblinhorde.importing.ability_lists import Printed
from goblinhorde.importing.damage_kinds import HEAVY_WEAPON, kinds_in
from goblinhorde.importing.draft import Draft
from goblinhorde.importing.phrases import INCHES, NUMBER, Phrases, dice_in, number_in, pattern
from goblinhorde.importing.rider_results import TRAIT, trait_in
from goblinhorde.importing.rider_words import EVASION, ROLL, modifier_in, rider_in
from goblinhorde.importing.staples.poisons import own_up_to_strength
from goblinhorde.importing.staples.riders import complete, usual_for
from goblinhorde.importing.templates import RANGE, TEMPLATE, outburst, radius_in
from goblinhorde.importing.vocabulary import DAMAGE
from goblinhorde.importing.wording import nearest
from goblinhorde.model.effects import InnatePower, Rider
from goblinhorde.model.powers import NO_DIVING, Form, Power
from goblinhorde.model.vocabulary import Quality
from goblinhorde.narration.compendium.effects import describe_outburst

_BREATH = pattern(r"breath(?!e|ing|less)|\bbreathes? (?:fire|flame|frost)|fire.?breathing")
_WEB = pattern(r"\bweb(?:s|bing)?\b(?! ?(?:walk|sense|climb|strid))")
_OUTBURST = pattern(
    r"spit|spray|spew|vomit|blast|cloud|spore|\bgas\b|cone|stream|jet\b|howl|scream|shriek|screech"
    r"|roar|wail|stomp|burst|flame|gout|belch|volley|discharge|gaze|sonic|trampl"
    r"|\bwave\b|spout|\bgust|\bwind\b|quake"
)
_NO_ACTION = pattern(
    r"\bhold\w* (?:\w+ )?breath|\bimmun|\b(?:when|upon|if) (?:\w+ ){0,4}(?:dies|death|killed|slain"
    r"|destroyed|incapacitated|wounded|struck|hit)\b|\bend of (?:\w+ ){1,3}turns?\b|\bfear\b"
)
_OURS = pattern(r"^Can use [^(]{1,80}\((.*)\)$")
_CONE = pattern(rf"\bcone(?: template)?(?: (?P<long>\d\d?){INCHES} long)?")
_STREAM = pattern(rf"\b(?:stream template|line|stream)(?: (?P<long>\d\d?){INCHES} long)?")
_BURST = pattern(rf"{TEMPLATE}|\bradius (?P<radius>1[0-2]|\d)\b")
_A_RUN = 6
_AROUND = pattern(r"\b(?:cent(?:e?red|ered) on|around|surround\w*|adjacent)\b")
_BANDS = pattern(r"\b(?:range:? (?:of )?)?(\d\d?) ?/ ?(\d\d?) ?/ ?(\d{1,3})\b")
_DAMAGE = pattern(
    rf"\b(?=\d?\d?d\d|str(?:ength)? ?[+-]|str damage|strength damage)({DAMAGE})(?! ?(?:rounds?"
    rf"|minutes?|hours?|turns?|days?|\"|squares?))(?: (?:points of )?(?:\w+ ){{0,2}}damage)?"
)
_HEAVY = pattern(rf"(?:^|(?<=[,;.] )|(?<=\()){HEAVY_WEAPON}(?=[,;.)]|$)")
_AP = pattern(r"\bAP:? ?(\d\d?)")
_AIMED = pattern(r"\b(?:(?:an? )?(shooting|throwing|athletics)(?: \(throwing\))?(?: roll)?)")
_EVERY = pattern(
    rf"\b(?:only )?(?:once )?(?:every|each|per|in) (?:(?P<other>other) (?:round|turn)"
    rf"|(?P<rounds>{NUMBER}) (?:rounds|turns))"
)
_WAIT = pattern(
    rf"\b(?:wait|recharges?(?: in| after| for)?|again for|takes) ({NUMBER}) (?:rounds?|turns?)"
)
_USES = pattern(
    rf"\b(?:only )?(?:(?P<word>once|twice)|(?P<times>{NUMBER}) times) (?:per|an?|each) "
    r"(?:day|encounter|combat|fight|scene|adventure)"
)
_WHOLE_TURN = pattern(
    r"\b(?:takes? (?:\w+ ){1,2}(?:entire|whole|full) (?:turn|round)|takes? (?:a )?full turn"
    r"|full.round action"
    r"|(?:cannot|can't|may not) (?=(?:\w+ ){0,6}(?:attack|act|anything|bite|claw))"
    r"(?:\w+ ){0,8}(?:in )?the (?:same )?(?:round|turn)(?: \w+){0,4})"
)
ASIDES = pattern(r"\bdamage\b|\b(?:if|when|unless) (?:\w+ ){0,2}(?:fails?|hit|caught)\b")
_CATCHING_FIRE = pattern(r"\bcatch(?:es|ing)? (?:on )?fire")
_UNSTATED = (3, 6, 12)
_BY_ITSELF = pattern(r"gaze|trampl")
_ALL_WITHIN = pattern(rf"\b(?:all|any|every)\w* (?:\w+ ){{0,3}}within (1[0-2]|\d){INCHES}")
_IN_FRONT = pattern(r"\bin front\b")
_A_BLOW = pattern(r"^str ?\+(?!.{0,300}\b(?:throw|hurl))")
OPPOSED = pattern(rf"\bopposed ({TRAIT}) (?:roll|check|test)")
_IN_ITS_WAY = pattern(r"\b(?:with)?in (?:its|their|his|her) path\b")
_UNAVOIDABLE = pattern(r"\b(?:hits? automatically|automatically hits?|cannot be (?:evaded|dodged))")
_NOT_AN_ACT = pattern(
    r"\b(?:when(?:ever)?|while|after|all(?:y|ies)|heal\w*|takes? \w+ damage from)\b"
)
# `+2 to Spirit rolls` is a blessing, and not a roll to be made.
A_BLESSING = pattern(
    rf"\b(?:friends|friendly|allies|rerolls?)\b"
    rf"|\+\d (?:bonus )?(?:to|on) (?:\w+ )?(?:{TRAIT}|fear|guts)"
)
_PLAINLY_AN_AREA = pattern(r"\b(?:template|cone|[sml]bt|as an action)\b")
_FAILS = pattern(r"\bfail")
FOES_ONLY = pattern(r"\bfoes only\b")
_CONTEST = pattern(rf"\b({TRAIT}) against ({TRAIT})\b")


def read(draft: Draft, ability: Printed) -> bool:
    named = (one.search(ability.name) for one in (_WEB, _BREATH, _OUTBURST))
    return bool(any(named) or _OURS.match(ability.text)) and _read(draft, ability, sure=True)


def read_unnamed(draft: Draft, ability: Printed) -> bool:
    """Whatever it is called, a template with damage or a roll in it is an attack."""
    an_act = _PLAINLY_AN_AREA.search(ability.text) and not _NOT_AN_ACT.search(ability.text)
    return bool(an_act and not A_BLESSING.search(ability.text)) and _read(
        draft, ability, sure=False
    )


def _read(draft: Draft, ability: Printed, *, sure: bool) -> bool:
    ours = _OURS.match(ability.text)
    words = Phrases(ours[1] if ours else ability.words)
    web, breath = _WEB.search(ability.name), _BREATH.search(ability.name)
    if (not ours or "a Fear roll" in words.text) and _NO_ACTION.search(
        f"{ability.name} {words.text}"
    ):
        return False
    power = evolve(outburst(ability.name), target="cone")
    shaped = shape_in(words, power, web=bool(web and not ours))
    if shaped is None and not breath:
        return False
    finished = effects_in(
        draft, words, limits_in(words, shaped or power), ability, web=bool(web and not ours)
    )
    if finished is None:
        return False
    if finished.range == _UNSTATED and "3/6/12" not in words.text:
        draft.alter(ability.name, f"{ability.name} states no range, and is given 3/6/12")
    elif finished.target == "area" and finished.range != (0,) and _is_a_blow(words):
        draft.alter(ability.name, f"{ability.name} states no range, and lands just in front")
    if _BY_ITSELF.search(ability.name) and not ours:
        draft.alter(ability.name, f"{ability.name} is played as an action, taken where it stands")
    draft.make_ability(ability.name, [InnatePower(draft.make_power(finished))], ability.text)
    words.take_all(ASIDES)
    played = describe_outburst(draft.known, finished)
    if sure:
        words.own_up(draft, ability, played)
    else:
        nearest(draft, ability.name, f"an action ({played})", words.leftovers())
    return True


def _is_a_blow(words: Phrases) -> bool:
    """It does its Strength in damage, and nothing says that it goes far."""
    placed = any(one.search(words.text) for one in (RANGE, _BANDS, _AROUND))
    return bool(_A_BLOW.match(words.text)) and not placed


def shape_in(words: Phrases, power: Power, *, web: bool) -> Power | None:
    if words.find(_IN_ITS_WAY):
        return evolve(power, stream=True, length=_A_RUN)
    if shape := words.take(_CONE) or (None if words.find(_BURST) else words.take(_STREAM)):
        stream = shape.re is _STREAM
        length = int(shape["long"]) if shape["long"] else 12 if stream else power.length
        return evolve(power, stream=stream, length=max(1, min(length, 12)))
    burst = words.take(_BURST)
    if not burst and (near := words.take(_ALL_WITHIN)):
        return evolve(power, target="area", range=(0,), forms=(Form(radius=int(near[1])),))
    harmless_shot = words.find(_BANDS) and not words.find(_DAMAGE)
    if not (burst or web or harmless_shot or words.text.startswith("one foe")):
        return None
    if burst:
        radius = radius_in(burst) or int(burst["radius"])
        power = evolve(power, target="area", forms=(Form(radius=radius),))
    else:
        power = evolve(power, target="foe")
    if bands := words.take(_BANDS):
        reach = tuple(sorted(min(int(one), 500) for one in bands.groups()))
    elif far := words.take(RANGE):
        reach = (int(far[1]),) * (3 if words.find(_AIMED) else 1)
    elif words.find(_IN_FRONT) or _is_a_blow(words):
        reach = (power.forms[0].radius + 1,)
    else:
        reach = (0,) if words.find(_AROUND) else _UNSTATED
    if len(reach) == 1:
        return evolve(power, range=reach)
    skill = words.take(_AIMED)
    shot = not skill or skill[1].lower() == "shooting"
    return evolve(power, range=reach, sure=False, trait="shooting" if shot else "throwing")


def limits_in(words: Phrases, power: Power) -> Power:
    if words.take(FOES_ONLY):
        power = evolve(power, affects="foes")
    if contest := words.take(_CONTEST):
        power = evolve(power, sure=False, trait=trait_in(contest[1]), opposed=trait_in(contest[2]))
    if uses := words.take(_USES):
        times = {"once": 1, "twice": 2}.get((uses["word"] or "").lower())
        power = evolve(power, uses=times or number_in(uses["times"]))
    if wait := words.take(_WAIT):
        power = evolve(power, recharge=dice_in(wait[1]))
    elif (every := words.take(_EVERY)) and (gap := dice_in(every["rounds"] or "2")):
        # The round of its use is one of them.
        wanted = gap.dice or gap.plus > 1
        power = evolve(power, recharge=evolve(gap, plus=gap.plus - 1) if wanted else None)
    return evolve(power, whole_turn=bool(words.take(_WHOLE_TURN)))


def effects_in(
    draft: Draft, words: Phrases, power: Power, ability: Printed, *, web: bool
) -> Power | None:
    hurt, roll = words.find(_DAMAGE), words.find(ROLL)
    damage = dice_in(hurt[1]) if hurt and not web else None
    # A gas is withstood, and not dodged: its damage then rides on the roll.
    withstood = (
        roll and trait_in(roll["trait"]) != "agility" and hurt and roll.start() < hurt.start()
    )
    kinds = kinds_in(
        f"{ability.name} {words.text[: words.sentence_at(hurt.start())[1]] if hurt else ''}"
    )
    ailing = tuple(one for one in kinds if one in ("poison", "disease"))
    form = power.forms[0]
    if hurt and damage and not withstood:
        words.cross_off(*hurt.span())
        ap = words.take(_AP)
        form = evolve(form, damage=damage, ap=int(ap[1]) if ap else 0)
        if not roll and power.sure and (contest := words.take(OPPOSED)):
            power = opposed(power, contest[1])
        else:
            power = evolve(power, dive=_dive(words, power.dive))
    usual = Rider(("entangled",)) if web else Rider(())
    if not form.damage and ailing and words.find(ROLL):
        usual = usual_for(draft, ability.name, words.text) or usual
    modifier = max(-20, min(ability.amount or 0, 20))
    before, rider = words.left, None
    if (
        not form.damage
        or words.find(ROLL)
        or words.find(_CATCHING_FIRE)
        or "A victim" in words.text
    ):
        rider = rider_in(words, evolve(usual, upon="hit", modifier=modifier, qualities=ailing))
    if rider and not rider.resist and power.sure and _FAILS.search(words.text):
        # There is some roll against it that has not been understood.
        rider = None
    if rider:
        form = evolve(form, riders=(complete(rider),))
        own_up_to_strength(draft, ability.name, words.text, form.riders[0])
    else:
        words.left = before
    if not (form.damage or form.riders):
        return None
    grown: tuple[Quality, ...] = ("natural",) if (form.damage or Damage()).strength else ()
    if form.damage and words.take(_HEAVY):
        grown += ("heavy-weapon",)
    return evolve(power, forms=(form,), qualities=(*kinds, *grown) if form.damage else ())


def opposed(power: Power, trait: str) -> Power:
    return evolve(power, sure=False, trait=trait_in(trait), opposed=trait_in(trait))


def _dive(words: Phrases, usual: int) -> int:
    """Evasion is at -2 unless it says otherwise, and a plain Agility roll is not."""
    if words.take(_UNAVOIDABLE):
        return NO_DIVING
    roll, evasion = words.find(ROLL), words.take(EVASION)
    if roll and trait_in(roll["trait"]) == "agility":
        words.cross_off(*roll.span())
        stated = modifier_in(roll)
        return stated if stated is not None else usual if evasion else 0
    stated = modifier_in(evasion) if evasion else None
    return usual if stated is None else stated
