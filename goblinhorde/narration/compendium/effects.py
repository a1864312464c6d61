"""Effects, afflictions and gear, put into exact English."""

from collections.abc import Iterable
from typing import assert_never

from attrs import evolve

from goblinhorde.core.text import blanks, count, fill, join
from goblinhorde.model import effects as fx
from goblinhorde.model.content import Content
from goblinhorde.model.entries import Gear
from goblinhorde.model.powers import NO_DIVING, Power
from goblinhorde.model.stunts import Stunt
from goblinhorde.model.vocabulary import ATTRIBUTES, HARM_KINDS, SKILLS, Proviso
from goblinhorde.narration.compendium.behaviours import BEHAVIOURS
from goblinhorde.narration.compendium.riders import describe_rider
from goblinhorde.narration.compendium.words import (
    FACTS,
    HARMS,
    MODIFIERS,
    ROLLS,
    STATS,
    WARDS,
)
from goblinhorde.rules.battle.stunt_words import stunt_effects
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.ruleset import rules_behind

_COMPANIONS = {"follower": "Has a follower", "mount": "Rides", "gang-mount": "The gang rides"}
_TRIGGERS = {
    "hurt": "On being {term:Shaken} or {term:wounded} by damage",
    "struck": "On being hit in melee",
    "touched": "On being hit with fists or natural weapons",
    "wounded": "On being {term:wounded} in melee",
    "falling": "On going down",
    "turn-start": "At the start of its turn",
    "turn-end": "At the end of its turn",
}
# A weapon's name says whether it cuts, and its affliction whether it poisons.
_REMARKABLE = ("acid", "cold", "cold-iron", "fire", "holy", "lightning", "magic", "silver")
_TIMES = {1: "once", 2: "twice", 100: "any number of times"}


def describe_effect(content: Content, effect: fx.Effect) -> str:
    """One sentence, such as `+2 to Notice, in dim light or darkness.`"""
    terms = rules_behind(content).terms
    text = _gist(content, terms, effect)
    if isinstance(effect, fx.Conditional):
        text += _conditions(terms, effect)
    if isinstance(effect, fx.Bonus | fx.Adjust) and effect.aura:
        text = f"Friendly {terms['Extras']} within {effect.aura}: {text}"
    return f"{text}."


def describe_effects(content: Content, effects: Iterable[fx.Effect]) -> str:
    return " ".join(describe_effect(content, effect) for effect in effects)


def describe_rolls(terms: Terms, tags: Iterable[str], last: str = "and") -> str:
    rolls = [terms.fill(ROLLS[tag]) for tag in tags]
    return join(rolls, last) or f"all {terms['trait rolls']}"


def describe_kinds(kinds: Iterable[str]) -> str:
    return f"{join(list(kinds), 'or')} creatures"


def _gist(content: Content, terms: Terms, effect: fx.Effect) -> str:
    match effect:
        case fx.Bonus(bonus) if effect.incoming:
            return (
                f"Others have {bonus:+} to {describe_rolls(terms, effect.on)} against this figure"
            )
        case fx.Bonus(bonus):
            return f"{bonus:+} to {describe_rolls(terms, effect.on)}"
        case fx.Cancel():
            return _cancel(terms, effect)
        case fx.Adjust():
            return _adjust(terms, effect)
        case fx.Shift(trait, steps):
            return terms.shift(trait, steps)
        case fx.Grant():
            return _grant(terms, effect)
        case fx.Ward(takes, against, by):
            harms = join([HARMS[one] for one in against]) or "all attacks"
            return terms.fill(WARDS[takes].replace("{harms}", harms).replace("{by}", str(by)))
        case fx.NaturalWeapon(weapon):
            gear = content.gear[weapon]
            # A natural weapon gives no further weapons, and might even name itself.
            kept = tuple(one for one in gear.effects if not isinstance(one, fx.NaturalWeapon))
            gear = evolve(gear, effects=kept)
            return f"Natural weapon: {gear.name} ({describe_gear(content, gear)})"
        case fx.InnatePower(power) if _is_outburst(content.powers[power]):
            known = content.powers[power]
            return f"Can use {known.name} ({describe_outburst(content, known)})"
        case fx.InnatePower(power):
            return f"Can use {content.powers[power].name}"
        case fx.Companion(companion, role):
            return f"{_COMPANIONS[role]}: {content.sheets[companion].name}"
        case fx.Reaction(power, upon):
            known, always = content.powers[power], " every time" * effect.every_time
            figures = f" ({describe_outburst(content, known)})" if _is_outburst(known) else ""
            return f"{terms.fill(_TRIGGERS[upon])}{always}, sets off {known.name}{figures}"
        case fx.Rider():
            return describe_rider(content, terms, effect)
    assert_never(effect)


def _cancel(terms: Terms, effect: fx.Cancel) -> str:
    part = "half of " if effect.half else ""
    if effect.limit < fx.Cancel(effect.cancel).limit:
        part = f"up to {count(effect.limit, 'point')} of {part}"
    rolls = f" on {describe_rolls(terms, effect.on)}" if effect.on else ""
    modifier = terms.fill(MODIFIERS[effect.cancel])
    if effect.incoming:
        return f"Cancels {part}{modifier}{rolls} against this figure"
    return f"Ignores {part}{modifier}{rolls}"


def _adjust(terms: Terms, effect: fx.Adjust) -> str:
    add = effect.add
    words = {
        "amount": f"{add:+}",
        "number": str(add),
        "steps": terms.steps(add),
        "halves": f"{add * 50:+}%",
        "bands": f"{add:+}/{add * 2:+}/{add * 4:+}",
    }
    text = fill(terms.sentence(f"stat.{effect.stat}", STATS[effect.stat]), words)
    if not effect.per:
        return text
    per = terms.sentence("stat.per", "for each point of half the {trait} die")
    return f"{text} {fill(per, {'trait': terms.trait_name(effect.per)})}"


def _grant(terms: Terms, effect: fx.Grant) -> str:
    amount = abs(effect.amount)
    words = {
        "amount": str(amount),
        "times": _TIMES.get(amount, f"{amount} times"),
        "foes": describe_kinds(effect.foe) if effect.foe else "others",
    }
    text = fill(terms.sentence(f"behaviour.{effect.grant}", BEHAVIOURS[effect.grant]), words)
    if effect.grant == "extraction" and amount > 1:
        text += f", or all of them on {terms['a raise']}"
    return text if effect.amount > 0 else f"No longer {text[0].lower()}{text[1:]}"


def _conditions(terms: Terms, effect: fx.Conditional) -> str:
    when = [_fact(terms, fact) for fact in effect.when]
    foes_told = isinstance(effect, fx.Grant) and "foes" in blanks(BEHAVIOURS[effect.grant])
    if effect.foe and not foes_told:
        when.append(f"when facing {describe_kinds(effect.foe)}")
    if effect.moved:
        when.append(f"after moving {count(effect.moved, 'square')} or more")
    if effect.own:
        when.append(f"only for {describe_kinds(effect.own)}")
    if effect.unless:
        when.append(f"but not {join([_fact(terms, fact) for fact in effect.unless], 'or')}")
    return "".join(f", {clause}" for clause in when)


def _fact(terms: Terms, fact: Proviso) -> str:
    is_trait = fact in (*ATTRIBUTES, *SKILLS)
    clause = terms.sentence("fact.trait", FACTS[fact]) if is_trait else terms.fill(FACTS[fact])
    return fill(clause, {"rolls": terms.fill(ROLLS.get(fact, ""))})


def describe_affliction(content: Content, affliction: fx.Affliction) -> str:
    if not (affliction.effects or affliction.raise_effects or affliction.damage):
        return f"{affliction.name}: ends any other condition of its kind."
    terms = rules_behind(content).terms
    parts = [describe_effects(content, affliction.effects)]
    if affliction.damage:
        parts.append(f"{affliction.damage} damage as each turn starts.")
    if affliction.raise_effects:
        raised = describe_effects(content, affliction.raise_effects)
        parts.append(f"On {terms['a raise']} instead: {raised}")
    if affliction.resist:
        parts.append(f"A successful {terms.trait_name(affliction.resist)} roll avoids it.")
    if affliction.escapable:
        parts.append(terms.fill("An action and a {term:Strength} or {term:Agility} roll end it."))
    if affliction.rounds:
        parts.append(f"Lasts this round and {affliction.rounds} more.")
    return f"{affliction.name}: {' '.join(filter(None, parts))}"


def describe_gear(content: Content, gear: Gear) -> str:
    """Its figures, as a stat block has them in brackets: `Str+d6, Reach 1, Parry +1`."""
    covers = "" if "torso" in gear.covers else f" to the {join(gear.covers)}"
    reload = f"{count(gear.reload, 'action')} to reload"
    a_raise = rules_behind(content).terms["a raise"]
    figures = {
        str(gear.damage): gear.damage,
        f"range {'/'.join(map(str, gear.range or ()))}": gear.range,
        f"radius {gear.burst}": gear.burst,
        f"AP {gear.ap}": gear.ap,
        f"AP {gear.raise_ap} on {a_raise}": gear.raise_ap,
        f"{a_raise} finds the least armor": "seeks-gaps" in gear.qualities,
        f"Reach {gear.reach}": gear.reach,
        **{kind.replace("-", " "): kind in gear.qualities for kind in _REMARKABLE},
        "heavy weapon": "heavy-weapon" in gear.qualities,
        "two hands": gear.hands == 2 and gear.is_melee,
        f"{gear.shots} shots": gear.shots > 1,
        f"RoF {gear.rof}": gear.rof > 1,
        "lashes at foes behind it": "lashing" in gear.qualities,
        reload: gear.reload,
        gear.inflicts.name if gear.inflicts else "": gear.inflicts,
        f"Armor +{gear.armor}{covers}": gear.armor,
    }
    effects = (describe_effect(content, effect).removesuffix(".") for effect in gear.effects)
    listed = (text for text, present in figures.items() if present)
    return ", ".join([*listed, *effects])


def _is_outburst(power: Power) -> bool:
    wail = power.target == "area" and power.opposed and power.forms[0].damage
    return power.sure or bool(wail) or any(form.riders for form in power.forms)


def describe_outburst(content: Content, power: Power) -> str:
    """The figures of a breath or a web, as a stat block has them in brackets."""
    form, terms = power.forms[0], rules_behind(content).terms
    shapes = {
        "cone": f"{'stream' if power.stream else 'cone'} {power.length} squares long",
        "area": f"radius {form.radius}",
    }
    evasion = "hits automatically" if power.dive == NO_DIVING else f"Evasion at {power.dive:+}"
    kinds = "".join(f"{one} " for one in power.qualities if one in HARM_KINDS)
    against = f" against {terms.trait_name(power.opposed)}" if power.opposed else ""
    figures = {
        shapes.get(power.target, "one foe"): True,
        f"range {'/'.join(map(str, power.range))}": power.target != "cone",
        "foes only": power.affects == "foes",
        terms.trait_name(power.trait or "spirit") + against: not power.sure,
        "a Fear roll": power.does == "fear",
        f"{form.damage} {kinds}damage": form.damage,
        f"AP {form.ap}": form.ap,
        "heavy weapon": "heavy-weapon" in power.qualities,
        evasion: form.damage and power.target != "foe" and not power.opposed,
        f"recharges in {power.recharge} rounds": power.recharge,
        f"{_TIMES.get(power.uses, f'{power.uses} times')} an adventure": power.uses,
        "takes the whole turn": power.whole_turn,
    }
    riders = (describe_rider(content, terms, rider) for rider in form.riders)
    return ", ".join([*(text for text, present in figures.items() if present), *riders])


def describe_stunt(content: Content, stunt: Stunt) -> str:
    """Such as: Roll the cart (an action, Strength +2): 3d6 damage for all in a lane 10 long."""
    trait = rules_behind(content).terms.trait_name(stunt.trait) if stunt.trait else ""
    roll = f", {trait}" * bool(trait) + f" {stunt.modifier:+}" * bool(trait and stunt.modifier)
    lasting = describe_affliction(content, stunt.inflicts) if stunt.inflicts else ""
    effects = "; ".join(stunt_effects(content, stunt))
    return f"{stunt.name} (an action{roll}): {effects}. {lasting}".strip()
